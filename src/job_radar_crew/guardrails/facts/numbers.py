"""Holds the numbers of a sentence against the sources: the same amount, in the same unit, of the same thing."""

from collections.abc import Iterator
from itertools import combinations

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.document import Line
from job_radar_crew.guardrails.facts.quantities import PEOPLE, TIMES, Quantity
from job_radar_crew.guardrails.facts.reading import LANGUAGES, PRODUCTS, Topic
from job_radar_crew.guardrails.facts.senses import senses_of
from job_radar_crew.guardrails.facts.times import duration_fault, year_fault
from job_radar_crew.guardrails.facts.words import Stance, text_of

SMALL = 4  # up to here a number word is as often rhetoric or a tally as a claim


def number_faults(compared: Comparison) -> Iterator[Fault | None]:
    sentence = compared.sentence
    for number in compared.numbers:
        tags = number.first.clause.tags
        # Pay, workload and start date come from the profile, which is no source.
        is_term = "terms" in tags and not tags & {"past", "experience"}
        is_figure = number.unit == "count" and number.value in range(11) and senses_of(number.thing[-1:], "figurative")
        is_plan = "past" not in sentence.tags and number.first.follows("ahead")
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
        name, keys = word.before, compared.cv.keys
        if name.text.isupper() and name.key in keys and not any(word.key in key for key in keys):
            yield Fault("not_in_cv", text_of([name, word]))


def _mention_fault(compared: Comparison, number: Quantity) -> Fault | None:
    """A number in a wish or about the employer may come from any source."""
    of_employer = number.first.stance is Stance.EMPLOYER
    if number.unit in (*TIMES, "date", "times") or number.bound or number.value <= (SMALL if of_employer else 10):
        return None
    if not compared.ad.lines or compared.ad.sources(number, compared.ad.lines) or compared.cv.sources(number, []):
        return None
    is_sure = number.value > 10 or any(number.is_of_a_kind(own) for line in compared.ad.lines for own in line.numbers)
    return Fault("not_in_ad" if of_employer else "not_in_cv", number.said, proven=of_employer and is_sure)


def _claim_fault(compared: Comparison, number: Quantity) -> Fault | None:
    lines = compared.lines or compared.cv.lines
    if sources := compared.cv.sources(number, lines):
        sources.sort(key=lambda pair: (pair[1] not in compared.cited, -compared.closeness(pair[1])))
        faults = [fault for source, line in sources if (fault := _mismatch(compared, number, source, line))]
        return min(faults, key=lambda fault: fault.proven) if len(faults) == len(sources) else None
    rival = next((line for line in lines if any(map(number.is_of_a_kind, line.numbers))), None)
    from_ad = any(number.is_of_a_kind(source) for source, _ in compared.ad.sources(number, []))
    is_small = number.value <= SMALL and number.unit in ("count", "times") and not number.first.is_number
    tags = compared.sentence.tags
    if (is_small and not ((rival and compared.lines) or from_ad)) or (from_ad and "can" in tags and "past" not in tags):
        return None
    plain = compared.sentence.is_plain_claim(number.first) and bool(tags & {"self", "own"} or not from_ad)
    proven = plain and (not _is_arguable(compared, number, rival) or (from_ad and number.unit == "count"))
    if from_ad and number.unit != "percent":
        return Fault("from_ad", number.said, proven=proven)
    proven = proven and (number.value > SMALL or number.first.is_number)
    fault = Fault("other_number" if rival else "not_in_cv", number.said, rival, proven)
    is_exact = number.first.is_number and number.thing and not number.bound and (rival or number.unit in TIMES)
    return fault if is_exact else fault.weighed("number", small=is_small, share=number.unit == "percent")


def _is_arguable(compared: Comparison, number: Quantity, rival: Line | None) -> bool:
    """A sum, a rate for another period, a generous "about" or another unit may be fair, which the skeptic can tell."""
    stated = [own for line in compared.lines for own in line.numbers]
    alike = [own.value for own in stated if own.unit == number.unit]
    fair = [*map(sum, combinations(alike, 2)), *(value * periods for value in alike for periods in (4, 12, 52))]
    fair += [abs(one.value - other.value) for one, other in combinations(stated, 2)]
    fair += [value * factor for value in alike for factor in (0.8, 0.9, 1.1, 1.2) if number.bound]
    fair += [own.value for own, _ in compared.cv.sources(number, compared.cv.lines) if number.unit != "count"]
    is_bare = number.unit == "count" and not number.thing and number.value < 30
    is_written = number.unit == "count" and number.first.key in compared.cv.keys  # perhaps in a name: "TOEIC 920"
    in_other_unit = any(own.value == number.value for own in stated) or (number.unit in TIMES and not alike)
    is_worked_out = number.bound == "about" or not (rival or number.first.is_number)
    is_estimate = is_worked_out and len(stated) > (number.unit != "percent")
    return is_bare or is_estimate or in_other_unit or is_written or any(map(number.admits, fair))


def _mismatch(compared: Comparison, number: Quantity, source: Quantity, line: Line) -> Fault | None:
    """The line has the amount. Is it of the same thing, and no less?"""
    sentence, is_count = compared.sentence, number.unit == "count"
    at_most = source.bound in ("under", "nearly") and number.bound not in ("under", "nearly", "about")
    if at_most or (number.bound == "over" != source.bound and source.value == number.value):
        return Fault("other_number", number.said, line).weighed("bound", at_most=at_most)
    # The CV counts this very thing with another number: "60 gardens and 3 parks" are not sixty parks.
    noun = senses_of(number.thing[-1:], "~") if is_count and number.value > SMALL else frozenset()
    rivals = [own for other in compared.lines for own in other.numbers if noun & senses_of(own.thing, "~")]
    is_rivalled = source.thing and {number.admits(own.value) for own in rivals if own.unit == "count"} == {False}
    related = any(line.topic.bears(word) for word in compared.anchors if "change" not in word.senses)
    ours, theirs = senses_of(number.thing, "things"), senses_of(source.thing if is_count else line.words, "things")
    is_other = ours and theirs and not ours & theirs and not Topic(source.thing).share(number.thing)
    is_named = number.value > SMALL and any(word.place > number.first.place for word in number.thing)
    is_apart = (is_named if is_count else not related) and not (ours & PEOPLE and theirs & PEOPLE)
    if is_rivalled or (is_other and is_apart):
        is_sure = is_rivalled or not (related or number.unit == "money" or compared.numbers[1:])
        return Fault("other_thing", number.said, line, bool(is_sure) and sentence.is_plain_claim(number.first))
    # "Halved scrap" is not borne out by "cut scrap by 24 % and set-up time by half".
    told = [own for own in line.numbers if Topic(own.thing).share(number.thing) and own.unit == "percent"]
    if told and number.unit == "percent" and all(own.first not in source.first.clause for own in told):
        return Fault("other_thing", number.said, line)
    # Nor is "Snowflake saved 1.8 million" by a line on Snowflake and another on the savings.
    tools = sentence.listed(PRODUCTS).intersection(number.first.clause)
    signs = {"other": is_other, "mixed": not (is_count or all(map(line.topic.bears, tools)))}
    signs |= {"unrelated": bool(compared.anchors) and not (related or line.topic.share(number.thing))}
    signs |= {"far": number.bound == "over" and source.value > 1.4 * number.value}
    signs |= {} if source.bound == "derived" else _left_out(compared, number, source, line)
    fault = Fault("scope" if signs.get("part") else "other_thing", number.said, line)
    return fault.weighed("amount", small=number.value <= SMALL, **signs) if any(signs.values()) else None


def _left_out(compared: Comparison, number: Quantity, source: Quantity, line: Line) -> dict[str, bool]:
    """What the line's other numbers take away: "seven trials, two of them in the High Court", "from 22 to 31 %"."""
    untold = [own for own in line.numbers if not any(one.agrees_with(own) for one in compared.numbers)]
    ends = [own for own in untold if own.unit == source.unit and (own.thing == source.thing or own.unit != "count")]
    parts = [own for own in untold if (own.value < source.value or own.unit == "percent") and own.unit != "date"]
    apart = [word for own in untold for word in own.first.clause if word not in source.first.clause]
    is_part, is_told = bool(parts and line.found("numbers.part")), Topic(apart).share(compared.claimed) > 0
    is_end = number.first.before.key in ("to", "auf", "a") or compared.numbers[1:]
    return {"part": is_part and (is_told or not apart), "one_end": bool(ends and not is_end)}


def _is_tally(compared: Comparison, number: Quantity) -> bool:
    """It can be counted off the CV: "three languages", "two employers", or the items that a line lists."""
    kinds, cv = senses_of(number.thing, "things"), compared.cv
    languages = sum(len(line.holds(LANGUAGES)) for line in cv.lines if "things:language" in kinds)
    most = len(cv.jobs) if "things:organisation" in kinds else languages
    lists = [len(own.clauses) for own in compared.lines if own.clauses[3:] and not (kinds & PEOPLE or own.is_heading)]
    return number.unit == "count" and (number.value <= most or number.value in lists)
