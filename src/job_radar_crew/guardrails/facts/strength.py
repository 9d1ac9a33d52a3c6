"""A claim may not be stronger than its line: it may add no weighty word, and drop no caveat of the line."""

from collections.abc import Iterator
from itertools import chain

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.document import Caveat, Line
from job_radar_crew.guardrails.facts.reading import DEGREES, LANGUAGES, PRODUCTS, SOFTER, STRONGER, WEAKER, Topic
from job_radar_crew.guardrails.facts.senses import senses_of
from job_radar_crew.guardrails.facts.words import Occurrence, Stance, text_of

TEAMS = ("things:staff", "things:unit", "things:site")
SHARED = ("helped", "deputy", "share")  # caveats on whose work it was; the others are on how far it went


def weight_faults(compared: Comparison) -> Iterator[Fault]:
    sentence = compared.sentence
    for match in sentence.found(STRONGER) if compared.lines or sentence.is_factual else ():
        word, kinds = match.words[-1], [label for label in match.labels if label != "mild"]
        is_told = word.stance in (Stance.CLAIM, Stance.REMARK) or word.clause.tags >= {"self", "past", "wish"}
        is_level = kinds == ["depth"] and sentence.listed(LANGUAGES) & {*word.clause}
        if not (kinds and is_told) or is_level or "job" in word.tags:
            continue
        lines = [line for line in compared.lines if compared.closeness(line, word.clause)] or compared.lines
        lines = sorted(lines, key=lambda line: (line not in compared.cited, line.is_heading))
        holders = compared.cv.holding(STRONGER, *kinds)
        in_reach = [own for line in (*lines, *compared.cited) for own in line.in_context if own in holders]
        is_fair = _may_lead(compared, match, lines) if "lead" in kinds else in_reach
        limited = any(not _is_kept(compared, caveat) for line in lines[:1] for caveat in line.caveats)
        signs = {"unfair": not is_fair, f"unfair {kinds[0]}": not is_fair, "limited": limited, "in_reach": in_reach}
        signs |= {"role": word.follows("as", within=3), "mild": "mild" in match.labels}
        is_its_word = (
            is_fair and lines and lines[0] in holders and (word.key in lines[0].keys or not lines[0].is_heading)
        )
        if limited or not is_its_word:
            fault = Fault(kinds[0].split()[0] if lines else "not_in_cv", text_of(match.words), next(iter(lines), None))
            is_led = word.follows("self", within=2) and (compared.numbers or "mild" not in match.labels)
            yield fault if is_led and kinds == ["lead"] and not is_fair else fault.weighed("weighty", word, **signs)


def _may_lead(compared: Comparison, match: Occurrence, lines: list[Line]) -> bool:
    sentence, cv, word = compared.sentence, compared.cv, match.first
    near = [other for other in word.clause if abs(other.place - word.place) < 8]
    is_led = senses_of(near, *TEAMS, "things:project", "things:budget", "things:organisation")
    is_role = word.follows("as", within=2)
    is_noun = not (word.tags or is_role or word.follows("self"))
    if "mild" in match.labels and not is_led and not any(line.caveats for line in lines[:1]):
        return True
    is_other = word.follows("by_means", within=2) or word.follows("own")  # "with my manager"
    if is_noun and any(word.key in line.keys or (is_other and line.topic.bears(word)) for line in compared.context):
        return True
    if not lines or "experience" in word.tags:
        return bool(cv.holding(STRONGER, "lead"))
    # A title of "Head" bears out leading the team, but not everything that happened there. A deputy's does neither.
    is_deed = lines[0].words[0].is_checkable and not senses_of(lines[0].words[:1], *TEAMS)
    counts_others = is_deed and any(own.first in near for own in compared.numbers)
    is_post = word.capitalised or is_role or "past" not in sentence.tags or senses_of(near, *TEAMS)
    is_kept = any(own.label.startswith(SHARED) and len(own.first.key) > 4 for own in sentence.found(WEAKER, SOFTER))
    whole = {line for line in compared.context if is_kept or not any(one.kind in SHARED for one in line.caveats)}
    pool = (line.in_context if is_post and not counts_others else [line] for line in lines if line in whole)
    return any(line.leading() for line in whole.intersection(chain(*pool)))


def caveat_faults(compared: Comparison) -> Iterator[Fault]:
    sentence, told = compared.sentence, Topic(compared.sentence.having(Stance.CLAIM))
    degrees = {match.label for match in sentence.claims(DEGREES)} - {"studies"}
    leads = any(map(sentence.is_plain_claim, sentence.leading())) and len(compared.lines) == 1
    for line in compared.lines:
        its_degrees = {match.label for match in line.found(DEGREES)} - {"studies"}
        for caveat in {caveat.kind: caveat for caveat in line.caveats[::-1]}.values():
            retold, kept = [word for word in caveat.on if told.bears(word)], _is_kept(compared, caveat)
            is_named = any(word in line.listed(PRODUCTS) or word.text.isupper() for word in retold)
            is_other = degrees and its_degrees and degrees.isdisjoint(its_degrees)
            is_told = is_named or compared.closeness(line) > 1 or line in (compared.core if retold else compared.cited)
            is_told &= bool(retold) or not (caveat.label in ("basic", "seldom") or _is_aside(line, caveat))
            if is_other or sentence.listed(WEAKER, label=caveat.label) or not is_told:
                continue
            # Another of the sentence's lines may say the same freely.
            is_free = any(all(map(other.topic.bears, retold)) for other in compared.lines if not other.caveats)
            dropped = (told.share(caveat.on) >= 0.5 or is_named) and not (kept or is_free)
            proven = caveat.label == "helped" and dropped and retold == caveat.on and leads
            proven = proven and not line.leading() and not line.is_heading
            finished = "unfinished" in caveat.label and sentence.claims("strength.finished")
            signs: dict[str, object] = {caveat.label: True, "finished": finished}
            signs |= {"reworded": Topic(sentence.words).share(caveat.words) > 0, "heading": line.is_heading}
            fault = Fault(caveat.kind, text_of(caveat.words), line, proven)
            yield fault.weighed("limit", kept=kept, named=is_named, dropped=dropped, **signs)


def _is_aside(line: Line, caveat: Caveat) -> bool:
    """After a semicolon, as in "Led the team; kept every member", it does not weaken what the line opens with."""
    before = line.words[1 : caveat.words[0].place + 1]
    return caveat.kind == "helped" and any(";" in word.gap for word in before)


def _is_kept(compared: Comparison, caveat: Caveat) -> bool:
    """The sentence has a hedge of the same sort, in whatever words."""
    sentence = compared.sentence
    labels = [label for one in sentence.found(WEAKER, SOFTER) for label in one.labels if label != "seldom"]
    if "unfinished" in caveat.label and sentence.claims("strength.finished") and not sentence.found(WEAKER):
        return False
    return (caveat.kind in SHARED) in {label.startswith(SHARED) for label in labels}
