"""Whether a source bears a number out: the same amount, in the same unit, of the same thing."""

from functools import cache

from job_radar_crew.guardrails.facts.quantities import Quantity
from job_radar_crew.guardrails.facts.reading import Reading, senses
from job_radar_crew.guardrails.facts.record import Line, Record
from job_radar_crew.guardrails.facts.vocabulary import group, meanings, meanings_of, roots, stem, stems_in
from job_radar_crew.guardrails.facts.words import Word

TIMES = ("year", "month", "week", "day", "hour", "minute", "second")
LEADING = {"lead", "build", "~team", "~equip"}
CANDIDATES = 200  # source numbers tried for each number of the letter


def supporting(reading: Reading, number: Quantity, record: Record) -> list[Line]:
    """The lines that bear the number out."""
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
    alike = kinds_of(reading, number) & kinds_of(line.reading, source)
    if number.unit != "count" or not source.thing or noun & roots(source.thing) or "staff" in alike:
        return False
    return any(
        other.unit == "count" and noun and noun <= roots(other.thing) for other, _ in record.numbers[:CANDIDATES]
    )


def _same_unit(number: Quantity, source: Quantity) -> bool:
    # A large sum may go without its currency.
    loose = number.value >= 10_000 and "count" in (number.unit, source.unit) and (number.is_money or source.is_money)
    occasions = {number.unit, source.unit} == {"times", "count"} and number.value > 10  # "900 times" for "900 visits"
    return number.unit == source.unit or loose or occasions


def kinds_of(reading: Reading, number: Quantity) -> frozenset[str]:
    """The known things that the number may be of."""
    if number.is_money:
        near = meanings(number.thing, reading.language) & group("meanings.sums")
        return near or reading.clause_at[number.start].senses & group("meanings.sums")
    kinds = meanings(number.thing, reading.language) & group("meanings.things")
    before = reading.words[max(0, number.start - 8) : number.start]
    sized = [word.key for word in reading.words[number.end : number.end + 1]] == ["er"]
    if "unit" in kinds and (sized or any(word is number.thing[-1] for word in before)):  # "a team of five", "5er-Team"
        return kinds - {"unit"} | {"staff", "learner"}
    if "organisation" in kinds and reading.claims(number.start):
        return kinds | {"customer", "supplier"}
    if any(stem(word.text) in stems_in("meanings.anybody") for word in number.thing):
        return kinds | group("meanings.persons")
    return kinds


def _same_thing(reading: Reading, number: Quantity, line: Line, source: Quantity) -> bool:
    if number.unit in TIMES or number.unit == "date":
        return not reading.claims(number.start) or _same_time(reading, number, line, source)
    ours, theirs = kinds_of(reading, number), kinds_of(line.reading, source)
    if number.other_end is not None and number.other_end == source.other_end and not number.is_money:
        return True  # two numbers do not agree by chance
    clause, stated = reading.clause_at[number.start], line.reading.clause_at[source.start]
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
    if all(known) or (
        known[0] and number.unit == "percent" and source.thing and reading.language == line.reading.language
    ):
        return False
    if not number.thing or not source.thing or number.is_money or source.is_money:
        return True
    # With a noun that no list knows, the rest of the sentence decides, where it can be compared.
    alike = reading.language == line.reading.language
    comparable = (known[0] or (alike and not known[1])) if number.unit == "count" else (alike or any(known))
    return _are_related(reading, line) or not comparable


def _same_time(reading: Reading, number: Quantity, line: Line, source: Quantity) -> bool:
    if number.unit != "year":
        return _are_related(reading, line) or not (kinds_of(reading, number) and kinds_of(line.reading, source))
    inflated = "lead" in reading.clause_at[number.start].senses and "lead" not in line.reading.senses
    return (_are_related(reading, line) or not line.station) and not inflated


def _are_related(reading: Reading, line: Line) -> bool:
    return bool((reading.senses & line.reading.senses) - _roots_of_change())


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
    stated, kinds = line.reading.clause_at[source.start], kinds_of(line.reading, source)
    if kinds and not kinds & {"staff", "learner"}:
        return True
    lead_in = line.reading.words[max(0, source.start - 2) : source.start]
    for_others = bool(lead_in) and lead_in[-1].key in ("for", "fur", "pour")
    deeds = lead_in if for_others else [word for word in stated.words if "staff" not in meanings([word], "en")]
    is_deed = stated.tags & {"past", "use"} or stated.senses & {"mentor", "event"}
    return bool(is_deed) and not senses(deeds, stated.language) & LEADING
