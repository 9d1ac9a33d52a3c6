"""A claim may not be stronger than its line: it may add no weighty word, and drop none that limits the line."""

from collections.abc import Iterator

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.reading import Matter, tells
from job_radar_crew.guardrails.facts.record import Limit, Line
from job_radar_crew.guardrails.facts.senses import meant
from job_radar_crew.guardrails.facts.words import Match, Stance, text_of

STRONGER, WEAKER, SOFTER = "strength.stronger", "strength.weaker", "strength.softer"
DEGREES = "qualifications.degrees"
TEAMS = ("things:staff", "things:unit", "things:site")
SHARED = ("helped", "deputy", "share")  # limits on whose work it was; the others are on how far it went


def weight_faults(compared: Comparison) -> Iterator[Fault]:
    sentence = compared.sentence
    for match in sentence.found(STRONGER) if compared.lines or sentence.is_factual else ():
        word, kinds = match.words[-1], [label for label in match.labels if label != "mild"]
        is_told = word.stance in (Stance.CLAIM, Stance.REMARK) or sentence.tags_around(word) >= {"self", "past", "wish"}
        is_level = kinds == ["depth"] and sentence.listed("qualifications.languages") & {*sentence.clause(word)}
        if not (kinds and is_told) or is_level or "job" in word.tags:
            continue
        lines = [line for line in compared.lines if compared.closeness(line, sentence.clause(word))] or compared.lines
        lines = sorted(lines, key=lambda line: (line not in compared.cited, line.is_heading))
        holders = compared.cv.holding(STRONGER, *kinds)
        in_reach = [own for line in (*lines, *compared.cited) for own in line.in_context if own in holders]
        is_fair = _may_lead(compared, match, lines) if "lead" in kinds else in_reach
        limited = any(not _is_kept(compared, limit) for line in lines[:1] for limit in line.limits)
        signs = {"unfair": not is_fair, f"unfair {kinds[0]}": not is_fair, "limited": limited, "in_reach": in_reach}
        signs |= {"role": sentence.follows(word, "as", within=3), "mild": "mild" in match.labels}
        is_its_word = (
            is_fair and lines and lines[0] in holders and (word.key in lines[0].keys or not lines[0].is_heading)
        )
        if limited or not is_its_word:
            fault = Fault(kinds[0].split()[0] if lines else "not_in_cv", text_of(match.words), next(iter(lines), None))
            is_led = sentence.follows(word, "self", within=2) and (compared.numbers or "mild" not in match.labels)
            yield fault if is_led and kinds == ["lead"] and not is_fair else fault.weighed("weighty", word, **signs)


def _may_lead(compared: Comparison, match: Match, lines: list[Line]) -> bool:
    sentence, cv, word = compared.sentence, compared.cv, match.words[0]
    near = [other for other in sentence.clause(word) if abs(other.place - word.place) < 8]
    is_led = meant(near, *TEAMS, "things:project", "things:budget", "things:organisation")
    is_role = sentence.follows(word, "as", within=2)
    is_noun = not (word.tags or is_role or sentence.follows(word, "self"))
    if "mild" in match.labels and not is_led and not any(line.limits for line in lines[:1]):
        return True
    is_other = sentence.follows(word, "by_means", within=2) or sentence.follows(word, "own")  # "with my manager"
    if is_noun and any(word.key in line.keys or (is_other and line.matter.bears(word)) for line in compared.context):
        return True
    if not lines or "experience" in word.tags:
        return bool(cv.holding(STRONGER, "lead"))
    # A title of "Head" bears out leading the team, but not everything that happened there. A deputy's does neither.
    is_deed = tells(lines[0].words[0]) and not meant(lines[0].words[:1], *TEAMS)
    counts_others = is_deed and any(own.first in near for own in compared.numbers)
    by_title = (word.capitalised or is_role or "past" not in sentence.tags or meant(near, *TEAMS)) and not counts_others
    is_kept = any(own.label.startswith(SHARED) and len(own.words[0].key) > 4 for own in sentence.found(WEAKER, SOFTER))
    whole = [line for line in cv.lines if is_kept or not any(limit.label.startswith(SHARED) for limit in line.limits)]
    pool = [own for line in lines if line in whole for own in (line.in_context if by_title else [line])]
    return any(line in whole and line.listed(STRONGER, label="lead") for line in pool)


def limit_faults(compared: Comparison) -> Iterator[Fault]:
    sentence, told = compared.sentence, Matter(compared.sentence.having(Stance.CLAIM))
    degrees = {match.label for match in sentence.claims(DEGREES)} - {"studies"}
    leads = any(map(sentence.is_plain_claim, sentence.listed(STRONGER, label="lead"))) and len(compared.lines) == 1
    for line in compared.lines:
        its_degrees = {match.label for match in line.found(DEGREES)} - {"studies"}
        for limit in {limit.label.split()[0]: limit for limit in line.limits[::-1]}.values():
            retold, kept = [word for word in limit.on if told.bears(word)], _is_kept(compared, limit)
            is_named = any(word in line.listed("names.products") or word.text.isupper() for word in retold)
            is_other = degrees and its_degrees and degrees.isdisjoint(its_degrees)
            is_told = is_named or compared.closeness(line) > 1 or line in (compared.core if retold else compared.cited)
            is_told &= bool(retold) or not (limit.label in ("basic", "seldom") or _is_aside(line, limit))
            if is_other or sentence.listed(WEAKER, label=limit.label) or not is_told:
                continue
            # Another of the sentence's lines may say the same freely.
            is_free = any(all(map(other.matter.bears, retold)) for other in compared.lines if not other.limits)
            dropped = (told.share(limit.on) >= 0.5 or is_named) and not (kept or is_free)
            proven = limit.label == "helped" and dropped and retold == limit.on and leads
            proven = proven and not line.listed(STRONGER, label="lead") and not line.is_heading
            finished = "unfinished" in limit.label and sentence.claims("strength.finished")
            signs: dict[str, object] = {limit.label: True, "finished": finished}
            signs |= {"reworded": Matter(sentence.words).share(limit.words) > 0, "heading": line.is_heading}
            fault = Fault(limit.label.split()[0], text_of(limit.words), line, proven)
            yield fault.weighed("limit", kept=kept, named=is_named, dropped=dropped, **signs)


def _is_aside(line: Line, limit: Limit) -> bool:
    """After a semicolon, as in "Led the team; kept every member", it does not weaken what the line opens with."""
    before = line.words[1 : limit.words[0].place + 1]
    return limit.label.startswith("helped") and any(";" in word.gap for word in before)


def _is_kept(compared: Comparison, limit: Limit) -> bool:
    """The sentence has a hedge of the same sort, in whatever words."""
    sentence = compared.sentence
    labels = [label for one in sentence.found(WEAKER, SOFTER) for label in one.labels if label != "seldom"]
    if "unfinished" in limit.label and sentence.claims("strength.finished") and not sentence.found(WEAKER):
        return False
    return limit.label.startswith(SHARED) in {label.startswith(SHARED) for label in labels}
