"""Works out from the CV's dates whether "seven years of leadership", "since 2019" or "I currently lead" is true."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.document import Post, years_in
from job_radar_crew.guardrails.facts.quantities import LEEWAY, Quantity
from job_radar_crew.guardrails.facts.reading import STRONGER, Reading
from job_radar_crew.guardrails.facts.senses import senses_of
from job_radar_crew.guardrails.facts.words import Clause, Stance, tags_of

ROUNDING = 0.5  # years
GERMAN_PRESENT = re.compile(r"[a-zäöü]+(?:[^t]|eit|wort|alt|wart|rat|eist|est|richt|tret|biet)e")


def duration_fault(compared: Comparison, number: Quantity) -> Fault | None:
    sentence, cv, main = compared.sentence, compared.cv, compared.main
    plain, clause = sentence.is_plain_claim(number.first), number.first.clause
    leads = not sentence.leading().isdisjoint(clause)
    for source, line in cv.sources(number, compared.lines):
        # "15 years in insurance, 8 of them leading" are not fifteen years of leading.
        near = (-2 < word.place - source.first.place < 5 for word in line.leading())
        if (line in compared.lines or not line.post) and (not leads or line.post or any(near)):
            return None
    years = number.value / (12 if number.unit == "month" else 1)
    states_its_time = main and years < 4 and any(own.unit in ("year", "month", "week") for own in main.numbers)
    if main and (states_its_time or (number.bound == "within" and not main.found("numbers.first_year"))):
        is_time_taken = number.bound == "within" or number.first.follows("within")
        return Fault("other_number", number.said, main, plain and is_time_taken)
    least = years * LEEWAY[number.bound][0] if number.bound in LEEWAY else years - min(ROUNDING, years / 4)
    employers = [] if "start" in tags_of(clause[-5:]) else compared.employers_in(clause)
    # A post whose dates were not read leaves a hole, so only the time since the first post is proof.
    fits = any(least <= cv.now - post.start for post in cv.posts)
    for posts, provable in ((cv.posts, plain and not fits), (employers, plain)):
        if posts and least > years_in(posts) + max(post.slack for post in posts) and "ago" not in clause.tags:
            return Fault("duration", number.said, None, provable and least > years_in(posts) + 1, years_in(posts))
    return _too_long(compared, number, least, years) if cv.posts else Fault("not_in_cv", number.said)


def _too_long(compared: Comparison, number: Quantity, least: float, years: float) -> Fault | None:
    """It exceeds the jobs that its citations, its subject or leading point to, or the time since its line's date."""
    cv, clause = compared.cv, number.first.clause
    topic = [word for word in compared.claimed if word in clause]
    having: list[set[Post]] = []
    for word in topic if topic[1:] or compared.numbers[1:] else compared.claimed:
        lines, roots = [line for line in cv.bearing(word) if line.post], senses_of([word], "~")
        spelt_alike = [line for line in lines if roots & senses_of(line.words, "~")]
        having.append({line.post for line in spelt_alike or lines if line.post and line.post in cv.jobs})
    leads = not compared.sentence.leading().isdisjoint(clause)
    groups: dict[str, Iterable[Post | None]] = {"all": cv.jobs, "cited": [line.post for line in compared.cited]}
    groups |= {"subject": chain(*having), "narrowest": chain(*sorted(filter(None, having), key=years_in)[:1])}
    groups |= {"leading": [line.post for line in cv.holding(STRONGER, "lead") if leads]}
    spans = {name: years_in(jobs) for name, some in groups.items() if (jobs := {*cv.jobs}.intersection(some))}
    dated = [own for line in compared.core if compared.closeness(line) and not line.is_heading for own in line.numbers]
    spans |= zip(["date"], (cv.now - own.value for own in dated if own.unit == "date"), strict=False)
    passed = {f"over_{name}": span for name, span in spans.items() if least > span + 0.3 * min(span, 1)}
    signs = {f"fits_{name}": abs(years - span) < 0.8 for name, span in spans.items()} | dict.fromkeys(passed, True)
    fault = Fault("duration", number.said, years=max(passed.values(), default=0))
    return fault.weighed("years", short=years < 3, **signs) if passed else None


def year_fault(compared: Comparison, number: Quantity) -> Fault | None:
    sentence, cv, main, year = compared.sentence, compared.cv, compared.main, number.value
    if year >= int(cv.now) or any(number.first.key in line.keys for line in compared.context):
        is_span = number.first.follows("since", within=2)
        return _too_long(compared, number, cv.now - year - 1, cv.now - year - 0.5) if is_span else None
    plain, begins = sentence.is_plain_claim(number.first), number.first.follows("start", within=4)
    if named := compared.employers_in(number.first.clause):
        fits = any(int(post.start) == year if begins else post.covers(year) for post in named)
        return None if fits else Fault("other_number", number.said, named[0].heading[0], plain and len(named) == 1)
    if number.first.key not in cv.keys and not any(post.covers(year) for post in cv.posts):
        return Fault("not_in_cv", number.said, proven=plain)
    has_date = main and not main.post and any(own.unit == "date" for own in main.numbers)
    is_other = has_date or (main and main.post and begins and year < int(main.post.start))
    return Fault("other_number", number.said, main.in_context[-1]) if main and is_other else None


def ended_faults(compared: Comparison) -> Iterator[Fault]:
    """The sentence tells in the present of what the CV dates in the past."""
    sentence, lines = compared.sentence, compared.cited or compared.lines[:2]
    ended = [post for post in compared.cv.posts if post.end <= compared.cv.now + 1e-6]
    goes_on = "now" in sentence.tags or any(_is_present(sentence, clause) for clause in sentence.clauses)
    for clause in sentence.clauses:
        tags, named = clause.tags, compared.employers_in(clause)
        line = max(lines, key=lambda line: compared.closeness(line, clause), default=None)
        posts = named or ([line.post] if line and line.post and compared.closeness(line, clause) else [])
        is_present = _is_present(sentence, clause) or (line and line.is_heading and "is" in tags)
        is_said = (is_present or goes_on or tags & {"background", "own"}) and ("past" not in tags or "since" in tags)
        if line and posts and {*posts} <= {*ended} and is_said:
            only_now = goes_on and all(own.post in ended for own in lines) and "past" not in sentence.tags
            signs = {"now": "now" in tags, "near": min(compared.closeness(line, clause) / 3, 1.0), "named": named}
            signs |= {"a_time": any(own.unit in ("year", "date") for own in compared.numbers)}
            proven = bool(named) and tags >= {"now", "self"} and "past" not in tags
            fault = Fault("ended", "", posts[0].heading[0], proven)
            yield fault.weighed("ended", present=is_present, only_now=only_now, **signs)


def _is_present(sentence: Reading, clause: Clause) -> bool:
    """The applicant is said to do it now. To know or to bring something is true of the past as well."""
    subjects = [word for word in clause if word.key in ("i", "ich", "je", "j") and word.stance is Stance.CLAIM]
    verbs = [verb for word in subjects for verb in (word.before, word.after)]
    if sentence.language == "de":
        verbs = [word for word in verbs if GERMAN_PRESENT.fullmatch(word.text) and "generic" not in word.tags]
    return bool(verbs) and not clause.tags & {"past", "stative", "experience"}
