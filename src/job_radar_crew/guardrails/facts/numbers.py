"""Holds the numbers of a sentence against the sources: the same amount, in the same unit, of the same thing."""

from collections.abc import Iterator
from itertools import combinations

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.quantities import PEOPLE, TIMES, Quantity
from job_radar_crew.guardrails.facts.reading import Matter, tells
from job_radar_crew.guardrails.facts.record import Line
from job_radar_crew.guardrails.facts.senses import meant
from job_radar_crew.guardrails.facts.times import duration_fault, year_fault
from job_radar_crew.guardrails.facts.words import Stance, text_of

SMALL = 4  # up to here a number word is as often rhetoric or a tally as a claim


def number_faults(compared: Comparison) -> Iterator[Fault | None]:
    sentence = compared.sentence
    for number in compared.numbers:
        tags = sentence.tags_around(number.first)
        # Pay, workload and start date come from the profile, which is no source.
        is_term = "terms" in tags and not tags & {"past", "experience"}
        is_figure = number.unit == "count" and number.value in range(11) and meant(number.thing[-1:], "figurative")
        is_plan = "past" not in sentence.tags and sentence.follows(number.first, "ahead")
        if is_term or is_figure or is_plan or number.first.stance is Stance.DENIAL:
            continue
        if number.first.stance is not Stance.CLAIM:
            yield _mention_fault(compared, number)
        elif number.unit == "date":
            yield year_fault(compared, number)
        elif number.unit in ("year", "month"):
            yield duration_fault(compared, number)
        elif not _is_tally(compared, number):
            yield _claim_fault(compared, number)
    for word in compared.codes:  # "ISO 13485" is not "ISO 9001"
        name = sentence.at(word.place - 1)
        if (
            name.text.isupper()
            and name.key in compared.cv.keys
            and not any(word.key in key for key in compared.cv.keys)
        ):
            yield Fault("not_in_cv", text_of([name, word]))


def _mention_fault(compared: Comparison, number: Quantity) -> Fault | None:
    """A number in a wish or about the employer may come from any source."""
    of_employer = number.first.stance is Stance.EMPLOYER
    if number.unit in (*TIMES, "date", "times") or number.bound or number.value <= (SMALL if of_employer else 10):
        return None
    if not compared.ad.lines or compared.ad.sources(number, compared.ad.lines) or compared.cv.sources(number, []):
        return None
    return Fault("not_in_ad" if of_employer else "not_in_cv", number.said, proven=of_employer and number.value > 10)


def _claim_fault(compared: Comparison, number: Quantity) -> Fault | None:
    lines = compared.lines or compared.cv.lines
    if sources := compared.cv.sources(number, lines):
        faults = [fault for source, line in sources if (fault := _mismatch(compared, number, source, line))]
        return min(faults, key=lambda fault: fault.proven) if len(faults) == len(sources) else None
    rival = next((line for line in lines if any(map(number.is_of_a_kind, line.numbers))), None)
    from_ad = any(number.is_of_a_kind(source) for source, _ in compared.ad.sources(number, []))
    is_small = number.value <= SMALL and number.unit in ("count", "times") and not number.first.is_number
    tags = compared.sentence.tags
    if (is_small and not ((rival and compared.lines) or from_ad)) or (from_ad and "can" in tags and "past" not in tags):
        return None
    plain = compared.sentence.is_plain_claim(number.first) and bool(tags & {"self", "own"} or not from_ad)
    proven = plain and (not _is_arguable(compared, number) or (from_ad and number.unit == "count"))
    if from_ad and number.unit != "percent":
        return Fault("from_ad", number.said, proven=proven)
    return Fault("other_number" if rival else "not_in_cv", number.said, rival, proven and not is_small)


def _is_arguable(compared: Comparison, number: Quantity) -> bool:
    """A sum, a rate for another period, a generous "about" or another unit may be fair, which the skeptic can tell."""
    stated = [own for line in compared.lines for own in line.numbers]
    alike = [own.value for own in stated if own.unit == number.unit]
    fair = [*map(sum, combinations(alike, 2)), *(value * periods for value in alike for periods in (4, 12, 52))]
    fair += [value * factor for value in alike for factor in (0.8, 0.9, 1.1, 1.2) if number.bound]
    fair += [own.value for own, _ in compared.cv.sources(number, compared.cv.lines) if number.unit != "count"]
    is_bare = number.unit == "count" and not number.thing and number.value < 30
    is_written = number.unit == "count" and number.first.key in compared.cv.keys  # perhaps in a name: "TOEIC 920"
    in_other_unit = any(own.value == number.value for own in stated) or (number.unit in TIMES and not alike)
    is_estimate = number.bound == "about" and len(stated) > 1  # it may be worked out from them
    return is_bare or is_estimate or in_other_unit or is_written or any(map(number.admits, fair))


def _mismatch(compared: Comparison, number: Quantity, source: Quantity, line: Line) -> Fault | None:
    """The line has the amount. Is it of the same thing, and no less?"""
    at_most = source.bound in ("under", "nearly") and number.bound not in ("under", "nearly", "about")
    if at_most or (number.bound == "over" != source.bound and source.value == number.value):
        return Fault("other_number", number.said, line)
    # The CV counts this very thing with another number: "60 gardens and 3 parks" are not sixty parks.
    noun = meant(number.thing[-1:], "~") if number.unit == "count" and number.value > SMALL else frozenset()
    rivals = [
        own for other in compared.lines for own in other.numbers if noun & meant(own.thing, "~") and own.unit == "count"
    ]
    if rivals and source.thing and not any(number.admits(own.value) for own in rivals):
        return Fault("other_thing", number.said, line, compared.sentence.is_plain_claim(number.first))
    words = [word for word in compared.anchors if "change" not in word.senses]
    related = any(map(line.matter.bears, words))
    ours = meant(number.thing, "things")
    theirs = meant(source.thing if number.unit == "count" else line.words, "things")
    both_people = bool(ours & PEOPLE and theirs & PEOPLE)
    leads = "things:staff" not in theirs and compared.sentence.listed("strength.stronger", label="lead")
    alike = ours & theirs or (both_people and not leads and meant([*number.thing, *source.thing], "neutral"))
    if ours and theirs and not alike and not any(map(Matter(source.thing).bears, number.thing)):
        if not related:
            proven = compared.sentence.is_plain_claim(number.first) and not both_people and number.unit != "money"
            return Fault("other_thing", number.said, line, proven)
        related = number.unit != "count" or number.value <= 2 * SMALL
    # "Snowflake saved 1.8 million" is not borne out by a line on Snowflake and another on the savings.
    tools = compared.sentence.listed("names.products").intersection(compared.sentence.clause(number.first))
    is_mixed = number.unit in ("percent", "money") and not all(map(line.matter.bears, tools))
    # Nor is "halved scrap" by "cut scrap by 24 % and set-up time by half".
    told = [own for own in line.numbers if any(map(Matter(own.thing).bears, number.thing)) and own.unit != "date"]
    is_apart = all(own.first not in line.clause(source.first) and own.unit == "percent" for own in told)
    is_mixed = is_mixed or (number.unit == "percent" and bool(told) and is_apart)
    is_chance = _is_chance(compared, number, source, line) or _leads_others(compared, number, source, line)
    is_foreign = (ours and theirs) or (number.unit != "count" and line not in compared.cited)
    is_foreign = is_foreign and not (related or alike) and any(word.is_ordinary for word in (*words, *number.thing))
    return Fault("other_thing", number.said, line) if is_mixed or is_foreign or is_chance else None


def _is_chance(compared: Comparison, number: Quantity, source: Quantity, line: Line) -> bool:
    """The line happens to have the amount, or to give it by some sum, and has nothing else of the sentence."""
    words = [word for word in compared.anchors if "change" not in word.senses]
    is_large_count = number.unit == "count" and number.value > 12
    is_share = number.unit == "percent" and source.bound != "derived"
    if (
        not (is_large_count or is_share)
        or line in compared.cited
        or any(map(line.matter.bears, (*words, *number.thing)))
    ):
        return False
    is_alike = meant(number.thing, "things") & meant(source.thing, "things")
    is_other = bool(words) and not is_alike and compared.sentence.language == line.language
    return is_other or source.bound == "derived" or number.bound == "several"


def _leads_others(compared: Comparison, number: Quantity, source: Quantity, line: Line) -> bool:
    """Having trained or advised 320 people is not having led them."""
    said = compared.sentence.listed("strength.stronger", label="lead")
    leads = meant(number.thing, "things:staff") and any(abs(word.place - number.first.place) < 4 for word in said)
    leading, mild = (line.listed("strength.stronger", label=label) for label in ("lead", "mild"))
    deeds = [word for word in line.clause(source.first) if word.place < source.first.place and tells(word)]
    deeds = [word for word in deeds if not meant([word], "things:unit", "things:staff", "things:site")]
    return bool(leads and deeds) and not (line.is_heading or leading - mild or deeds[-1] in leading)


def _is_tally(compared: Comparison, number: Quantity) -> bool:
    """It can be counted off the CV: "three languages", "two employers", or the items that a line lists."""
    kinds, cv = meant(number.thing, "things"), compared.cv
    languages = sum(len(line.holds("qualifications.languages")) for line in cv.lines if "things:language" in kinds)
    most = len(cv.jobs) if "things:organisation" in kinds else languages
    lists = [
        len(line.clauses) for line in compared.lines if line.clauses[3:] and not (kinds & PEOPLE or line.is_heading)
    ]
    return number.unit == "count" and (number.value <= most or number.value in lists)
