"""Tells, word by word, whether a sentence claims something for the applicant, speaks of the employer, or neither."""

import re
from itertools import groupby, takewhile

from job_radar_crew.guardrails.facts.dictionary import is_word
from job_radar_crew.guardrails.facts.reading import JOINTS, Clause, Reading, Stance, is_content
from job_radar_crew.guardrails.facts.vocabulary import grammar, is_in, language_of
from job_radar_crew.guardrails.facts.words import Lexicon, words_of

PAUSE = re.compile(r"[,;:()!?]|\s[–—-]\s|—")
FULL_PAUSE = re.compile(r"[;!?]")
REACH = 9  # how many words a possessive or a "without" governs at most


def read(text: str, language: str = "en", employer: Lexicon[str] | None = None, after_claim: bool = False) -> Reading:
    """`language` decides when the words do not; `after_claim` says that the text before was about the applicant."""
    words = words_of(text)
    reading = Reading(words, language_of(words, language))
    _tag(reading, employer)
    clauses = _clauses(reading)
    for clause in clauses:
        clause.stance = _stated_stance(clause)
    if _opens_with_a_prospect(reading):
        clauses[0].stance = Stance.WISH
    _inherit(clauses, Stance.CLAIM if after_claim and _tells_of_the_past(clauses) else Stance.NEUTRAL)
    if clauses and clauses[0].tags >= {"you", "asks"} and _only_affirms(clauses[-1]):
        for asked in takewhile(lambda clause: clause.stance is Stance.EMPLOYER, clauses):
            asked.stance = Stance.CLAIM
    carried = None
    for clause in clauses:
        stances = _word_stances(clause, carried)
        in_list = clause.words[-1].capitalised and ("yours" in clause.tags or carried is stances[-1])
        carried = stances[-1] if in_list or stances[-1] is not clause.stance else None
        reading.clause_at += [clause] * len(stances)
        reading.stance_at += stances
    return reading


def _opens_with_a_prospect(reading: Reading) -> bool:
    """Its subject is an infinitive, with nothing to say that it is done: "Diriger 14 magasins est un défi"."""
    if reading.language != "fr" or not reading.words or reading.tags & {"past", "use", "experience", "own"}:
        return False
    first = reading.words[0]
    return first.key.endswith(("er", "ir")) and not first.key.endswith("ier") and is_word(first.text, "fr")


def _only_affirms(clause: Clause) -> bool:
    """It claims what was named before and nothing else: "You ask for an MBA, and I have one"."""
    adds = any(not word.tags or word.tags & {"own", "experience"} for word in clause.words)
    return clause.stance is Stance.CLAIM and "self" in clause.tags and not adds


def _tells_of_the_past(clauses: list[Clause]) -> bool:
    """Neither "whoever has built 900 homes" nor "a firm that has built 900 homes" tells of the applicant's."""
    anyone = len(clauses) > 1 and is_in("numbers.one", clauses[0].words[0]) and "past" not in clauses[0].tags
    if anyone and clauses[1].joined_by("relative", "refers", "sub"):
        return False
    told = frozenset().union(*(clause.tags for clause in clauses if not clause.joined_by("sub", "relative")))
    verbs = {word.key for clause in clauses for word in clause.words if "past" in word.tags}
    if "past" not in told or "yours" in told:
        return False
    # A German perfect ends in its participle; without one, "hat" tells what somebody has.
    return not (verbs <= {"hat", "haben"} and clauses[-1].words[-1].capitalised)


def _tag(reading: Reading, employer: Lexicon[str] | None) -> None:
    words, lexicon = reading.words, grammar(reading.language)
    for match in lexicon.find(words):
        for position in range(match.start, match.end):
            word, tags = words[position], set(match.labels)
            if tags == {"generic"} and position and word.capitalised and words[position - 1].key in ("at", "chez"):
                continue  # "chez Total"
            alone = lexicon.at([word], 0)
            if alone and "self" in alone.labels:
                tags.add("self")
            if "not_past" in tags or (position and (word.capitalised or _is_attribute(reading, position))):
                tags.discard("past")
            if reading.preceded_by(match.start, "past", within=2) and match.end > match.start + 1:
                tags.discard("you")  # "I held this post" is not about the one advertised
            if position > match.start:
                tags -= JOINTS
            word.tags = frozenset(tags & {"idiom", "use"} if "idiom" in tags else tags)
    for name in employer.find(words) if employer else ():
        words[name.start].tags = frozenset({"yours"})


def _is_attribute(reading: Reading, position: int) -> bool:
    """As in "a shared goal" and "it takes skilled hands", where the participle tells of nothing past."""
    before = reading.words[position - 1]
    return reading.language == "en" and (before.key in ("a", "an", "the", "your") or "asks" in before.tags)


def _clauses(reading: Reading) -> list[Clause]:
    clauses: list[Clause] = []
    has_subject = has_substance = False
    for position, word in enumerate(reading.words):
        subject = bool(word.tags & {"self", "you"}) and not reading.tags_at(position - 1) & {"self", "you"}
        # German puts commas around its clauses and may name the subject late; the others begin a clause with it.
        new_subject = subject and has_subject and reading.language != "de"
        # Its "aber" and "jedoch" may stand in the middle of one.
        joint = word.tags & (JOINTS - {"contrast"} if reading.language == "de" else JOINTS)
        if not clauses or (has_substance and (PAUSE.search(word.gap) or joint or new_subject)):
            clauses.append(Clause(position, [], reading.language))
            has_subject = has_substance = False
        clauses[-1].words.append(word)
        has_subject = has_subject or subject or bool(word.tags & {"wish", "yours"})
        has_substance = has_substance or not word.tags & JOINTS
    return clauses


def _stated_stance(clause: Clause) -> Stance | None:
    """The stance that the clause shows by itself. A fragment, such as an item of a list, has none."""
    tags = clause.tags
    if "you" in tags and "self" not in tags:
        return Stance.EMPLOYER
    if "not" in tags:
        return Stance.DENIAL
    if "self" not in tags and ("yours" in clause.opening or ("yours" in tags and "own" in clause.words[-1].tags)):
        return Stance.EMPLOYER
    if ("wish" in tags and not _looks_back(clause)) or ("wish_unless_past" in tags and not tags >= {"self", "past"}):
        return Stance.WISH
    if "self" in tags and clause.language == "en" and _is_comment(clause):
        return Stance.NEUTRAL
    if tags & {"self", "own"} or ("me" in tags and tags & {"past", "use", "experience"}):
        return Stance.CLAIM
    if clause.joined_by("sub") and "past" not in tags and clause.words[0].key != "that":
        return Stance.NEUTRAL  # it has a subject of its own: "Dass 900 Betriebe darauf setzen, ..."
    if clause.joined_by("sub", "relative") and "past" not in tags and _has_indefinite_subject(clause):
        return Stance.NEUTRAL  # "the care that a budget of $20M demands"
    if ";" in clause.words[0].gap and len(clause.words) > 4 and not tags & {"past", "use", "experience"}:
        return Stance.NEUTRAL  # a statement of its own
    own_verb = (
        "copula" in tags - clause.opening and not tags & {"use", "experience"} and not clause.joined_by("relative")
    )
    return Stance.NEUTRAL if own_verb else None


def _has_indefinite_subject(clause: Clause) -> bool:
    return any(is_in("numbers.one", word) for word in clause.words[1:2])


def _is_comment(clause: Clause) -> bool:
    """The applicant only remarks on something: "Serving 900 shops is a task I respect"."""
    before_self = takewhile(lambda word: "self" not in word.tags, clause.words)
    return any("copula" in word.tags for word in before_self) and not clause.tags & {"use", "past", "worked", "own"}


def _looks_back(clause: Clause) -> bool:
    """The applicant reports a deed before any word of wishing: "I built a tool for learning"."""
    for before, word, after in zip(clause.words, clause.words[1:], clause.words[2:], strict=False):
        if "wish" in before.tags | word.tags | after.tags:
            return False
        if "self" in before.tags and "past" in word.tags and clause.language == "en" and is_content(word):
            return word.key not in ("was", "were", "had", "have")
    return False


def _inherit(clauses: list[Clause], default: Stance) -> None:
    """Gives each fragment the stance of the clause that it belongs to."""
    runs = [list(run) for _, run in groupby(clauses, lambda clause: clause.stance is None)]
    for number, run in enumerate(runs):
        if run[0].stance:
            continue
        before = runs[number - 1][-1] if number else None
        later = runs[number + 1] if number + 1 < len(runs) else []
        after = next((clause for clause in later if not _is_aside(clause)), later[0] if later else None)
        if before and _is_aside(before) and len(runs[number - 1]) > 1 and before.language == "de":
            before = runs[number - 1][-2]
        stance = before.stance if before else after.stance if after and not _stands_alone([*run, after]) else default
        for position, clause in enumerate(run):
            if "background" in clause.opening and after and not before:
                # "As a nurse, I ..." against "As a leader in glass, you ..."
                stance = (
                    Stance.CLAIM
                    if after.tags & {"self", "own", "me"} and "yours" not in after.opening
                    else after.stance
                )
            elif after and _leads_into(clause, after) and position == len(run) - 1:
                stance = after.stance
            elif before and _turns_to_a_claim(clause, before, stance):
                stance = Stance.CLAIM
            clause.stance = stance


def _stands_alone(clauses: list[Clause]) -> bool:
    """A comma with "and" or "but" ends a full statement, unless it ends a list of single words."""
    return len(clauses[0].words) > 3 and any(
        clause.joined_by("link", "contrast") and "," in clause.words[0].gap for clause in clauses[1:]
    )


def _is_aside(clause: Clause) -> bool:
    return clause.joined_by("relative", "refers") and clause.stance is Stance.EMPLOYER


def _leads_into(fragment: Clause, after: Clause) -> bool:
    """As "Snowflake" does in "Python kenne ich, Snowflake und Kafka noch nicht"."""
    listed = (
        after.joined_by("link")
        and "," not in after.words[0].gap
        and not after.opening
        and not fragment.joined_by("link")
    )
    return listed or bool(FULL_PAUSE.search(fragment.words[0].gap) and not FULL_PAUSE.search(after.words[0].gap))


def _turns_to_a_claim(fragment: Clause, before: Clause, stance: Stance | None) -> bool:
    if stance is Stance.DENIAL and fragment.joined_by("contrast"):
        return True
    resumes = fragment.joined_by("link", "contrast") and fragment.opening & {"past", "use"}
    return bool(
        "self" in before.tags and ("background" in fragment.opening or (resumes and "past" in fragment.opening))
    )


def _word_stances(clause: Clause, carried: Stance | None) -> list[Stance]:
    """A possessive or a "without" overrules the clause for the words that it governs."""
    base = clause.stance or Stance.NEUTRAL
    if base is Stance.DENIAL:
        return _denial_stances(clause)
    if base is Stance.CLAIM and "meets" in clause.tags:
        return [base] * len(clause.words)  # to meet "your requirement" is to claim it
    if base is Stance.WISH and "gain" in clause.tags and not clause.tags & {"experience", "with", "background"}:
        return [base] * len(clause.words)  # "I plan to complete my MBA"
    first = next((word for word in clause.words if not word.tags & JOINTS), clause.words[0])
    goes_on = (
        (first.capitalised or first.is_number)
        and not first.tags
        and (clause.joined_by("link") or not clause.tags & {"self", "you"})
    )
    scope, left = (carried, REACH) if goes_on else (None, 0)
    if "background" in clause.opening and base is Stance.WISH:
        scope, left = Stance.CLAIM, 2 * REACH
    stances, spoke = [], False
    for word in clause.words:
        spoke = spoke or "self" in word.tags
        if (
            word.tags & {"self", "you", "wish", "wish_unless_past"}
            or left <= 0
            or ("towards" in word.tags and scope is not Stance.EMPLOYER)
        ):
            scope = None
        if scope is Stance.DENIAL and "at" in word.tags and "with" not in word.tags:
            scope = None
        if scope is Stance.EMPLOYER and base is Stance.CLAIM and spoke and word.tags & {"with", "past", "use"}:
            scope = None
        for tag, stance in (("own", Stance.CLAIM), ("yours", Stance.EMPLOYER), ("no", Stance.DENIAL)):
            if tag in word.tags:
                scope, left = stance, REACH
        left -= 1
        stances.append(scope or base)
    return _with_offered_experience(clause, stances) if base is Stance.WISH or "self" in clause.tags else stances


def _denial_stances(clause: Clause) -> list[Stance]:
    """What is told before the "not" still stands: "In my 12 years at Acme I never missed a deadline"."""
    stances, scope = [], Stance.CLAIM if clause.opening >= {"background", "as"} else Stance.DENIAL
    negated = False
    for word, following in zip(clause.words, [*clause.words[1:], clause.words[-1]], strict=True):
        negated = (negated or "not" in word.tags) and not ("own" in word.tags and following.is_number)
        if negated or word.tags & {"self", "experience", "with"}:
            scope = Stance.DENIAL
        elif "own" in word.tags:
            scope = Stance.CLAIM
        elif "yours" in word.tags:
            scope = Stance.EMPLOYER
        stances.append(scope)
    return stances


def _with_offered_experience(clause: Clause, stances: list[Stance]) -> list[Stance]:
    """Experience that is offered is claimed, however politely: "I would bring ten years of SAP experience"."""
    if "gain" in clause.tags or not clause.tags & {"self", "own"}:
        return stances
    for position, word in enumerate(clause.words):
        if "experience" in word.tags and stances[position] is Stance.WISH:
            for near in range(max(0, position - 5), min(len(stances), position + 5)):
                if near > position and clause.words[near].tags & {"towards", "yours", "wish"}:
                    break
                if stances[near] is Stance.WISH:
                    stances[near] = Stance.CLAIM
    return stances
