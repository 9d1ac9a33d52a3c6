"""Which application a mail is about, judged by what it says. The sender decides nothing by itself."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from job_radar_crew.language.employers import CONJUNCTIONS, is_general, read_employer, same_employer
from job_radar_crew.language.lists import vocabulary, whole_words
from job_radar_crew.language.places import gazetteer
from job_radar_crew.language.text import fold
from job_radar_crew.language.titles import neutral_words, read_title
from job_radar_crew.language.words import words
from job_radar_crew.sources.mail.replies import names_occupation
from job_radar_crew.sources.mail.senders import Sender
from job_radar_crew.store.applications import Effort

READ_CHARACTERS = 20_000
WORD = re.compile(r"[^\W_]+")
LINK = re.compile(r"https?://\S+|www\.\S+")
MAILBOX = re.compile(r"(?<!\S)[^\s@]+@\S+")
INFLECTION = "[nrsm]?"  # "bei der Deutschen Bahn"
MOST_OF_A_TITLE = 0.6
ADDRESS_WORDS, ADDRESS_LETTERS = 40, 200
LONGEST_NAME = 8  # words
CHOICES = 6
CLUE_LETTERS = 24
WITHOUT_ENDINGS = str.maketrans("", "", "nrsm")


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
    title: float = 0  # how well the title of its job fits, which may be worded otherwise


class Mention(NamedTuple):
    """How a mail names a candidate."""

    candidate: Candidate
    naming: Naming
    position: int
    has_title: bool


class Choices(NamedTuple):
    efforts: list[Effort]  # the likeliest first
    sure: bool


class MailText:
    """A mail's words, searchable for names however they are spaced, hyphenated or accented."""

    def __init__(self, subject: str, body: str, sender: str) -> None:
        text = unicodedata.normalize("NFC", f"{subject}\n{body}"[:READ_CHARACTERS])
        text = LINK.sub(" . ", whole_words("employer_names.asides").sub(" . ", text))
        self._address_words = words(" ".join([sender, *MAILBOX.findall(text)]))[:ADDRESS_WORDS]
        self._addresses = "".join(self._address_words)
        self._text = MAILBOX.sub(" . ", text)
        self._found = [word for word in WORD.finditer(self._text) if word[0].lower() not in CONJUNCTIONS]
        self._words = [_compact(word[0]) for word in self._found]
        self._joined = "".join(self._words)
        self._word_at = {offset: at for at, offset in enumerate(accumulate(map(len, self._words), initial=0))}
        roles = [word for word in neutral_words(self._text) if word not in vocabulary("identity.title_fillers")]
        self._roles, self._role_words = "".join(roles), set(roles)

    def clues(self) -> set[str]:
        """Keys for a quick first look. If the mail names an employer in any way, one is among `clues_to` it."""
        found = set()
        plain = [word.translate(WITHOUT_ENDINGS) for word in self._words]
        for at in range(len(plain)):
            found |= {name[:CLUE_LETTERS] for name in accumulate(plain[at : at + LONGEST_NAME])}
        address = self._addresses.translate(WITHOUT_ENDINGS)[:ADDRESS_LETTERS]
        return found | {address[at : at + size] for at in range(len(address)) for size in range(1, CLUE_LETTERS + 1)}

    def names_a_role(self) -> bool:
        subject, _, body = fold(self._text).partition("\n")
        return names_occupation(subject, body)

    def is_sent_by(self, company: str) -> bool:
        names = {_compact(read_employer(company).key), *_short_names(company)} - vocabulary("employer_names.everyday")
        return any(name in (self._addresses if len(name) > 4 else self._address_words) for name in names)

    def naming(self, effort: Effort) -> tuple[Naming, int]:
        """How plainly the employer is named, and at which word."""
        company, employer = effort.company, read_employer(effort.company)
        if not employer.key:
            return Naming.NONE, 0
        own, short = [_compact(word) for word in employer.words], _short_names(company)
        places = self._places([_compact(company), INFLECTION.join(own) + "s?"])
        for first, last in places:
            if last > first or self._is_name(first, company):
                return Naming.FULL, first
        for first, last in self._places(short):
            if self._is_name(first, company) and not self._goes_on(last):
                return Naming.SHORT, first
        parts = _telling(own) - set(words(effort.title))
        faint = (
            places
            or any(name in self._addresses for name in {"".join(own), *short} if len(name) > 2)
            or any(self._is_name(at, company) and self._stands_alone(at) for at, _ in self._places(parts))
        )
        return (Naming.FAINT if faint else Naming.NONE), len(self._words)

    def title_fit(self, effort: Effort) -> float:
        """The title's length if it stands there whole, below 1 if in part, else 0."""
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


@lru_cache(maxsize=8192)
def clues_to(company: str) -> set[str]:
    """The employer's names, without the letters that German adds to them."""
    employer = read_employer(company)
    own = [_compact(word) for word in employer.words]
    names = {_compact(company), "".join(own), "".join(own[:LONGEST_NAME]), *_telling(own)}
    names |= {_compact(name) for name in (*employer.short_forms, employer.initials)}
    return {name.translate(WITHOUT_ENDINGS)[:CLUE_LETTERS] for name in names if name}


def is_address_of(company: str, sender: Sender) -> bool:
    """The employer's name is a whole part of the domain or, at a private mail service, the mailbox."""
    employer = read_employer(company)
    names = {_compact(employer.key), employer.initials} - {""}
    if sender.is_private:  # there, "Müller" for Müller Bau may be any Müller
        return _compact(sender.mailbox) in names
    return any(_compact(part) in names | _short_names(company) for part in sender.host.split(".")[:-1])


def at_named_employer(mail: MailText, candidates: list[Candidate]) -> list[Candidate]:
    """The candidates at the employer that the mail is about."""
    mentions = [mention for candidate in candidates if (mention := _mention(mail, candidate))]
    if not mentions:
        return []
    # The first employer named wins a tie: portals list other jobs below their confirmation.
    best = max(mentions, key=lambda it: (it.has_title, it.candidate.standing > Standing.SEEN, it.naming, -it.position))
    there = [one for one in candidates if same_employer(one.effort.company, best.candidate.effort.company)]
    # A short name may stand for several sister companies.
    named = [
        it.candidate
        for it in mentions
        if it.candidate in there or (it.naming is best.naming is Naming.SHORT and it.position == best.position)
    ]
    return named + [one for one in there if one.standing is Standing.OPEN and one not in named]


def choices(mail: MailText, there: list[Candidate]) -> Choices:
    """Which of the candidates at one employer the mail may be about. In doubt the user gets them all."""
    if not there:
        return Choices([], sure=False)
    fits = [(max(mail.title_fit(one.effort), one.title), one.effort.method == "written", one.standing) for one in there]
    best = max(fits)
    leaders = [one for one, fit in zip(there, fits, strict=True) if fit == best]
    # Only an application on record whose role stands in the mail rules out other roles. Nothing rules out a call.
    is_named = best[0] >= 1 and best[1] and best[2] >= Standing.CLOSED
    rivals = [
        one
        for one in there
        if one.standing is Standing.OPEN and one not in leaders and not (is_named and one.effort.method == "written")
    ]
    efforts = sorted((one.effort for one in leaders + rivals), key=lambda effort: effort.method != "written")
    first = efforts[0]
    is_other_role = bool(first.title) and not best[0] and mail.names_a_role()
    return Choices(efforts[:CHOICES], len(efforts) == 1 and first.method == "written" and not is_other_role)


def _telling(name: list[str]) -> set[str]:
    general = vocabulary("identity.common_names") | vocabulary("employer_names.everyday")
    return {word for word in name if len(word) > 1 and word not in general and word not in gazetteer()}


def _short_names(company: str) -> set[str]:
    """Its initials and the beginnings that can stand for it, unless they are everyday words."""
    employer = read_employer(company)
    return set(map(_compact, (*employer.short_forms, employer.initials))) - vocabulary("employer_names.everyday") - {""}


def _mention(mail: MailText, candidate: Candidate) -> Mention | None:
    naming, position = mail.naming(candidate.effort)
    if naming is Naming.NONE:
        return None
    has_title = mail.title_fit(candidate.effort) >= 1
    needs_title = naming is Naming.FAINT or candidate.standing is Standing.SEEN
    return Mention(candidate, naming, position, has_title) if has_title or not needs_title else None


def _compact(name: str) -> str:
    return "".join(WORD.findall(" ".join(words(name))))
