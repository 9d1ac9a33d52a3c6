"""What personal details look like. In each pattern, the group `it` is the part that goes."""

import re
from collections.abc import Callable
from functools import cache

from job_radar_crew.language.amounts import find_amounts
from job_radar_crew.language.dates import month_pattern
from job_radar_crew.language.tables import table

SPACE = r"[^\S\n]"
GAP = rf"(?:{SPACE}|[.\-‐-–/]){{0,3}}"
# After a label: Markdown, a table's bar, a remark in brackets, or the break to the next line.
AFTER_LABEL = r"(?: ?\([^()\d\n]{1,20}\))?[\s.:*_|·=–—-]{0,24}(?:(?:is|ist|lautet|est(?: le)?) )?"
PART_START = r"(?:^|(?<=[,;|·•(:])|(?<=[-–*] )|(?<=[.\]] )|(?<=  ))(?!(?<=\d,)\d)[ *_]{0,3}"
PART_END = rf"(?=[*_]*{SPACE}*(?:$|[,;|·•)(\\\[]|\.(?!\d)|[-–—] |(?:in|à) (?-i:[A-ZÀ-Ý])|(?:[A-Z]{{1,2}}-)?\d{{4,5}} ))"
NAME = r"(?-i:[A-ZÀ-Ý])[\w'’.-]{0,40}"
HOUSE = r"\d{1,3}(?: ?(?:bis|ter|[a-z])\b)?(?:[-/]\d{1,3})?"
FLAT = r"(?:,? (?:apt\.?|apartment|suite|unit|flat|#) ?\w{1,5})?"
POSTCODE_FIRST = rf"(?:[A-Z]{{1,2}}-)?\d{{4,5}} {NAME}"
POSTCODE_LAST = rf"(?:{NAME},? ){{1,4}}(?:\d{{5}}|[A-Z]{{1,2}}\d\w? ?\d[A-Z]{{2}})\b"
TOWN = rf"(?=[\s,|·•*\\–-]{{1,6}}(?:{POSTCODE_FIRST}|{POSTCODE_LAST}))"
YEAR = r"(?:19|20)\d\d"
# The dates of a career, which have as many digits as a phone number when two stand together.
PERIOD = re.compile(
    rf"(?<![\d.])(?:(?:\d\d?[./-] ?){{1,2}}{YEAR}|\d\d {YEAR}|\d\d([./])\d\d\1\d\d(?![./]\d)"
    rf"|{YEAR} ?[-–/] ?{YEAR}|{YEAR}(?:-[01]\d)(?:-[0-3]\d)?)(?!\d)"
)
AMOUNT = re.compile(r"\d{1,3}([ .\xa0\u202f])\d{3}(?:\1\d{3})?|.*\b000\D000")

NUMBERS = [
    rf"756{GAP}\d{{4}}{GAP}\d{{4}}{GAP}\d\d",  # AHV
    r"\d{3}\.\d\d\.\d{3}\.\d{3}",  # AHV before 2008
    rf"\d\d{GAP}[0-7]\d{GAP}[01]\d{GAP}\d\d{GAP}[A-Z]{GAP}\d\d{GAP}\d",  # Sozialversicherungsnummer
    rf"[12]{GAP}\d\d{GAP}(?:0[1-9]|1[0-2]){GAP}(?:\d\d|2[AB]){GAP}\d{{3}}{GAP}\d{{3}}(?:{GAP}\d\d)?",  # NIR
    rf"(?-i:[A-Z]{{2}}){GAP}\d\d{GAP}\d\d{GAP}\d\d{GAP}(?-i:[A-D])",  # National Insurance
    r"\d{3}[-‐-–]\d\d[-‐-–]\d{4}",  # SSN
    # A North American phone
    rf"(?:\+?1{GAP})?(?:\(\d{{3}}\){GAP}\d{{3}}{GAP}|\d{{3}}[-‐-–.]\d{{3}}[-‐-–.]|\d{{3}} \d{{3}}[ -])\d{{4}}",
]
IBAN = rf"[A-Z]{{2}}\d\d(?:{SPACE}?(?-i:[A-Z0-9]{{4}})){{2,7}}(?:{SPACE}?(?-i:[A-Z]{{0,2}})\d(?-i:[A-Z0-9]{{0,2}}))?"
EMAIL = r"[\w.+\\-]{1,64}(?:@| ?[(\[](?:at|ät)[)\]] ?)[\w-]+(?:(?:\\?\.| ?[(\[]dot[)\]] ?)[\w-]+)+"
DIGITS = rf"\d(?:(?:{SPACE}|[.\-‐-–/()]){{0,3}}\d){{5,16}}"
CODE = rf"(?-i:[A-Z]{{1,5}}[ -]?)?[A-Z]{{0,5}}\d[A-Z\d]{{0,30}}(?:{GAP}(?:\d[A-Z\d]{{0,30}}|(?-i:[A-Z]\d*\b))){{0,9}}"

GROUPS = r"\d[A-Z\d]*(?:(?:[ ./-]|\) ?)[A-Z]?\d[A-Z\d]*)*"
FIGURE = re.compile(rf"(?<![A-Z\d])(?<!\d[.'’,])(?:[A-Z]{{1,6}}-?)?{GROUPS}")
PLAIN_AMOUNT = re.compile(r"[\d .]*000|\d{1,3}[ .]\d{3}|\d{5}")
STANDARD = re.compile(r"\b(?:ISO|IEC|DIN|EN)\b")
UNEXPLAINED_DIGITS = 6
# A street in any country's form: all that stands before the postcode.
BEFORE_TOWN = (
    rf"(?:^|(?<=[|·•;:\t\]])|(?<=  ))[^\w\n]{{0,4}}+(?P<it>[^|·•;:\t\[\n]{{0,50}}\d[^\s,]{{0,3}}(?: [a-z]\b)?){TOWN}"
)

Form = tuple[re.Pattern[str], Callable[[str], bool]]


@cache
def anywhere() -> list[Form]:
    identifier, number, birth, day = _any("identifier"), _any("number"), _any("birth"), _day()
    numbered = rf"(?:{identifier}[ -]?{number}|{number} (?:de |d['’])?{identifier})"
    forms: list[tuple[str, Callable[[str], bool]]] = [
        (rf"(?<![\w.+\\-])(?P<it>{EMAIL})", bool),
        (rf"(?<![^\W_])(?P<it>{IBAN})(?![^\W_])", _has_digits(12)),
        (rf"(?<![^\W_])(?<!\d[.'’,])(?P<it>{'|'.join(NUMBERS)})(?![^\W_])", bool),
        (rf"\b{numbered}{AFTER_LABEL}(?P<it>{CODE})", _has_digits(5)),
        (rf"\b{identifier}\b{AFTER_LABEL}(?P<it>{CODE})", lambda it: _has_digits(7)(it) and not AMOUNT.fullmatch(it)),
        (rf"\b{birth}(?!\w)(?:[^\d\n]{{0,40}}?|[^\d\n]{{0,15}}\n[\s*|]{{0,6}})(?P<it>{day})(?! ?[-–] ?\d)", bool),
        (rf"(?P<it>{day})(?: in [^\d\n]{{1,30}})? geboren", bool),
        (rf"(?:(?<=[\w,] )\* ?|(?<![^\s(])\*)(?P<it>{day})(?!\*| ?[-–] ?\w| bis)(?=[^*\n]*$)", bool),
        (rf"{PART_START}{_any('birth_year')}{AFTER_LABEL}(?P<it>{YEAR})\b(?! ?[-–/] ?\d)", bool),
        (rf"(?<![\w+])(?P<it>\(?(?:\+ ?|00(?=[1-9])){DIGITS})(?!\d)", _is_phone(10)),
        (rf"(?<![\w.'’,/])(?P<it>\(?0(?!00){DIGITS})(?!\d)", _is_phone(9)),
        (rf"\b{_any('phone')}(?:[ -]?{number})?\b{AFTER_LABEL}(?P<it>[+(]{{0,2}}{DIGITS})", _is_phone(7)),
        (rf"(?<![\w.'’-])(?P<it>{_street('sure')}){PART_END}", bool),
        (rf"(?<![\w.'’-])(?P<it>{_street('sure')}|{_street('likely')}){TOWN}", bool),
        (rf"{PART_START}{_any('address')}[*_]* ?[:|·\n]{AFTER_LABEL}(?P<it>{_any_street()}){PART_END}", bool),
        (rf"\b{_any('lives_at')}:? (?P<it>{_any_street()}){PART_END}", bool),
    ]
    return [(_compiled(pattern), fits) for pattern, fits in forms]


@cache
def beside_contact() -> list[Form]:
    """What is personal only within a line or two of other details, as in a CV's head that has icons for labels."""
    patterns = [
        rf"{PART_START}(?P<it>{_street('likely')}){PART_END}",
        rf"{PART_START}(?P<it>{_any_street()}){TOWN}",
        rf"(?:^|(?<=[|·•]))[^\w\n]{{0,4}}(?P<it>{_day()})(?={SPACE}*(?:$|[|·•(]|, |in ))(?<!\d\d/\d\d)",
    ]
    return [(_compiled(BEFORE_TOWN), _has_no_date), *((_compiled(pattern), bool) for pattern in patterns)]


@cache
def lone_day() -> re.Pattern[str]:
    """A period matches too, with no `it`, so that neither of its ends is taken for a date by itself."""
    day = _day()
    return _compiled(rf"{day} ?(?:[-–—]|bis|to|au) ?{day}|(?P<it>{day})(?! ?[-–—] ?\d)")


def is_unexplained(figure: re.Match[str]) -> bool:
    """Whether a part of it is long and no date or plain amount, and it is neither money nor a standard."""
    parts = (part.strip() for part in re.split(r"[-/]", _without_dates(figure[0])))
    if not any(_has_digits(UNEXPLAINED_DIGITS)(part) and not PLAIN_AMOUNT.fullmatch(part) for part in parts):
        return False
    start, end = figure.span()
    before, after = figure.string[max(start - 5, 0) : start], figure.string[end : end + 10]
    return not (STANDARD.search(before) or any(one.currency for one in find_amounts(before + figure[0] + after)))


def _has_no_date(text: str) -> bool:
    return _without_dates(text) == text


def _without_dates(text: str) -> str:
    return re.sub(rf"\b{YEAR}\b", "", PERIOD.sub("", text))


def is_street(text: str) -> bool:
    return bool(_compiled(f"{_street('sure')}|{_street('likely')}").fullmatch(text.strip()))


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


def _any(name: str, certainty: str = "") -> str:
    words = table("private")[name]
    return f"(?:{'|'.join(words[certainty] if certainty else words)})"


def _day() -> str:
    day, month = r"[0-3]?\d(?:\.|st|nd|rd|th|er)?", rf"(?:{month_pattern()})\.?"
    spelled = rf"{day}[ -]?(?:of )?{month},?[ -]{YEAR}|{month} {day},? {YEAR}"
    numeric = "|".join(rf"\d\d? ?{mark} ?\d\d? ?{mark}" for mark in (r"\.", "/", "-"))
    return rf"(?<!\d)(?:{spelled}|(?:{numeric}) ?(?:{YEAR}|\d\d)|{YEAR}[./-]\d\d[./-]\d\d)(?!\d)"


def _street(certainty: str) -> str:
    ending, french = _any("street_endings", certainty), _any("street_french", certainty)
    german = rf"(?:{NAME}{ending}|(?:{NAME} ){{1,2}}{ending}) ?{HOUSE}"
    named = rf"{french} (?:(?:de|du|des|la|le|les|\d\d?) |[dl]['’]){{0,3}}{NAME}(?: (?:de |du |la )*{NAME}){{0,3}}"
    english = (
        rf"(?!{YEAR} )\d{{1,5}}[a-z]?,? (?:(?:{NAME}|\d+(?:st|nd|rd|th)) ){{1,3}}{_any('street_english', certainty)}"
    )
    return rf"{german}|{HOUSE},? {named}|{named},? {HOUSE}|{english}(?: [NS][EW])?{FLAT}"


def _any_street() -> str:
    words = r"(?:[^\W\d_][\w'’.-]{0,40} ){0,4}[^\W\d_][\w'’.-]{0,40}"
    return rf"{words} {HOUSE}|{HOUSE},? {words}{FLAT}"


def _has_digits(least: int) -> Callable[[str], bool]:
    return lambda text: sum(map(str.isdigit, PERIOD.sub("", text))) >= least


def _is_phone(digits: int) -> Callable[[str], bool]:
    return lambda text: _has_digits(digits)(text) and not AMOUNT.fullmatch(text)
