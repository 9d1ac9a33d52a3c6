"""Which application a mail is about, judged by what it says. The sender decides nothing by itself."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from job_radar_crew.identity import employer_key
from job_radar_crew.store.applications import Effort
from job_radar_crew.tables import table

READ_CHARACTERS = 20_000
WORD = re.compile(r"[^\W_]+")
ADDRESS = re.compile(r"https?://\S+|www\.\S+|(?<!\S)\S+@\S+")
TITLE_EXTRAS = re.compile(
    r"\([^()]*\)|\d+\s*%?\s*(?:[-–]|bis|to|à)\s*\d+\s*%|\d+\s*%|\b[mwfhdx](?:\s*/\s*[mwfhdx])+\b|(?<=\w)[:*/_·]-?(?:in|e)\b",
    re.IGNORECASE,
)
JOINERS = {"and", "und", "et"}  # "&" is no word, so these are none either
PART_OF_TITLE = 0.6
CHOICES = 4


class Standing(IntEnum):
    SEEN = 0  # a job that the radar knows; the mail must name its title too
    WRITTEN = 1  # a job with a letter
    CLOSED = 2
    OPEN = 3


class Naming(IntEnum):
    NONE = 0
    FAINT = 1  # only in the sender, an address or lower case; counts together with the title
    SHORT = 2  # "Helvetra" for "Helvetra Versicherungen AG"
    FULL = 3


@dataclass(frozen=True)
class Candidate:
    effort: Effort
    standing: Standing


class Fit(NamedTuple):
    candidate: Candidate
    naming: Naming
    position: int
    title: float  # the number of its words when it stands there whole, a fraction when in part, else 0


class Wording:
    """A mail's words, searchable for names however they are spaced, hyphenated or accented."""

    def __init__(self, text: str, sender: str) -> None:
        text = _asides().sub(" . ", unicodedata.normalize("NFC", text[:READ_CHARACTERS]))
        self.addresses = "".join(fold(" ".join([sender, *(a for a in ADDRESS.findall(text) if "@" in a)])))
        self.text = ADDRESS.sub(" . ", text)
        self.found = [word for word in WORD.finditer(self.text) if word[0].casefold() not in JOINERS]
        self.words = ["".join(fold(word[0])) for word in self.found]
        self.joined = "".join(self.words)
        self.starts = {offset: n for n, offset in enumerate(accumulate(map(len, self.words), initial=0))}
        self.role_words = f" {' '.join(title_words(self.text, keep_brackets=True))} "

    def may_name(self, company: str) -> bool:
        """A quick first look, for thousands of jobs."""
        words = fold(company)
        telling = [word for word in words if word not in _common()] or words[:1]
        return any(word in self.joined or word in self.addresses for word in telling)

    def naming(self, company: str) -> tuple[Naming, int]:
        """How plainly the employer is named, and at which word."""
        own = fold(company)
        names = {"".join(own), "".join(fold(employer_key(company)))} - {""}
        places = sorted(place for name in names for place in self._places(name))
        for first, last in places:
            if last > first or self._is_name(first, company):
                return Naming.FULL, first
        short = self._short_names(company, own)
        for first, last in sorted(place for name in short for place in self._places(name)):
            if self._is_name(first, company) and not self._goes_on(last, own):
                return Naming.SHORT, first
        faint = places or any(name in self.addresses for name in names | short if len(name) > 2)
        return (Naming.FAINT if faint else Naming.NONE), len(self.words)

    def title_fit(self, title: str) -> float:
        words = title_words(title)
        if words and f" {' '.join(words)} " in self.role_words:
            return len(words)
        share = sum(f" {word} " in self.role_words for word in words) / (len(words) + 0.01)
        return share if share >= PART_OF_TITLE else 0

    def _places(self, name: str) -> Iterator[tuple[int, int]]:
        for hit in re.finditer(re.escape(name), self.joined):
            if hit.start() in self.starts and hit.end() in self.starts:
                yield self.starts[hit.start()], self.starts[hit.end()] - 1

    def _is_name(self, at: int, company: str) -> bool:
        """One word is a name unless it is in lower case or a town after its postcode."""
        after_postcode = at > 0 and re.fullmatch(r"\d{4,5}", self.words[at - 1])
        return not after_postcode and (not self.found[at][0].islower() or company[:1].islower())

    def _goes_on(self, at: int, own: list[str]) -> bool:
        """Whether the name continues as another's: "Bergland Spital" is not "Bergland Bahnen"."""
        if at + 1 == len(self.found) or self.text[self.found[at].end() : self.found[at + 1].start()] != " ":
            return False
        harmless = [*own, *fold(" ".join(table("employer_names")["after_a_name"]))]
        return self.found[at + 1][0][0].isupper() and self.words[at + 1] not in harmless

    @staticmethod
    def _short_names(company: str, own: list[str]) -> set[str]:
        names = {word.lower() for word in WORD.findall(company) if word.isupper() and len(word) > 2}
        names = set() if company.isupper() else names
        if own and len(own[0]) > 3:
            names.add(own[0])
        if len(own) > 2 and not _common().issuperset(own[:2]):
            names.add(own[0] + own[1])
        return names - _common()


def best_matches(wording: Wording, candidates: list[Candidate]) -> list[Effort]:
    """Usually one. Several when the mail names an employer but not which of the roles there."""
    fits = [fit for candidate in candidates if (fit := _fit(wording, candidate))]
    if not fits:
        return []
    # The first employer named wins a tie: portals list other jobs below their confirmation.
    leader = max(
        fits, key=lambda fit: (fit.title >= 1, fit.naming, fit.candidate.standing > Standing.SEEN, -fit.position)
    )
    employer = employer_key(leader.candidate.effort.company)
    there = [fit for fit in fits if employer_key(fit.candidate.effort.company) == employer]
    best = max((fit.title, fit.candidate.standing) for fit in there)
    return [fit.candidate.effort for fit in there if (fit.title, fit.candidate.standing) == best][:CHOICES]


def fold(text: str) -> list[str]:
    """Words without case or accents; Müller, Mueller and Muller come out the same."""
    plain = text.casefold()
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return [word for word in WORD.findall(re.sub(r"(?<=[aou])e", "", plain)) if word not in JOINERS]


def title_words(text: str, keep_brackets: bool = False) -> list[str]:
    bare = TITLE_EXTRAS.sub(" ", text.replace("(", " ") if keep_brackets else text)
    return [word.removesuffix("in") if len(word) > 5 else word for word in fold(bare)]


def _fit(wording: Wording, candidate: Candidate) -> Fit | None:
    naming, position = wording.naming(candidate.effort.company)
    if naming is Naming.NONE:
        return None
    title = wording.title_fit(candidate.effort.title)
    if title < 1 and (naming is Naming.FAINT or candidate.standing is Standing.SEEN):
        return None
    return Fit(candidate, naming, position, title)


@cache
def _common() -> frozenset[str]:
    return frozenset(fold(" ".join(table("employer_names")["common"])))


@cache
def _asides() -> re.Pattern[str]:
    return re.compile("|".join(rf"\b(?:{aside})\b" for aside in table("employer_names")["asides"]), re.IGNORECASE)
