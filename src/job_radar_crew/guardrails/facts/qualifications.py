"""Degrees, certificates, job titles and languages."""

from collections.abc import Iterator
from itertools import takewhile

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.reading import DEGREES, LANGUAGES, PRODUCTS, WEAKER, Reading
from job_radar_crew.guardrails.facts.senses import senses_of
from job_radar_crew.guardrails.facts.words import NO_WORD, Occurrence, Stance, Word, text_of
from job_radar_crew.language.places import gazetteer
from job_radar_crew.language.tables import table

VAGUE = {"studies", "apprenticeship", "honours", "trainer"}  # a CV may say these in many ways
LEVELS = "qualifications.levels"
NEAR = 5  # words between a language and its level


def qualification_faults(compared: Comparison) -> Iterator[Fault | None]:
    sentence, cv = compared.sentence, compared.cv
    for name in (DEGREES, "qualifications.licences", "qualifications.titles"):
        for match in sentence.claims(name):
            before, after = match.first.before, match.words[-1].after
            of_others = before.is_number or (after.follows_closely and senses_of([after], "things:learner"))
            # Having reported to the CFO makes nobody one.
            is_own = "titles" not in name or before.place < 0 or match.first.follows("as", within=2)
            if is_own and not of_others and match.labels not in (["other"], ["manager"]):
                yield _held_fault(compared, name, match)
    proofs = ("qualifications.certificate", "qualifications.licences")
    certified = [line for line in cv.lines if line.schooling or line.found(*proofs)]
    for match in sentence.claims("qualifications.certificate"):
        subject = [word for word in _around(match) if word.is_checkable and word not in match.words]
        # Whoever lists PMP holds it, while listing SAP makes nobody certified.
        tools = [word for word in subject if word in sentence.listed(PRODUCTS)]
        is_listed = not tools and any(word.text.isupper() and word.key in cv.keys for word in subject)
        is_listed = is_listed or match.first in sentence.listed(DEGREES, "qualifications.licences")
        is_held = any(line.topic.bears(word) for word in tools or subject for line in certified)
        if subject and not is_listed and not is_held:
            fault = Fault("no_certificate", (tools or subject)[0].text, proven=bool(tools) and not certified)
            yield fault if tools or sentence.claims("strength.finished") else fault.weighed("certificate", subject[0])
    held = [word.text for line in cv.lines for word in _grades(line)]
    for word in _grades(sentence):
        if held and word.text > max(held) and word.stance is Stance.CLAIM:
            yield Fault("not_in_cv", text_of([word.before, word]), proven=sentence.is_plain_claim(word))


def _grades(reading: Reading) -> list[Word]:
    """The 3 of "Level 3"."""
    return [word for word in reading.words if word.is_number and len(word.text) == 1 and word.follows("level")]


def _held_fault(compared: Comparison, name: str, match: Occurrence) -> Fault | None:
    sentence, cv = compared.sentence, compared.cv
    label = min(match.labels, key=lambda label: label in (*VAGUE, "manager"))
    wider = [other for other, covered in table("facts/qualifications")["covers"].items() if label in covered.split()]
    lines, is_degree = cv.holding(name, label, *wider), name.endswith("degrees")
    plain = sentence.is_plain_claim(match.words[-1]) and label not in VAGUE
    lines = lines or [line for line in cv.lines if line.schooling and is_degree and label in VAGUE]
    has_studied = cv.holding(name, label, *wider) or cv.holding("qualifications.universities")
    if label == "studies" and not has_studied and match.first.gap != "-":  # an "HTL-Absolvent" went to a school
        return Fault("not_in_cv", text_of(match.words))
    if not lines:
        is_unlisted = any(line.schooling for line in cv.lines) and not cv.holding(name)  # it may be this very degree
        reworded = is_unlisted if is_degree else all(cv.bearing(word) for word in match.words if word.has_content)
        # "Meisterprüfung" may be what the CV's "Meisterkurs" ends in.
        reworded = reworded or any(line.schooling for word in match.words if word.key[9:] for line in cv.bearing(word))
        return Fault("not_in_cv", text_of(match.words), proven=plain and not reworded)
    subjects = [word for word in _around(match) if is_degree and senses_of([word], "subjects")]
    others = [line for line in cv.holding(name) if is_degree and label not in VAGUE and line not in lines]
    towns = [word for word in match.first.clause if word.key in gazetteer()]
    subjects += [word for word in towns if {*cv.bearing(word)} & {*others}]
    has_subject = any(senses_of(line.words, "subjects") for line in lines)
    if subjects and has_subject and not any(line.topic.bears(word) for word in subjects for line in lines):
        return Fault("other_subject", subjects[0].text, lines[0], plain)
    after = match.words[-1].after
    named = after.after if after.key in ("in", "im", "der", "en", "de", "d") else NO_WORD
    named = match.first.before if match.first.key == "studiert" else named
    if is_degree and named.is_checkable and not cv.bearing(named):
        return Fault("other_subject", named.text, lines[0])
    return None


def _around(match: Occurrence) -> list[Word]:
    first, last = match.first.place - 2, match.words[-1].place + 3
    return [word for word in match.first.clause if first <= word.place <= last and "past" not in word.tags]


def language_faults(compared: Comparison) -> Iterator[Fault]:
    sentence, cv = compared.sentence, compared.cv
    for match in sentence.found(LANGUAGES):
        word, level = match.first, _level(sentence, match.first, 0)
        is_own = sentence.tags & {"self", "own"} and "gain" not in sentence.tags
        is_offered = level and is_own and word.stance is not Stance.DENIAL
        if not (_is_spoken(sentence, word) and (sentence.may_be_claim(word) or is_offered)):
            continue
        held = {line: _level(line, own, 1) for line in cv.lines for own in line.listed(LANGUAGES, label=match.label)}
        if not held and match.label not in (cv.language, sentence.language):
            yield Fault("not_in_cv", word.text, proven=sentence.is_plain_claim(word))
        # To work in a language, with no word of how well, takes B2.
        elif 0 < (best := max(held.values(), default=0)) < (level or 4 * (not sentence.found(WEAKER))):
            proven = level > best and sentence.is_plain_claim(word)
            yield Fault("level", word.text, max(held, key=held.__getitem__), proven)


def _is_spoken(sentence: Reading, word: Word) -> bool:
    """Unlike "the French market"."""
    before, after = word.before, word.after
    is_listed = before.key in ("auf", "in", "en") or before.tags & {"link", "own"} or "," in word.gap
    has_cue = not sentence.listed("qualifications.speech", LEVELS).isdisjoint(word.clause)
    return has_cue or bool(is_listed and not (after.has_content and after.follows_closely))


def _level(reading: Reading, word: Word, side: int) -> int:
    """Side 0 is the least that the language's level claims, side 1 the most that it grants. No level is 0."""
    clause = word.clause
    after = takewhile(reading.listed(LANGUAGES).isdisjoint, reading.clauses[reading.clauses.index(clause) + 1 :][:2])
    near = [*clause, *(own for other in after if len(other) < 4 for own in other)]  # "German (fluent, B2)"
    levels = [match for match in reading.found(LEVELS) if abs(match.first.place - word.place) <= NEAR]
    own = [match for match in levels if match.first in near]
    if not own and "link" in clause[0].tags and len(clause) < 4 and "self" in reading.tags:
        own = [match for match in levels if match.first.place < word.place]  # "fluent in German and French"
    own.sort(key=lambda match: (len(match.first.text) > 2, abs(match.first.place - word.place)))  # B2 first
    return int(own[0].label.split()[side]) if own else 0
