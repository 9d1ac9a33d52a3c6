"""Decides which numbers need a source, whose it must be, and what to say when there is none."""

from collections import defaultdict
from collections.abc import Iterator

from job_radar_crew.guardrails.facts.fault import Context, Fault
from job_radar_crew.guardrails.facts.quantities import Quantity
from job_radar_crew.guardrails.facts.reading import Reading, Stance
from job_radar_crew.guardrails.facts.record import Line, Record
from job_radar_crew.guardrails.facts.support import CANDIDATES, kinds_of, supporting
from job_radar_crew.guardrails.facts.timeline import date_fault, duration_fault, stations_named
from job_radar_crew.guardrails.facts.vocabulary import is_in, roots, stem, stems_in
from job_radar_crew.guardrails.facts.words import text_of

TEAM = {"staff", "learner"}
SMALL = 4  # up to here a number word with an unknown noun is more often rhetoric than a claim


def number_faults(reading: Reading, found: list[Quantity], context: Context) -> Iterator[Fault]:
    for number in found:
        checked = is_checked(reading, number) or _is_borrowed(reading, number, context)
        if checked and (fault := _fault(reading, number, context)):
            yield fault


def is_checked(reading: Reading, number: Quantity) -> bool:
    """Whether the number needs a source at all."""
    stance, clause = reading.stance_at[number.start], reading.clause_at[number.start]
    # Pay, workload and start date come from the profile, which is no source.
    terms = "terms" in (clause.tags if number.unit in ("count", "year") else reading.tags) and "past" not in clause.tags
    if stance is Stance.DENIAL or (terms and not _is_experience(reading, number)):
        return False
    if number.unit == "count":
        return _is_checked_count(reading, number, stance)
    if number.unit == "times" and stance is not Stance.CLAIM:
        return False  # "Your team is twice the size of mine"
    if number.unit == "minute" and "past" not in reading.tags:
        return False  # the way to work
    if stance in (Stance.WISH, Stance.NEUTRAL):
        result = number.unit == "percent" and stance is Stance.NEUTRAL
        return result or number.is_money or _is_experience(reading, number)
    ahead = reading.preceded_by(number.start, "ahead") or (
        stance is Stance.EMPLOYER and reading.preceded_by(number.start, "within") and "wish" in reading.tags
    )
    return not ahead


def _is_checked_count(reading: Reading, number: Quantity, stance: Stance) -> bool:
    spelled = not reading.words[number.start].is_number
    small = spelled and number.value <= SMALL
    figurative = any(stem(word.text) in stems_in("meanings.figurative") for word in number.thing[-1:])
    if number.bound == "several" and not reading.clause_at[number.start].tags & {"self", "own", "you", "yours"}:
        return False  # "It took hundreds of small steps"
    if (figurative and number.value <= 10) or (small and stance is Stance.NEUTRAL):
        return False
    if kinds_of(reading, number):
        return True
    if stance is Stance.WISH:
        return number.value > 10 and bool(number.thing)
    return stance is not Stance.NEUTRAL and not small and bool(number.thing or not spelled)


def _is_borrowed(reading: Reading, number: Quantity, context: Context) -> bool:
    """However small, a number that the applicant shares with the ad, noun and all, is a claim."""
    same = context.employer.numbers_between(number.value, number.value)[:CANDIDATES]
    counted = number.unit == "count" and reading.claims(number.start)
    return counted and any(roots(number.thing) & roots(source.thing) for source, _ in same)


def _is_experience(reading: Reading, number: Quantity) -> bool:
    near = reading.words[number.end : number.end + 4]
    return number.unit == "year" and any("experience" in word.tags for word in near)


def _fault(reading: Reading, number: Quantity, context: Context) -> Fault | None:
    said = _said(reading, number)
    stance = reading.stance_at[number.start]
    if stance is Stance.CLAIM:
        return _claim_fault(reading, number, context)
    if not context.employer.lines or supporting(reading, number, context.employer):
        return None
    if number.unit == "date" and is_in("numbers.month_names", reading.words[number.start - 1]):
        return None  # when the ad appeared
    if stance is Stance.EMPLOYER:
        is_bare = number.end == len(reading.words) and _has_amount(number, context.employer)  # "Yours has 13."
        return None if is_bare or _follows_from_a_date(number, context.employer) else Fault("not_in_ad", said=said)
    if number.unit == "count" and any(_has_amount(number, side) for side in (context.employer, context.applicant)):
        return None  # a wish may call the ad's "12 marketers" a team
    return Fault("nowhere", said=said) if _claim_fault(reading, number, context) else None


def _has_amount(number: Quantity, record: Record) -> bool:
    return any(source.unit == number.unit for source, _ in record.numbers_between(*number.admitted))


def _claim_fault(reading: Reading, number: Quantity, context: Context) -> Fault | None:
    record, said = context.applicant, _said(reading, number)
    if number.unit == "date":
        return date_fault(reading, number, context)
    if lines := supporting(reading, number, record):
        named = stations_named(reading, number.start, record)
        elsewhere = named and all(line.station and not any(map(line.station.is_part_of, named)) for line in lines)
        if not elsewhere:
            return None
        if number.unit != "year":
            return Fault("other_station", said=said, label=lines[0].label, line=lines[0].text)
    if number.unit in ("year", "month"):
        return duration_fault(reading, number, record)
    if _is_tally(reading, number, record) or _is_score(reading, number, record) or _is_sum(reading, number, record):
        return None
    if supporting(reading, number, context.employer):
        # "I can manage four wards" and "I bring this to a team of 15" are promises.
        promised = "can" in reading.tags or (
            "brings" in reading.tags and reading.preceded_by(number.start, "towards", within=5)
        )
        return None if promised and "past" not in reading.tags else Fault("from_ad", said=said)
    for _, line in record.numbers_between(number.value, number.value):
        return Fault("other_thing", said=said, label=line.label, line=line.text)
    for source, line in record.numbers[:CANDIDATES]:
        if source.unit == number.unit and kinds_of(line.reading, source) & kinds_of(reading, number):
            return Fault("other_number", said=said, label=line.label, line=line.text)
    return Fault("not_in_cv", said=said)


def _said(reading: Reading, number: Quantity) -> str:
    counted = [
        word for word in reading.words[number.end : number.end + 3] if any(word is noun for noun in number.thing)
    ]
    return text_of(reading.words[number.start : number.end] + (counted if number.unit == "count" else []))


def _is_tally(reading: Reading, number: Quantity, record: Record) -> bool:
    """It can be counted off the CV: "three languages", "at two hospitals"."""
    kinds = kinds_of(reading, number) if number.unit == "count" else frozenset()
    if "language" in kinds:
        return number.value <= len(record.labelled("qualifications.languages"))
    return "organisation" in kinds and number.value <= len(record.jobs)


def _is_sum(reading: Reading, number: Quantity, record: Record) -> bool:
    """One line counts the team in parts: "5 staff and 2 apprentices"."""
    heads: dict[Line, float] = defaultdict(float)
    for source, line in record.numbers_between(0, number.value - 1)[:CANDIDATES]:
        if source.unit == "count" and kinds_of(line.reading, source) & TEAM:
            heads[line] += source.value
    return number.unit == "count" and "staff" in kinds_of(reading, number) and number.value in heads.values()


def _is_score(reading: Reading, number: Quantity, record: Record) -> bool:
    """The CV has it as part of a name: "TOEIC 920"."""
    acronyms = {word.key for word in number.thing if word.text.isupper()}
    return any(acronyms & line.keys for line in record.lines_with.get(reading.words[number.start].key, []))


def _follows_from_a_date(number: Quantity, record: Record) -> bool:
    """ "For over 100 years" follows from "founded in 1921"."""
    if number.unit != "year":
        return False
    low, high = number.admitted
    return bool(record.numbers_between(int(record.now) - high - 1, int(record.now) - low))
