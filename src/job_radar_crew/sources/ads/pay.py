"""Reads pay from an ad's words or a feed's fields. A currency or period that is not stated stays None."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Literal

from job_radar_crew.language.amounts import NUMBER, amount_pattern, currency_code, multiplier, read_number
from job_radar_crew.language.lists import any_of, listed, word_start
from job_radar_crew.language.tables import table
from job_radar_crew.models import Salary

Period = Literal["year", "month", "day", "hour"]

PERIODS: dict[str, Period | None] = {"year": "year", "month": "month", "day": "day", "hour": "hour", "week": None}
CLAUSE_END = re.compile(
    r"[;|•+]|[.!?] (?=[A-ZÄÖÜÉ])|\b(?:plus|zzgl|sowie|and|und|et|with|mit|avec|in[ck]l\w*|excl\w*|zuzüglich|hors)\b"
)
SENTENCE_END = re.compile(r"[;|•]|(?<=\w{3})(?<!inkl)(?<!incl)(?<!mind)(?<!max)(?<!min)[.!?] (?=[A-ZÄÖÜÉ])")
PHRASE_END = re.compile(r"[,:(·–—-]")
REACH = 160  # characters around an amount in which words can explain it
MAX_AMOUNTS = 300
LARGEST = 10**9


def find_pay(text: str) -> Salary | None:
    """The first amount that the text calls pay; failing that, the first that looks like nothing else."""
    found = list(_candidates(text))
    if not found:
        return None
    at = max(range(len(found)), key=lambda at: found[at][0])
    best = found[at][1]
    for _, other in found[at + 1 : at + 2]:  # "Minimum: 70,000" and "Maximum: 95,000" are one range
        if best.min and other.max and not (best.max or other.min) and other.max > best.min:
            return best.model_copy(update={"max": other.max})
    return best


def from_fields(low: object, high: object, currency: str = "", period: str = "") -> Salary | None:
    """Pay from structured data, whose amounts may be strings and whose periods have many spellings."""
    least, most = _field_amount(low), _field_amount(high)
    if not (least or most):
        return None
    if least and most and least > most:
        least, most = most, least
    is_code = re.fullmatch(r"[A-Za-z]{3}", currency)
    return Salary(
        min=least,
        max=most,
        currency=currency.upper() if is_code else currency_code(currency),
        period=next((name for key, name in PERIODS.items() if key in period.lower()), None) or _period_in(period),
    )


def _field_amount(value: object) -> float | None:
    if isinstance(value, str) and re.fullmatch(NUMBER, value.strip()):
        value = read_number(value.strip())
    return float(value) if isinstance(value, int | float) and 1 < value < LARGEST else None


def _per(key: str) -> str:
    return rf"(?:{any_of('pay.per')}{any_of(f'pay.{key}_units')}\b)"


@cache
def _amounts() -> re.Pattern[str]:
    """One amount or a range, each end with its own optional currency and multiplier."""
    between = rf"(?: ?(?:brutto|brut|gross))?(?: ?(?:{'|'.join(map(_per, PERIODS))}))?"
    joint = r" ?(?:[-–—−~]|/(?=\d+ ?k)|\b(?:(?:rising |up )?to|bis(?: zu| max\.)?|à|(?P<and>and|und|et))(?!\w)) ?"
    return re.compile(rf"{amount_pattern(1)}(?:{between}{joint}{amount_pattern(2)}(?! ?%))?", re.IGNORECASE)


@cache
def _periods() -> re.Pattern[str]:
    groups = (rf"(?P<{key}>(?:(?<!\w)|(?=/)){_per(key)}|(?<!\w){any_of(f'pay.{key}')})" for key in PERIODS)
    return re.compile("|".join(groups), re.IGNORECASE)


def _period_in(text: str) -> Period | None:
    found = _periods().search(text)
    return PERIODS[str(found.lastgroup)] if found else None


def _candidates(text: str) -> Iterator[tuple[int, Salary]]:
    lines = [_usual_spelling(line) for line in text.splitlines() if line.strip()]
    amounts = (
        (at, found)
        for at, line in enumerate(lines)
        if re.search(r"\d", line)
        for found in _amounts().finditer(line)
        if _may_be_money(found)
    )
    for at, found in islice(amounts, MAX_AMOUNTS):
        before = SENTENCE_END.split(found.string[max(0, found.start() - REACH) : found.start()])[-1]
        if at and len(before) < 25 and _is_label(lines[at - 1]):
            before = f"{lines[at - 1][-REACH:]} {before}"
        if candidate := _judge(found, before, found.string[found.end() : found.end() + REACH]):
            yield candidate


def _usual_spelling(line: str) -> str:
    line = " ".join(line.replace("**", "").split())
    for unusual, usual in table("pay")["spellings"].items():
        line = re.sub(unusual, usual, line)
    return line


def _is_label(line: str) -> bool:
    return line.endswith(":") or (len(line) < 60 and not line.startswith("- ") and not re.search(r"\d{3}|\.$", line))


def _currencies(found: re.Match[str]) -> list[str]:
    return list(filter(None, found.group("before1", "after1", "before2", "after2")))


def _may_be_money(found: re.Match[str]) -> bool:
    """Without a currency, only thousands can be: "60.000", "80k" or "65000", but not a year or the 401k."""
    is_large = re.search(r"\d[.,'’ ]\d{3}|\d{5}|\d ?k", found[0], re.IGNORECASE) and found[0].lower() != "401k"
    return bool(_currencies(found) or is_large)


def _judge(found: re.Match[str], before: str, after: str) -> tuple[int, Salary] | None:
    """The amount as pay, with how sure that is."""
    low, high = _ends(found, before)
    if found["number2"] and low == high:  # what followed was no upper end, as in "€58,000 and 30 days a year"
        after = ""
    clause = re.split(r"(?<![x×] )(?<![x×\d])\d", CLAUSE_END.split(after.removeprefix("+"))[0])[0]
    if word_start("pay.estimate").search(f"{before} {SENTENCE_END.split(after)[0][:60]}"):
        return None
    subject = _subject(before, clause)
    period = _period_near(found[0], before, clause)
    if subject == "other" or not low or low > LARGEST:
        return None
    currencies = _currencies(found)
    if not currencies and not (subject == "pay" and _stands_as_pay(before, clause)):
        return None
    is_range = high != low
    if subject != "pay":
        smallest = {"hour": 5, "day": 80, "month": 400}.get(period, 10_000)
        stands_alone = len(found.string) - len(found[0]) < (30 if is_range else 4)
        is_plausible = low >= smallest and "m" not in f"{found['times1']}{found['times2']}".lower()
        # "Our customers save $30,000 a year": in mid-sentence, a lone amount needs a word that offers it.
        is_offered = is_range or len(PHRASE_END.split(before)[-1].split()) < 3 or word_start("pay.offer").search(before)
        if not is_plausible or not ((period and is_offered) or stands_alone):
            return None
    elif high < 300 and (period in ("month", "year") or not (period or is_range or len(before) <= 25)):
        return None  # an extra that is named after the pay
    bound = "" if is_range else _bound(before, after)
    salary = Salary(
        min=None if bound == "at_most" else low,
        max=None if bound == "at_least" else high,
        currency=next(filter(None, map(currency_code, currencies)), None)
        or _currency_named(f"{before[-30:]} {clause}"),
        period=PERIODS.get(period),
    )
    return 2 * (subject == "pay") + bool(period), salary


def _subject(before: str, clause: str) -> str:
    """What the nearest telling word says that the money is: `pay`, `other` or nothing."""
    following = _telling_words(re.split(r"[,(]", clause)[0][:45])
    if following[:1] == ["other"]:
        return "other"
    # "Salary including bonus" and "the Sales Manager's salary" are still about the salary.
    aside = r"\b(?:in[ck]l\w*|zzgl|hors|excl\w*)\b(?:[^:)]*(?=[:)])|\.? \w+)|\bplus\b[^:)]*(?=[:)])"
    role = rf"\b{any_of('pay.other')}\w* (?:\w+ )?{any_of('pay.roles')}\b"
    leading = _telling_words(re.sub(f"{aside}|{role}", "", before, flags=re.IGNORECASE))
    return next(iter([*leading[-1:], *following]), "")


def _telling_words(text: str) -> list[str]:
    """In their order. Of a compound such as "Gehaltszulage", the last part tells."""
    ends = ((found.end(), name) for name in ("pay", "other") for found in word_start(f"pay.{name}").finditer(text))
    return [name for _, name in sorted(ends, key=lambda entry: entry[0])]


def _stands_as_pay(before: str, clause: str) -> bool:
    """A bare number is pay only right after the word for it, and not if it counts something."""
    is_next = word_start("pay.pay").search(before[-32:]) and not re.search(r"\b(?:for|für|pour)\b", before[-20:])
    rest = _without_filler(clause)
    return bool(is_next and (not rest[:1].isalpha() or _periods().match(rest)))


def _without_filler(clause: str) -> str:
    return re.sub(rf"^(?:[\s,(]|{any_of('pay.filler')}(?!\w))+", "", clause, flags=re.IGNORECASE)


def _period_near(amount: str, before: str, clause: str) -> str:
    """Within the range, else right after it, else in its label, else later in its clause."""
    # "For 40 hours per week" and "30 days a year" are no periods of pay.
    label = re.sub(r"\d[\d.,]* ?(?:[^\W\d]+\.? ?){1,3}(?:/ ?\w+)?", "", before)
    found = (
        _periods().search(amount)
        or _periods().match(_without_filler(clause))
        or next(reversed(list(_periods().finditer(label))), None)
        or _periods().search(re.split(r",|\b(?:paid|review)", clause)[0][:45])
    )
    return str(found.lastgroup) if found else ""


def _ends(found: re.Match[str], before: str) -> tuple[float, float]:
    times = [multiplier(written) for written in found.group("times1", "times2")]
    low = read_number(found["number1"]) * times[0]
    if not found["number2"] or (found["and"] and not re.search(r"between|zwischen|entre", before[-30:], re.IGNORECASE)):
        return round(low, 2), round(low, 2)
    high = read_number(found["number2"]) * times[1]
    if low < 1000 and low * 1000 <= high:  # "45-50k" and "60 - 70.000" name the thousands once
        low *= max(times[1], 1000)
    elif high < 1000 <= low and times[0] > 1 and not re.match(r" ?[^\W\d]|\+", found.string[found.end() :]):
        high *= times[0]
    return round(low, 2), round(max(low, high), 2)


def _bound(before: str, after: str) -> str:
    for name in ("at_most", "at_least"):
        if re.search(rf"\b{any_of(f'pay.{name}')}[ :]*(?:ca\. |brutto )?$", before, re.IGNORECASE):
            return name
    return "at_least" if re.match(r"\+(?! ?\w{3,})|\+ ?(?:per|pro|par)\b", after) else ""


def _currency_named(text: str) -> str | None:
    """As in "Salary (CHF): 90'000" or "$90,000 per year, CAD". PHP is more often a language."""
    codes = (word for word in re.findall(r"\b[A-Z]{3}\b", text) if word in listed("money.codes") and word != "PHP")
    return next(codes, None)
