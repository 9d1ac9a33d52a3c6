"""A sentence or source line taken apart: its words, its clauses, and which words claim something for the applicant."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from job_radar_crew.guardrails.facts.senses import give_senses, inner_roots, senses_of
from job_radar_crew.guardrails.facts.words import Clause, Occurrence, Stance, Word, lexicon, plain, tags_of, words_of

# The word lists that several checks use.
PRODUCTS, DEGREES, LANGUAGES = "names.products", "qualifications.degrees", "qualifications.languages"
STRONGER, WEAKER, SOFTER = "strength.stronger", "strength.weaker", "strength.softer"

PAUSE = re.compile(r"[,;:()!?]|\s[–—-]\s|—")
JOINTS = {"contrast", "link", "sub"}
SCOPES = {"own": Stance.CLAIM, "yours": Stance.EMPLOYER, "no": Stance.DENIAL, "towards": Stance.WISH}
ALREADY = ("already", "part", "bereits", "schon", "teil", "deja", "partie")  # "Audits are already part of my job"
REACH = 8  # how many words one of these governs at most


class Reading:
    """A word's tags are the lists of `data/facts/en.yaml`, `de.yaml` or `fr.yaml` that hold it, such as "past"."""

    def __init__(self, text: str, language: str, mentions: Sequence[tuple[list[str], str]] = (), cited: bool = False):
        """`mentions` are the job's names, as keys with a tag. `cited` says that it cites the applicant's lines."""
        self.text, self.language = plain(text), language
        self.words = words_of(self.text)
        self._found: dict[str, list[Occurrence]] = {}
        self._tag(mentions)
        give_senses(self.words, language)
        self.tags = tags_of(self.words)
        self._is_own = cited or (bool(self.tags & {"own", "me"}) and not self.tags & {"you", "yours", "wish"})
        self.is_factual = self._is_own or bool(self.tags & {"past", "use", "experience"})
        self.clauses = self._clauses()
        self._set_stances(cited)

    def found(self, *names: str) -> list[Occurrence]:
        """Where the text has entries of these word lists."""
        for name in set(names) - self._found.keys():
            self._found[name] = list(lexicon(name).find(self.text, self.words))
        return [match for name in names for match in self._found[name]]

    def claims(self, name: str) -> list[Occurrence]:
        claimed = (match for match in self.found(name) if match.words[-1].stance is Stance.CLAIM)
        return [match for match in claimed if "job" not in match.first.tags]

    def listed(self, *names: str, label: str = "") -> set[Word]:
        return {word for match in self.found(*names) if not label or label in match.labels for word in match.words}

    def leading(self) -> set[Word]:
        """Its words for leading, such as "managed" or "Head"."""
        return self.listed(STRONGER, label="lead")

    def having(self, stance: Stance) -> list[Word]:
        return [word for word in self.words if word.stance is stance]

    def checkable(self, *stances: Stance) -> list[Word]:
        return [word for word in self.words if word.stance in stances and word.is_checkable]

    def is_plain_claim(self, word: Word) -> bool:
        """Beyond doubt the applicant says it of themselves. Only then can a fault be proven."""
        clause, tags = word.clause, word.clause.tags
        # "After seven years at Acme, I ..."
        leads_in = "background" in clause[0].tags and clause is self.clauses[0] and "self" in self.tags
        if tags & {"self", "own"} or tags >= {"me", "use"} or (leads_in and "you" not in tags):
            return word.stance is Stance.CLAIM
        goes_on = "past" in tags or (len(clause) < 5 and self.tags & {"self", "own"} and ";" not in clause[0].gap)
        to_the_end = all(other.stance is Stance.CLAIM for other in self.words[word.place :])
        return bool(goes_on) and to_the_end and not tags & {"copula", "sub"}

    def may_be_claim(self, word: Word) -> bool:
        """Enough for a doubt: "SAP has been with me for years" has no "I", and speaks of nobody else."""
        is_personal = self.tags & {"self", "own", "me"} and not self.tags & {"you", "yours", "wish"}
        return word.stance is Stance.CLAIM or (word.stance is Stance.REMARK and bool(is_personal))

    def _tag(self, mentions: Sequence[tuple[list[str], str]]) -> None:
        for match in self.found(self.language):
            for word in match.words:
                tags = set(match.labels) - (set() if word is match.first else JOINTS) or {"generic"}
                tags |= {"self"} if word.key in ("i", "ich", "je", "j") else set()
                is_attribute = word.before.key in ("a", "an", "the", "your") and self.language == "en"
                if "not_past" in tags or is_attribute or (word.place and word.capitalised):
                    tags.discard("past")
                word.tags = frozenset(tags & {"idiom", "use"} if "idiom" in tags else tags)
        for keys, tag in mentions:
            for word in (word for word in self.words if word.key == keys[0] and (word.capitalised or keys[1:])):
                run = self.words[word.place : word.place + len(keys)]
                is_used = word.follows("use", within=2) and word in self.listed("names.products")
                for own in run if [own.key for own in run] == keys and not is_used else ():
                    own.tags = frozenset({tag})

    def _clauses(self) -> list[Clause]:
        """German puts commas around its clauses and may name the subject late; the others begin a clause with it."""
        clauses: list[Clause] = []
        for word in self.words:
            last = clauses[-1][-30:] if clauses else []
            is_subject = word.tags & {"self", "you"} and not word.before.tags & {"self", "you"}
            turns = "contrast" in word.tags or (is_subject and tags_of(last) & {"self", "you", "wish", "yours"})
            begins = (turns and self.language != "de") or word.tags & {"link", "sub"} or PAUSE.search(word.gap)
            if not clauses or (begins and not all(own.tags & JOINTS for own in last)):
                clauses.append(Clause())
            clauses[-1].append(word)
            word.clause = clauses[-1]
        return clauses

    def _set_stances(self, cited: bool) -> None:
        """A clause that shows no stance, such as an item of a list, goes with the one before it, or else the next."""
        shown = [_stance_of(clause, self.language, cited) for clause in self.clauses]
        is_told = (self._is_own or self.tags & {"past", "experience"}) and "yours" not in self.tags
        stance = next(filter(None, shown), Stance.CLAIM if is_told else Stance.REMARK)
        if shown[-2:] == [None, Stance.DENIAL] and len(self.clauses[-2]) == 1 and "link" in self.clauses[-1][0].tags:
            shown[-2] = Stance.DENIAL  # "Python kenne ich, Odoo und SAP noch nicht"
        if shown[:1] == [Stance.EMPLOYER] and shown[-1] is Stance.CLAIM and len(self.clauses[-1]) < 5:
            # "You ask for an MBA, and I have one."
            says_more = any(word.has_content and not word.tags for word in self.clauses[-1])
            shown = shown if says_more else [Stance.CLAIM] * len(shown)
        opens = self.language != "de" and not tags_of(self.words[:1]) - {"past"}
        is_own = "self" in self.tags and (cited or opens) and not self.clauses[0].tags & {"yours", "job", "sub"}
        if is_own and shown[:2] == [None, Stance.WISH]:
            shown[0] = Stance.CLAIM  # "Diplômée en 2026, je souhaite ..."
        scope: Stance | None = None
        for clause, own in zip(self.clauses, shown, strict=True):
            opening = tags_of(clause[:2])
            turns = stance is Stance.DENIAL and ("contrast" in opening or ("link" not in opening and len(clause) > 4))
            lists_own = ":" in clause[0].gap and "own" in self.words[0].tags  # "My tools fit well: SQL and dbt"
            if own or turns or lists_own or (cited and opening >= {"link", "past"}):
                stance, scope = own or Stance.CLAIM, None
            is_background = "background" in opening and not clause.tags & {"self", "you", "yours"}
            if is_background and "self" in self.tags and stance is not Stance.DENIAL:
                scope = Stance.CLAIM  # "As a nurse, I would like to ..."
            scope = _spread(clause, stance, scope)


def _stance_of(clause: Clause, language: str, cited: bool) -> Stance | None:
    tags = clause.tags
    if "you" in tags and "self" not in tags:
        return Stance.EMPLOYER
    if "not" in tags:
        return Stance.DENIAL
    if "yours" in tags_of(clause[:3]) and not tags & {"self", "own", "me", "wish"}:
        return Stance.EMPLOYER
    first = next((word.tags for word in clause if word.tags & {"wish", "past"} and word.key not in ("was", "have")), ())
    looks_back = language == "en" and "self" in tags and "wish" not in first  # "I built a tool for learning"
    promises = "wish_unless_past" in tags or tags >= {"can", "yours"}
    if ("wish" in tags and not looks_back) or (promises and not tags >= {"self", "past"}):
        return Stance.WISH
    lead_in = tags_of(takewhile(lambda word: not word.tags & {"self", "own", "me"}, clause))
    is_habit = "own" in tags and "self" not in tags and any(word.key in ALREADY for word in clause)
    if "copula" in lead_in and len(clause) > 4 and not (cited or tags & {"use", "worked", "experience"} or is_habit):
        return Stance.REMARK  # "Serving 900 shops is a task I respect"
    return Stance.CLAIM if tags & {"self", "own"} or ("me" in tags and tags & {"past", "use", "experience"}) else None


def _spread(clause: Clause, stance: Stance, scope: Stance | None) -> Stance | None:
    """A possessive or a "without" overrules the clause for the words that it governs, also through a list of names."""
    tags, left = clause.tags, REACH
    # "I would bring my SAP skills" claims them, and "I will finish my MBA" does not.
    overruled = stance is not Stance.DENIAL and not (stance is Stance.WISH and "gain" in tags)
    offered = [word.place for word in clause if "experience" in word.tags and stance is Stance.WISH and "self" in tags]
    for word in clause:
        is_deed = scope is Stance.EMPLOYER and word.tags & {"past", "use"} and "self" in tags
        ends = is_deed or word.tags & {"self", "you", "wish", "wish_unless_past"}
        scope, left = None if ends or left <= 0 else scope, left - 1
        for tag in sorted(word.tags & SCOPES.keys()) if overruled else ():
            scope, left = SCOPES[tag], REACH - 1
        is_offered = overruled and any(abs(place - word.place) < 4 for place in offered)
        word.stance = scope or (Stance.CLAIM if is_offered else stance)
    return scope if clause[-1].capitalised else None


class Topic:
    """What some words are about, to ask whether they bear out another word."""

    def __init__(self, words: Iterable[Word]) -> None:
        content = [word for word in words if word.has_content or word.capitalised]
        self._senses = senses_of(content, "=", "~", "subjects")
        self._with_parts = self._senses.union(*map(inner_roots, content))

    def bears(self, word: Word) -> bool:
        return not (word.senses.isdisjoint(self._with_parts) and inner_roots(word).isdisjoint(self._senses))

    def share(self, words: Sequence[Word]) -> float:
        return sum(map(self.bears, words)) / max(len(words), 1)
