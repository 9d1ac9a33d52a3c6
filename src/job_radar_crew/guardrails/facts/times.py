"""Works out from the CV's dates whether "seven years of leadership", "since 2019" or "I currently lead" is true."""

import re
from collections.abc import Iterator

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.quantities import LEEWAY, Quantity
from job_radar_crew.guardrails.facts.reading import Reading, tags_of
from job_radar_crew.guardrails.facts.record import Post, years_in
from job_radar_crew.guardrails.facts.words import Word

ROUNDING = 0.5  # years
GERMAN_PRESENT = re.compile(r"[a-zäöü]+(?:[^t]|eit|wort|alt|wart|rat)e")


def duration_fault(compared: Comparison, number: Quantity) -> Fault | None:
    sentence, cv, main = compared.sentence, compared.cv, compared.main
    plain, clause = sentence.is_plain_claim(number.first), sentence.clause(number.first)
    topic = [word for word in compared.claimed if word in clause]
    leads = len(topic) < 5 and not sentence.listed("strength.stronger", label="lead").isdisjoint(topic)
    for source, line in cv.sources(number, compared.lines):
        # "15 years in insurance, 8 of them leading" are not fifteen years of leading.
        near = (-2 < word.place - source.first.place < 5 for word in line.listed("strength.stronger", label="lead"))
        if (line in compared.lines or not line.post) and (not leads or any(near)):
            return None
    years = number.value / (12 if number.unit == "month" else 1)
    states_its_time = main and years < 4 and any(own.unit in ("year", "month", "week") for own in main.numbers)
    if main and (states_its_time or (number.bound == "within" and not main.found("numbers.first_year"))):
        is_time_taken = number.bound == "within" or sentence.follows(number.first, "within")
        return Fault("other_number", number.said, main, plain and is_time_taken)
    least = years * LEEWAY[number.bound][0] if number.bound in LEEWAY else years - min(ROUNDING, years / 4)
    employers = [] if "start" in tags_of(clause[-5:]) else compared.employers_in(clause)
    # A post whose dates were not read leaves a hole, so only the time since the first post is proof.
    fits = any(least <= cv.now - post.start for post in cv.posts)
    for posts, provable in (
        (cv.posts, plain and not fits),
        (employers, plain),
        (_posts_about(compared, topic, leads), False),
    ):
        if posts and least > years_in(posts) + max(post.slack for post in posts) and "ago" not in tags_of(clause):
            return Fault("duration", number.said, None, provable and least > years_in(posts) + 1, years_in(posts))
    return None if cv.posts else Fault("not_in_cv", number.said)


def _posts_about(compared: Comparison, topic: list[Word], leads: bool) -> list[Post]:
    """The jobs that count towards the years: the fewest that the citations, the subject or leading point to."""
    cv = compared.cv
    dated = [lines for lines in map(cv.bearing, topic) if all(line.post or line.schooling for line in lines)]
    subject = [line for lines in dated for line in lines]
    is_narrow = any(line.is_heading for line in subject) or (len(topic) < 4 and any(word.capitalised for word in topic))
    if len(cited := {line.post for line in compared.cited} & {*cv.jobs}) > 1 and not leads:
        return [job for job in cv.jobs if job in cited]
    holders = (compared.cited, subject * is_narrow, cv.holding("strength.stronger", "lead") * leads)
    posts = [[job for job in cv.jobs if any(line.post is job for line in lines)] for lines in holders]
    if len(compared.numbers) == 1 and "earlier" not in compared.sentence.tags:
        posts.append(compared.named_posts)
    return min(filter(None, posts), key=years_in, default=cv.jobs)


def year_fault(compared: Comparison, number: Quantity) -> Fault | None:
    sentence, cv, main, year = compared.sentence, compared.cv, compared.main, number.value
    if year >= int(cv.now) or any(number.first.key in own.keys for line in compared.lines for own in line.in_context):
        return None
    plain, begins = sentence.is_plain_claim(number.first), sentence.follows(number.first, "start", within=4)
    if named := compared.employers_in(sentence.clause(number.first)):
        fits = any(int(post.start) == year if begins else post.covers(year) for post in named)
        return None if fits else Fault("other_number", number.said, named[0].heading[0], plain and len(named) == 1)
    if number.first.key not in cv.keys and not any(post.covers(year) for post in cv.posts):
        return Fault("not_in_cv", number.said, proven=plain)
    if main and (
        begins and year < int(main.post.start) if main.post else any(own.unit == "date" for own in main.numbers)
    ):
        return Fault("other_number", number.said, main.in_context[-1])
    return None


def ended_faults(compared: Comparison) -> Iterator[Fault]:
    """The sentence tells in the present of what the CV dates in the past."""
    for clause in compared.sentence.clauses:
        tags, named, lines = tags_of(clause), compared.employers_in(clause), compared.lines_of(clause)[:2]
        posts = named or [line.post for line in lines if line.post and not line.schooling]
        says_now = "now" in tags and "past" not in tags and bool(tags & {"self", "own", "background"})
        holds_title = "is" in tags and "past" not in tags and any(line.is_heading for line in lines[:1])
        is_now = says_now or holds_title or (named and "since" in tags) or _is_present(compared.sentence, clause)
        if is_now and posts and all(post.end < compared.cv.now - 1 / 24 for post in posts):
            yield Fault("ended", line=posts[0].heading[0], proven=bool(named) and says_now and "self" in tags)


def _is_present(sentence: Reading, clause: list[Word]) -> bool:
    """The applicant is said to do it now. To know or to bring something is true of the past as well."""
    subjects = [word.place for word in clause if word.key in ("i", "ich", "je", "j")]
    verbs = [sentence.at(place + side) for place in subjects for side in (-1, 1)]
    if sentence.language == "de":
        verbs = [word for word in verbs if GERMAN_PRESENT.fullmatch(word.text) and "generic" not in word.tags]
    return bool(verbs) and not tags_of(clause) & {"past", "stative", "experience"}
