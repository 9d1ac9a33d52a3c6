"""A job title without what portals add to it: gender marks, workload, work mode, town and employer."""

import re
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from job_radar_crew.identity.employers import read_employer
from job_radar_crew.identity.places import read_place, town_named
from job_radar_crew.identity.words import phrase, vocabulary, words
from job_radar_crew.tables import table
from job_radar_crew.text import fold

MAX_LENGTH = 300
SHORTEST_CUT = 14  # letters; less than that could be the beginning of anything
WORKLOAD_GAP = 20  # 80 % and 100 % may be one job, 40 % and 100 % are two

CUT_OFF = re.compile(r"(?:\.\.\.|…)\s*$")
GENDERS = re.compile(
    r"\b(?=(?:\w+\s?[/|,]\s?){0,3}(?:m|w|h|male)\b)"  # D/F alone names two languages
    r"(?:[mwfhdx]|div(?:ers)?|male|female)(?:\s?[/|,]\s?(?:[mwfhdxnia]|div(?:ers)?e?|gn|nb|male|female)\b)+"
    r"|\((?:a|gn|mwd|wmd|all|alle|\*|human)\*?\)|\ball[ -]genders?(?: welcome)?|\balle geschlechter|\bgn\b"
)
ENDINGS = "in|innen|e|r|n|ne|fe|se|ere|euse|eure|trice|rice|ive|frau|mann"
GENDER_ENDING = re.compile(
    rf"(?:(?<=\w\w\w)|(?<=\bun))(?:(?:[:*_·.-]|/-?|\s/\s?-)(?:{ENDINGS})\b(?!-)|\(-?(?:{ENDINGS})\))"
)
PERCENT = re.compile(
    r"(?:\b(?:poste a|pensum|taux|workload):?\s)?"
    r"\b(?:(\d{1,3})\s?%?\s?(?:[-–—/]|bis|to|a|ou|oder|or)\s?)?(\d{1,3})(?:[.,]\d+)?\s?(?:%|prozent)"
)
FULL_TIME = re.compile(r"\b(?:vollzeit|voll-(?= oder| und|/)|full[ -]?time|temps plein|plein temps)")
PART_TIME = re.compile(r"\b(?:teilzeit|part[ -]?time|temps partiel)\b")
TERMS = re.compile(r"\b(?:unbefristet|festanstellung|cdi|ab sofort|per sofort|gesucht)\b")
# Only where it stands apart: a Remote Sensing Engineer is no Sensing Engineer.
MODE = r"(?:100\s?% |fully |full )?(?:remote|hybride?|home[ -]?office|on[ -]?site|teletravail|permanent)"
WORK_MODE = re.compile(rf"\b{MODE}(?: moglich)?(?=\s*(?:$|[(),/|]|[-–]\s))")


class Title(NamedTuple):
    words: tuple[str, ...]  # of a cut-off title, the whole ones
    cut: bool
    stub: str  # the word in which it was cut off
    spelled: tuple[str, ...]  # every word as it stood
    workload: tuple[int, int] | None
    town: str  # the posting's own town, if the title ends in it

    @property
    def text(self) -> str:
        """No spaces, so that Full Stack is Fullstack."""
        return "".join(self.words)

    @property
    def beginning(self) -> str:
        """What a cut-off title is looked up by."""
        return self.text or self.stub[:SHORTEST_CUT]

    @property
    def beginnings(self) -> list[str]:
        """Every `beginning` that this title could be cut to."""
        return [self.beginning[:SHORTEST_CUT], *accumulate(self.words)]

    @property
    def levels(self) -> frozenset[str]:
        return vocabulary("levels").intersection(self.words)

    @property
    def key(self) -> str:
        """Seniority may stand anywhere. The other words keep their order: an assistant manager is no manager's."""
        levels = self.levels
        return "".join([*sorted(levels), *(word for word in self.words if word not in levels), self.stub])

    def may_continue_as(self, other: "Title") -> bool:
        if not self.cut or sum(map(len, self.spelled)) < SHORTEST_CUT or not other.text.startswith(self.text):
            return False
        return any(word.startswith(self.stub) for word in other.spelled[len(self.words) :])

    def agrees_with(self, other: "Title") -> bool:
        if self.workload and other.workload:
            (_, low), (high, _) = sorted((self.workload, other.workload))
            if high - low > WORKLOAD_GAP:
                return False
        return bool(self.key) and (self.key == other.key or self.may_continue_as(other) or other.may_continue_as(self))


def is_cut_off(title: str) -> bool:
    return bool(CUT_OFF.search(title))


@lru_cache(maxsize=4096)
def read_title(title: str, company: str = "", location: str = "") -> Title:
    text = fold(title[:MAX_LENGTH])
    cut, stub = is_cut_off(text), ""
    if cut:
        text = re.sub(r"\((?:[mwfhdx](?:/\w?)*|all?e?\b[ a-z]*)?$|\(?\b\d[\d\s%–-]*$", " ", CUT_OFF.sub("", text))
        if text[-1:].isalnum() and (found := words(text)):
            stub, text = found[-1], re.sub(r"[^\W_]+$", "", text)
    bare = text
    for noise in (GENDERS, WORK_MODE, PERCENT, FULL_TIME, PART_TIME, TERMS, WORK_MODE):
        bare = noise.sub(" ", bare)
    kept = [word for word in neutral_words(bare) if word not in vocabulary("title_fillers")]
    kept = [word for word, _ in groupby(kept)]  # Leiterin / Leiter
    kept, town = _without_address(kept, company, location)
    return Title(tuple(kept), cut, stub, tuple(words(title[:MAX_LENGTH])), _workload(text), town)


def neutral_words(text: str) -> list[str]:
    """Entwickler:in, Entwicklerin and Entwickler give the same word."""
    return [_neutral(word) for word in words(GENDER_ENDING.sub("", fold(text)))]


def first_mentioned(title: str, terms: list[str]) -> str | None:
    """The first of the user's words or phrases that stands in the title as whole words."""
    if not terms:
        return None
    text = f" {' '.join(neutral_words(title[:MAX_LENGTH]))} "
    return next((term for term in terms if words(term) and f" {' '.join(neutral_words(term))} " in text), None)


@cache
def _feminine_endings() -> dict[str, str]:
    return {phrase(ending): masculine for ending, masculine in table("identity")["feminine"].items()}


@lru_cache(maxsize=8192)
def _neutral(word: str) -> str:
    for ending, masculine in _feminine_endings().items():
        if word.endswith(ending) and len(word) > 5:
            return word.removesuffix(ending) + masculine
    return str(table("identity")["abbreviations"].get(word, word))


def _workload(text: str) -> tuple[int, int] | None:
    stated = [int(number) for found in PERCENT.findall(WORK_MODE.sub("", text)) for number in found if number]
    if not stated:
        stated = ([100] if FULL_TIME.search(text) else []) + ([10, 70] if PART_TIME.search(text) else [])
    return (min(stated), max(stated)) if stated else None


def _without_address(title: list[str], company: str, location: str) -> tuple[list[str], str]:
    """ "Data Scientist – Berlin" and "Data Scientist | Nordlicht AG" are both "Data Scientist"."""
    employer, towns = read_employer(company).key, read_place(location).towns
    town = ""
    for start in range(len(title) - 1, 0, -1):
        end = " ".join(title[start:])
        if town_named(end) in towns:
            title, town = title[:start], town_named(end)
        elif employer and end.replace(" ", "").startswith(employer) and read_employer(end).key == employer:
            title = title[:start]
    return title, town
