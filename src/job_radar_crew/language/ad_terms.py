"""An ad's pay and workload in the user's language."""

from job_radar_crew.language.amounts import write_number
from job_radar_crew.language.tables import say, table
from job_radar_crew.models import Ad, Salary


def describe_pay(salary: Salary | None, language: str = "en") -> str:
    if salary is None or not (salary.min or salary.max):
        return ""
    low, high = (
        write_number(end, language, 2 if round(end, 2) % 1 else 0) for end in (salary.min or 0, salary.max or 0)
    )
    span = "between" if salary.min and salary.max else "at_least" if salary.min else "at_most"
    amounts = low if low == high else say(language, f"pay.{span}", low=low, high=high)
    currency = salary.currency or say(language, "pay.no_currency")
    period = say(language, f"pay.{salary.period or 'no_period'}")
    return f"{amounts} {currency} {period}"


def workload_of(ad: Ad | None, language: str) -> str:
    """Percentages and hours stand as the ad wrote them."""
    workload = (ad and ad.workload) or ""
    return say(language, f"workload.{workload}") if workload in table("phrases/workload") else workload
