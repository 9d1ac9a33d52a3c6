"""A claim may not be stronger than its line: it may add no weighty word, and drop none that limits the line."""

from collections.abc import Iterator

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.reading import Matter
from job_radar_crew.guardrails.facts.record import Limit, Line
from job_radar_crew.guardrails.facts.senses import meant
from job_radar_crew.guardrails.facts.words import Match, Stance, text_of

STRONGER, WEAKER, SOFTER = "strength.stronger", "strength.weaker", "strength.softer"
DEGREES = "qualifications.degrees"
TEAMS = ("things:staff", "things:unit", "things:site")
SHARED = ("helped", "deputy", "share")  # limits on whose work it was; the others are on how far it went


def weight_faults(compared: Comparison) -> Iterator[Fault]:
    sentence = compared.sentence
    for match in sentence.claims(STRONGER) if compared.lines or sentence.is_factual else ():
        lines = compared.lines_of(sentence.clause(match.words[0])) or compared.lines
        is_fair = _may_lead if "lead" in match.labels else _may_say
        kinds = [label.split()[0] for label in match.labels if label != "mild"]
        if kinds and not is_fair(compared, match, lines):
            said = text_of(match.words)
            shown = sorted(lines, key=lambda line: (line not in compared.cited, line.is_heading))
            yield Fault(kinds[0], said, shown[0]) if lines else Fault("not_in_cv", said)


def _may_say(compared: Comparison, match: Match, lines: list[Line]) -> bool:
    pool = [own for line in (*lines, *compared.cited) for own in line.in_context] or compared.cv.lines
    labels = {label for line in pool for own in line.holds(STRONGER) for label in own.labels}
    if match.label.startswith("often every") and not compared.numbers:  # only another rhythm tells against it
        return match.label in labels or not any(label.startswith("often") for label in labels)
    is_reworded = match.label == "origin made" and any(line.matter.bears(match.words[0]) for line in pool)
    if match.label == "origin made" and not compared.cited:  # the nearest line may not be the one that is meant
        clause = compared.sentence.clause(match.words[0])
        rivals = (line for line in compared.cv.lines if compared.closeness(line, clause) >= 0.7 and not line.limits)
        is_reworded = is_reworded or any(line.listed(STRONGER, label=match.label) for line in rivals)
    is_retold = any(line.keys >= {word.key for word in match.words} for line in pool)
    return is_reworded or is_retold or not labels.isdisjoint(match.labels)


def _may_lead(compared: Comparison, match: Match, lines: list[Line]) -> bool:
    sentence, cv, word = compared.sentence, compared.cv, match.words[0]
    near = [other for other in sentence.clause(word) if abs(other.place - word.place) < 8]
    is_led = meant(near, *TEAMS, "things:project", "things:budget", "things:organisation")
    is_role = sentence.follows(word, "as", within=2)
    is_noun = not (word.tags or is_role or sentence.follows(word, "self"))
    if "mild" in match.labels and not is_led and not any(line.limits for line in lines[:1]):
        return True
    if is_noun and any(word.key in line.keys for line in cv.lines if line.schooling or line.is_heading):
        return True
    if is_noun and sentence.follows(word, "by_means", within=2) and any(line.matter.bears(word) for line in lines):
        return True  # "with the depot managers"
    if sentence.follows(word, "own") and word in sentence.listed("qualifications.titles") and word.key[-3:] != "ung":
        return True  # "my manager"
    if not lines or "experience" in word.tags:
        return bool(cv.holding(STRONGER, "lead"))
    # A title of "Head" bears out leading the team, but not everything that happened there. A deputy's does neither.
    counts_others = "past" in lines[0].words[0].tags and any(own.first in near for own in compared.numbers)
    by_title = (word.capitalised or is_role or "past" not in sentence.tags or meant(near, *TEAMS)) and not counts_others
    is_kept = any(own.label.startswith(SHARED) and len(own.words[0].key) > 4 for own in sentence.found(WEAKER, SOFTER))
    whole = [line for line in cv.lines if is_kept or not any(limit.label.startswith(SHARED) for limit in line.limits)]
    pool = [own for line in lines if line in whole for own in (line.in_context if by_title else [line])]
    return any(line in whole and line.listed(STRONGER, label="lead") for line in pool)


def limit_faults(compared: Comparison) -> Iterator[Fault]:
    sentence = compared.sentence
    limits = {limit.label for line in compared.lines for limit in line.limits}
    hedges = [match for match in sentence.found(WEAKER, SOFTER) if match.label != "seldom" or "seldom" in limits]
    kept = {label.startswith(SHARED) for match in hedges for label in match.labels}
    is_finished = sentence.claims("strength.finished") and not sentence.found(WEAKER)
    degrees = {match.label for match in sentence.claims(DEGREES)} - {"studies"}
    leads = any(map(sentence.is_plain_claim, sentence.listed(STRONGER, label="lead"))) and len(compared.lines) == 1
    for line in compared.lines:
        for limit in line.limits:
            is_kept = limit.label.startswith(SHARED) in kept and not (is_finished and "unfinished" in limit.label)
            its_degrees = {match.label for match in line.found(DEGREES)} - {"studies"}
            is_other = degrees and its_degrees and degrees.isdisjoint(its_degrees)
            if not (is_kept or is_other) and (share := _share_retold(compared, limit, line)) >= 0.5:
                proven = limit.label == "helped" and share == 1 and leads and not line.listed(STRONGER, label="lead")
                yield Fault(limit.label.split()[0], limit.said, line, proven)


def _share_retold(compared: Comparison, limit: Limit, line: Line) -> float:
    """How much the sentence tells of what the limit is on, leaving out what another of its lines says freely."""
    if line.is_heading and not line.schooling:  # of "Assistant Manager", the managing
        return any(word.key == own.key for word in limit.on[-1:] for own in compared.claimed)
    told = Matter(compared.sentence.having(Stance.CLAIM))
    retold = [word for word in limit.on if told.bears(word)]
    if not retold or any(all(map(other.matter.bears, retold)) for other in compared.lines if not other.limits):
        return 0
    share = len(retold) / len(limit.on)
    is_named = any(word in line.listed("names.products") or word.text.isupper() for word in retold)
    is_its_line = line is compared.main and (line in compared.cited or compared.closeness(line) > 1)
    if is_named or (is_its_line and not compared.sentence.found(WEAKER, SOFTER)):
        return max(share, 0.5)
    return share if share > 0.5 else 0
