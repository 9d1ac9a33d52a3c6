"""Which application a mail is about, judged by what it says. The sender decides nothing by itself."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from job_radar_crew.language.employers import CONJUNCTIONS, is_general, read_employer, same_employer
from job_radar_crew.language.lists import vocabulary, whole_words
from job_radar_crew.language.places import gazetteer
from job_radar_crew.language.titles import neutral_words, read_title
from job_radar_crew.language.words import words
from job_radar_crew.store.applications import Effort

READ_CHARACTERS = 20_000
WORD = re.compile(r"[^\W_]+")
LINK = re.compile(r"https?://\S+|www\.\S+")
MAILBOX = re.compile(r"(?<!\S)[^\s@]+@\S+")
INFLECTION = "[nrsm]?"  # "bei der Deutschen Bahn"
MOST_OF_A_TITLE = 0.6
CHOICES = 4


class Standing(IntEnum):
    SEEN = 0  # a job that the radar knows; the mail must name its title too
    WRITTEN = 1  # a job with a letter
    CLOSED = 2
    OPEN = 3


class Naming(IntEnum):
    NONE = 0
    FAINT = 1  # by one word of it, in lower case or only in an address; counts together with the title
    SHORT = 2  # "Helvetra" for "Helvetra Versicherungen AG"
    FULL = 3


class Candidate(NamedTuple):
    effort: Effort
    standing: Standing


class Fit(NamedTuple):
    effort: Effort
    standing: Standing
    naming: Naming
    position: int
    title: float  # its length when it stands there whole, below 1 when in part, else 0


class MailText:
    """A mail's words, searchable for names however they are spaced, hyphenated or accented."""

    def __init__(self, text: str, sender: str) -> None:
        text = LINK.sub(
            " . ", whole_words("employer_names.asides").sub(" . ", unicodedata.normalize("NFC", text[:READ_CHARACTERS]))
        )
        self._addresses = "".join(words(" ".join([sender, *MAILBOX.findall(text)])))
        self._text = MAILBOX.sub(" . ", text)
        self._found = [word for word in WORD.finditer(self._text) if word[0].lower() not in CONJUNCTIONS]
        self._words = [_compact(word[0]) for word in self._found]
        self._joined = "".join(self._words)
        self._word_at = {offset: at for at, offset in enumerate(accumulate(map(len, self._words), initial=0))}
        roles = [word for word in neutral_words(self._text) if word not in vocabulary("identity.title_fillers")]
        self._roles, self._role_words = "".join(roles), set(roles)

    def may_name(self, company: str) -> bool:
        """A quick first look, for thousands of jobs."""
        employer = read_employer(company)
        starts = filter(None, (*map(_compact, employer.words[:1]), employer.initials))
        return any(start in self._joined or start in self._addresses for start in starts)

    def naming(self, effort: Effort) -> tuple[Naming, int]:
        """How plainly the employer is named, and at which word."""
        company, employer = effort.company, read_employer(effort.company)
        if not employer.key:
            return Naming.NONE, 0
        own = [_compact(word) for word in employer.words]
        short = (
            {_compact(name) for name in (*employer.short_forms, employer.initials)}
            - vocabulary("employer_names.everyday")
            - {""}
        )
        places = self._places([_compact(company), INFLECTION.join(own) + "s?"])
        for first, last in places:
            if last > first or self._is_name(first, company):
                return Naming.FULL, first
        for first, last in self._places(short):
            if self._is_name(first, company) and not self._goes_on(last):
                return Naming.SHORT, first
        general = vocabulary("identity.common_names") | vocabulary("employer_names.everyday") | set(words(effort.title))
        parts = [word for word in own if len(word) > 1 and word not in general and word not in gazetteer()]
        faint = (
            places
            or any(name in self._addresses for name in {"".join(own), *short} if len(name) > 2)
            or any(self._is_name(at, company) and self._stands_alone(at) for at, _ in self._places(parts))
        )
        return (Naming.FAINT if faint else Naming.NONE), len(self._words)

    def title_fit(self, effort: Effort) -> float:
        title = read_title(effort.title, effort.company, effort.address)
        if not title.words:
            return 0
        share = sum(word in self._role_words for word in title.words) / len(title.words)
        if title.text in self._roles and (share == 1 or len(title.words) > 1):
            return len(title.text)
        return 0.9 * share if share >= MOST_OF_A_TITLE else 0

    def _places(self, patterns: Iterable[str]) -> list[tuple[int, int]]:
        """The first and last word of each mention."""
        hits = (hit for pattern in patterns for hit in re.finditer(pattern, self._joined))
        whole = (hit for hit in hits if hit.start() in self._word_at and hit.end() in self._word_at)
        return sorted((self._word_at[hit.start()], self._word_at[hit.end()] - 1) for hit in whole)

    def _is_name(self, at: int, company: str) -> bool:
        """One word is a name unless it is in lower case or a town after its postcode."""
        after_postcode = at > 0 and re.fullmatch(r"\d{4,5}", self._words[at - 1]) and self._is_next_to(at - 1)
        return not after_postcode and (not self._found[at][0].islower() or company[:1].islower())

    def _goes_on(self, at: int) -> bool:
        """Whether the name continues as another's: "Bergland Spital" is not "Bergland Bahnen"."""
        if not self._is_next_to(at) or not self._found[at + 1][0][0].isupper():
            return False
        following = self._words[at + 1]
        return following not in vocabulary("employer_names.after_a_name") and not is_general(following)

    def _stands_alone(self, at: int) -> bool:
        """The "Versicherungen" in another insurer's name does not."""
        follows_name = at > 0 and self._is_next_to(at - 1) and self._found[at - 1][0][0].isupper()
        return not self._goes_on(at) and (
            not follows_name or self._words[at - 1] in vocabulary("employer_names.before_a_name")
        )

    def _is_next_to(self, at: int) -> bool:
        return at + 1 < len(self._found) and self._text[self._found[at].end() : self._found[at + 1].start()] == " "


def best_matches(mail: MailText, candidates: list[Candidate]) -> list[Effort]:
    """Usually one. Several when the mail names an employer but not which of the roles there."""
    fits = [fit for candidate in candidates if (fit := _fit(mail, candidate))]
    if not fits:
        return []
    # The first employer named wins a tie: portals list other jobs below their confirmation.
    leader = max(fits, key=lambda fit: (fit.title >= 1, fit.standing > Standing.SEEN, fit.naming, -fit.position))
    there = [fit for fit in fits if _is_same_mention(fit, leader)]
    best = max((fit.title, fit.standing) for fit in there)
    return [fit.effort for fit in there if (fit.title, fit.standing) == best][:CHOICES]


def _fit(mail: MailText, candidate: Candidate) -> Fit | None:
    naming, position = mail.naming(candidate.effort)
    if naming is Naming.NONE:
        return None
    title = mail.title_fit(candidate.effort)
    if title < 1 and (naming is Naming.FAINT or candidate.standing is Standing.SEEN):
        return None
    return Fit(candidate.effort, candidate.standing, naming, position, title)


def _is_same_mention(one: Fit, other: Fit) -> bool:
    """A short name may stand for several sister companies."""
    sisters = one.naming is other.naming is Naming.SHORT and one.position == other.position
    return sisters or same_employer(one.effort.company, other.effort.company)


def _compact(name: str) -> str:
    return "".join(WORD.findall(" ".join(words(name))))
