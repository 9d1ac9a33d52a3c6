"""A job title without what portals add to it: gender marks, workload, work mode, town and employer."""

import re
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from job_radar_crew.language.employers import read_employer
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.places import is_country, read_place, town_named
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase, words

MAX_LENGTH = 300
SHORTEST_CUT = 12  # letters; less than that could be the beginning of anything
WORKLOAD_GAP = 20  # 80 % and 100 % may be one job, 40 % and 100 % are two

CUT_OFF = re.compile(r"(?:\.\.\.|…)\s*$")
GENDER = r"(?:[mwfhdxnia]|div(?:ers)?e?|gn|nb|non-binary|male|female|s?he|they)\b"
GENDERS = re.compile(
    r"\b(?=(?:\w+\s?[/|,-]\s?){0,3}(?:m|w|h|male|he)\b)"  # D/F alone names two languages
    rf"{GENDER}(?:\s?[/|,-]\s?{GENDER})+|\((?:a|gn|m ?w ?d|w ?m ?d|all|alle|\*|human)\*?\)"
    r"|\ball[ -]genders?(?: welcome)?|\balle geschlechter|\bgn\b"
)
ENDINGS = "in|innen|e|r|n|ne|fe|se|ere|euse|eure|trice|rice|ive|frau|mann"
GENDER_ENDING = re.compile(
    rf"(?:(?<=\w\w\w)|(?<=\bun))(?:(?:[:*_·.]|/-?|\s/\s?-|-)(?:{ENDINGS})\b(?!-)|\(-?(?:{ENDINGS})\))"
)
ABOUT = r"(?:\b(?:(?:poste )?a|pensum|taux|workload|ca|mind?|max|ab|bis)[.:]?\s)?"
UP_TO = r"\s?(?:[-–—/]|bis|to|a|ou|oder|or)\s?"
PERCENT = re.compile(rf"{ABOUT}\b(?:(\d{{1,3}})\s?%?{UP_TO})?(\d{{1,3}})(?:[.,]\d+)?\s?(?:%|prozent)")
HOURS = re.compile(
    rf"{ABOUT}\b(?:(\d\d){UP_TO})?(\d\d)(?:[.,]\d+)?\s?(?:std|stunden|h|hours)\b\.?(?:\s?(?:/|pro |per )\w+)?"
)
FULL_WEEK = 40
FULL_TIME = re.compile(r"\b(?:vollzeit|voll-(?= oder| und|/)|full[ -]?time|temps plein|plein temps)")
PART_TIME = re.compile(r"\b(?:teilzeit|part[ -]?time|temps partiel)\b")
TERMS = re.compile(r"\b(?:unbefristet|festanstellung|(?:en )?cdi|(?:ab|per) sofort|gesucht|moglich)\b|^(?:neu|new):")
REFERENCE = re.compile(
    r"(?:\b(?:job[ -]?id|(?:job )?req|ref|referenz|kennziffer)\b(?:\W|nr){0,6}|(?<!\w)#)([a-z-]*\d[\w-]*)"
)
# Only where it stands apart: a Remote Sensing Engineer is no Sensing Engineer.
MODE = r"(?:100\s?% |fully |full )?(?:remote|hybride?|home[ -]?office|on[ -]?site|teletravail|permanent)"
WORK_MODE = re.compile(rf"\b{MODE}(?=\s*(?:$|[(),/|]|[-–]\s))")
OPEN_END = re.compile(r"\((?:[mwfhdx](?:/\w?)*|all?e?\b[ a-z]*)?$|\(?\b\d[\d\s%–-]*$")  # cut off in "(m/w" or "80-1"
CODES = ("de", "en", "a", "d")  # fillers, unless they end the title as a language or a class of licence


class Title(NamedTuple):
    words: tuple[str, ...]  # of a cut-off title, the whole ones
    cut: bool
    stub: str  # the word in which it was cut off
    spelled: tuple[str, ...]  # every word as it stood
    workload: tuple[int, int] | None
    reference: str  # the employer's number for the job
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
        return vocabulary("identity.levels").intersection(self.words)

    @property
    def key(self) -> str:
        return _levels_first(self.words) + self.stub

    def may_continue_as(self, other: "Title") -> bool:
        if not self.cut or sum(map(len, self.spelled)) < SHORTEST_CUT or not other.text.startswith(self.text):
            return False
        return any(word.startswith(self.stub) for word in other.spelled[len(self.words) :])

    def agrees_with(self, other: "Title") -> bool:
        if self.reference and other.reference and self.reference != other.reference:
            return False
        if self.workload and other.workload:
            (_, low), (high, _) = sorted((self.workload, other.workload))
            if high - low > WORKLOAD_GAP:
                return False
        return bool(self.key) and (self.key == other.key or self.may_continue_as(other) or other.may_continue_as(self))


@lru_cache(4096)
def _levels_first(title_words: tuple[str, ...]) -> str:
    """Seniority may stand anywhere. The other words keep their order: an assistant manager is no manager's."""
    levels = vocabulary("identity.levels")
    return "".join(sorted(title_words, key=lambda word: word not in levels))


def is_cut_off(title: str) -> bool:
    return bool(CUT_OFF.search(title))


@lru_cache(maxsize=4096)
def read_title(title: str, company: str = "", location: str = "") -> Title:
    text = fold(title[:MAX_LENGTH])
    cut, stub = is_cut_off(text), ""
    if cut:
        text = OPEN_END.sub(" ", CUT_OFF.sub("", text))
        if text[-1:].isalnum() and (found := words(text)):
            stub, text = found[-1], re.sub(r"[^\W_]+$", "", text)
    bare = text
    for noise in (GENDERS, REFERENCE, TERMS, WORK_MODE, PERCENT, HOURS, FULL_TIME, PART_TIME, WORK_MODE):
        bare = noise.sub(" ", bare)
    every = neutral_words(bare)
    kept = [word for word in every if word not in vocabulary("identity.title_fillers")]
    kept += [word for word in every[-1:] if word in CODES and not cut]
    kept, town = _without_address(_said_once(kept), company, location)
    reference = " ".join(REFERENCE.findall(text))
    return Title(tuple(kept), cut, stub, tuple(words(title[:MAX_LENGTH])), _workload(text), reference, town)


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
def _gender_endings() -> dict[str, str]:
    return {phrase(ending): common for ending, common in table("identity")["gender_endings"].items()}


@lru_cache(maxsize=8192)
def _neutral(word: str) -> str:
    for ending, common in _gender_endings().items():
        if word.endswith(ending) and len(word) > 5:
            return word.removesuffix(ending) + common
    return str(table("identity")["same_words"].get(word, word))


def _said_once(title: list[str]) -> list[str]:
    """Both genders written out, as in "Technische Leiterin / Technischer Leiter", have become a repetition."""
    kept: list[str] = []
    for word in title:
        kept.append(word)
        if length := next((n for n in (1, 2, 3) if kept[-n:] == kept[-2 * n : -n]), 0):
            del kept[-length:]
    return kept


def _workload(text: str) -> tuple[int, int] | None:
    stated = [int(number) for found in PERCENT.findall(WORK_MODE.sub("", text)) for number in found if number]
    stated += [int(number) * 100 // FULL_WEEK for found in HOURS.findall(text) for number in found if number]
    if not stated:
        full = FULL_TIME.search(text) or "teilzeit moglich" in text
        stated = ([100] if full else []) + ([10, 70] if PART_TIME.search(text) else [])
    return (min(stated), max(stated)) if stated else None


def _without_address(title: list[str], company: str, location: str) -> tuple[list[str], str]:
    """Drops the posting's own town or employer from the end, as in "Data Scientist – Berlin". Returns the town too."""
    employer, towns = read_employer(company).key, read_place(location).towns
    town = ""
    for start in range(len(title) - 1, 0, -1):
        end = " ".join(title[start:])
        if town_named(end) in towns:
            title, town = title[:start], town_named(end)
        elif title[start + 1 :] and town_named(title[start]) in towns and is_country(" ".join(title[start + 1 :])):
            title, town = title[:start], town_named(title[start])
        elif employer and end.replace(" ", "").startswith(employer) and read_employer(end).key == employer:
            title = title[:start]
    return title, town
