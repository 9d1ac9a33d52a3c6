"""An ad's workload in the user's language."""

from job_radar_crew.models import Ad
from job_radar_crew.tables import say, table


def workload_of(ad: Ad | None, language: str) -> str:
    """Percentages and hours stand as the ad wrote them."""
    workload = (ad and ad.workload) or ""
    return say(language, f"workload.{workload}") if workload in table("phrases/workload") else workload
