"""Holds each count, sum and percentage against the sources: the same amount, in the same unit, of the same thing."""

from collections.abc import Iterator
from functools import cache

from job_radar_crew.guardrails.facts.clauses import Reading, Stance, senses
from job_radar_crew.guardrails.facts.fault import Context, Fault
from job_radar_crew.guardrails.facts.quantities import Quantity
from job_radar_crew.guardrails.facts.record import Line, Record
from job_radar_crew.guardrails.facts.timeline import date_fault, duration_fault, stations_named
from job_radar_crew.guardrails.facts.vocabulary import group, meanings, meanings_of, roots, stem, stems_in
from job_radar_crew.guardrails.facts.words import Word, text_of

TIMES = ("year", "month", "week", "day", "hour", "minute", "second")
SMALL = 4  # up to here a number word with an unknown noun is more often rhetoric than a claim
LEADING = {"lead", "build", "~team", "~equip"}
CANDIDATES = 200  # source numbers tried for each number of the letter


def number_faults(reading: Reading, found: list[Quantity], context: Context) -> Iterator[Fault]:
    for number in found:
        if is_checked(reading, number) and (fault := _fault(reading, number, context)):
            yield fault


def is_checked(reading: Reading, number: Quantity) -> bool:
    stance, clause = reading.stance_at[number.start], reading.clause_at[number.start]
    if stance is Stance.DENIAL:
        return False
    # Pay, workload and start date come from the profile, which is no source.
    if "terms" in reading.tags and "past" not in clause.tags and not _is_experience(reading, number):
        return False
    if number.unit == "count":
        if number.thing and stem(number.thing[-1].text) in stems_in("meanings.figurative") and number.value <= 10:
            return False
        spelled = not reading.words[number.start].is_number
        vague = stance in (Stance.WISH, Stance.NEUTRAL) or (spelled and (number.value <= SMALL or not number.thing))
        if spelled and number.value <= SMALL and stance is Stance.NEUTRAL:
            return False
        return (
            bool(_kinds(reading, number))
            or not vague
            or (number.value > 10 and bool(number.thing) and stance is Stance.WISH)
        )
    if stance in (Stance.WISH, Stance.NEUTRAL):
        return (
            number.is_money
            or _is_experience(reading, number)
            or (number.unit == "percent" and stance is Stance.NEUTRAL)
        )
    return not reading.preceded_by(number.start, "ahead") or stance is Stance.EMPLOYER


def _is_experience(reading: Reading, number: Quantity) -> bool:
    near = reading.words[number.end : number.end + 4]
    return number.unit == "year" and any("experience" in word.tags for word in near)


def _fault(reading: Reading, number: Quantity, context: Context) -> Fault | None:
    said = _said(reading, number)
    stance = reading.stance_at[number.start]
    if stance is Stance.CLAIM:
        return _claim_fault(reading, number, context)
    if not context.employer.lines or _support(reading, number, context.employer):
        return None
    if stance is Stance.EMPLOYER:
        return None if _follows_from_a_date(number, context.employer) else Fault("not_in_ad", said=said)
    return Fault("nowhere", said=said) if _claim_fault(reading, number, context) else None


def _claim_fault(reading: Reading, number: Quantity, context: Context) -> Fault | None:
    record, said = context.applicant, _said(reading, number)
    if number.unit == "date":
        return date_fault(reading, number, context)
    if lines := _support(reading, number, record):
        named = stations_named(reading, number.start, record)
        elsewhere = named and all(line.station and line.station not in named for line in lines)
        if not elsewhere:
            return None
        if number.unit != "year":
            return Fault("other_station", said=said, label=lines[0].label, line=lines[0].text)
    if number.unit in ("year", "month"):
        return duration_fault(reading, number, record)
    if _is_tally(reading, number, record) or _is_score(reading, number, record):
        return None
    if _support(reading, number, context.employer):
        # "I can manage four wards" is a promise.
        promised = "can" in reading.tags and "past" not in reading.tags
        return None if promised else Fault("from_ad", said=said)
    for _, line in record.numbers_between(number.value, number.value):
        return Fault("other_thing", said=said, label=line.label, line=line.text)
    for source, line in record.numbers[:CANDIDATES]:
        if source.unit == number.unit and _kinds(line.reading, source) & _kinds(reading, number):
            return Fault("other_number", said=said, label=line.label, line=line.text)
    return Fault("not_in_cv", said=said)


def _said(reading: Reading, number: Quantity) -> str:
    counted = [
        word for word in reading.words[number.end : number.end + 3] if any(word is noun for noun in number.thing)
    ]
    return text_of(reading.words[number.start : number.end] + (counted if number.unit == "count" else []))


def _support(reading: Reading, number: Quantity, record: Record) -> list[Line]:
    return [
        line
        for source, line in record.numbers_between(*number.admitted)[:CANDIDATES]
        if _same_unit(number, source)
        and _same_thing(reading, number, line, source)
        and not _has_own_number(reading, number, line, source, record)
    ]


def _has_own_number(reading: Reading, number: Quantity, line: Line, source: Quantity, record: Record) -> bool:
    """The sources count this very thing with another number: "60 gardens and 3 parks" are not sixty parks."""
    noun = roots(number.thing)
    alike = _kinds(reading, number) & _kinds(line.reading, source)
    if number.unit != "count" or not source.thing or noun & roots(source.thing) or "staff" in alike:
        return False
    return any(
        other.unit == "count" and noun and noun <= roots(other.thing) and (where is line or not alike)
        for other, where in record.numbers[:CANDIDATES]
    )


def _same_unit(number: Quantity, source: Quantity) -> bool:
    # A large sum may go without its currency.
    loose = number.value >= 10_000 and "count" in (number.unit, source.unit) and (number.is_money or source.is_money)
    occasions = {number.unit, source.unit} == {"times", "count"} and number.value > 10  # "900 times" for "900 visits"
    return number.unit == source.unit or loose or occasions


def _kinds(reading: Reading, number: Quantity) -> frozenset[str]:
    """The known things that the number may be of."""
    if number.is_money:
        near = meanings(number.thing, reading.language) & group("meanings.sums")
        return near or reading.clause_at[number.start].senses & group("meanings.sums")
    kinds = meanings(number.thing, reading.language) & group("meanings.things")
    before = reading.words[max(0, number.start - 8) : number.start]
    sized = [word.key for word in reading.words[number.end : number.end + 1]] == ["er"]
    if "unit" in kinds and (sized or any(word is number.thing[-1] for word in before)):  # "a team of five", "5er-Team"
        return kinds - {"unit"} | {"staff", "learner"}
    if any(stem(word.text) in stems_in("meanings.anybody") for word in number.thing):
        return kinds | group("meanings.persons")
    return kinds


def _same_thing(reading: Reading, number: Quantity, line: Line, source: Quantity) -> bool:
    if number.unit == "date":
        return True
    ours, theirs = _kinds(reading, number), _kinds(line.reading, source)
    clause, stated = reading.clause_at[number.start], line.reading.clause_at[source.start]
    related = bool((reading.senses & line.reading.senses) - _roots_of_change())
    if number.unit == "year" and reading.claims(number.start):
        inflated = "lead" in clause.senses and "lead" not in line.reading.senses
        return (related or not line.station) and not inflated
    if number.unit in TIMES:
        return related or not (ours and theirs) or not reading.claims(number.start)
    if number.unit == "count" and "staff" in ours and _leads_others_than_stated(reading, number, line, source):
        return False
    if number.unit == "percent" and not source.thing:
        theirs = line.reading.senses & group("meanings.things")
    if number.is_money and ours and theirs:
        return bool(ours & theirs)
    if ours & theirs or roots(number.thing) & roots(source.thing):
        return True
    # What a percentage is of can stand anywhere in its clause.
    if number.unit != "count" and ((ours | roots(number.thing)) & stated.senses or theirs & clause.senses):
        return True
    known = [bool(ours) and _has_known_head(reading, number), bool(theirs) and _has_known_head(line.reading, source)]
    if all(known):
        return False
    if not number.thing or not source.thing or number.is_money or source.is_money:
        return True
    comparable = reading.language == line.reading.language or any(known) or source.value != number.value
    return related or not comparable or bool(senses(number.thing, reading.language) & line.reading.senses)


def _has_known_head(reading: Reading, number: Quantity) -> bool:
    """An "Auftraggeber" may have to do with orders, but is none."""
    compounds = reading.language == "de" and number.thing
    return not compounds or any(meanings_of(word.text, "de", heads_only=True) for word in number.thing)


@cache
def _roots_of_change() -> frozenset[str]:
    return roots(Word(text, "") for text in group("meanings.change"))


def _leads_others_than_stated(reading: Reading, number: Quantity, line: Line, source: Quantity) -> bool:
    """Leading 150 people follows neither from "150 colleagues attended" nor from "ran courses for 150 staff"."""
    near = reading.words[max(reading.clause_at[number.start].start, number.start - 5) : number.end + 4]
    if not (
        reading.claims(number.start)
        and "lead" in meanings([word for word in near if word.text.islower()], reading.language)
    ):
        return False
    stated, kinds = line.reading.clause_at[source.start], _kinds(line.reading, source)
    if kinds and not kinds & {"staff", "learner"}:
        return True
    lead_in = line.reading.words[max(0, source.start - 2) : source.start]
    for_others = bool(lead_in) and lead_in[-1].key in ("for", "fur", "pour")
    deeds = lead_in if for_others else [word for word in stated.words if "staff" not in meanings([word], "en")]
    return bool(stated.tags & {"past", "use"}) and not senses(deeds, stated.language) & LEADING


def _is_tally(reading: Reading, number: Quantity, record: Record) -> bool:
    """It can be counted off the CV: "three languages", "at two hospitals"."""
    kinds = _kinds(reading, number) if number.unit == "count" else frozenset()
    if "language" in kinds:
        return number.value <= len(record.labelled("qualifications.languages"))
    return "organisation" in kinds and number.value <= len(record.jobs)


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
