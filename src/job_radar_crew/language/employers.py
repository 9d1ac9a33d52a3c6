"""Compares employers' names: `same_employer` is sure enough to merge postings, `maybe_same_employer` to warn."""

import re
from functools import lru_cache
from typing import NamedTuple

from job_radar_crew.language.legal_forms import legal_form_words
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.places import gazetteer, is_country, town_named
from job_radar_crew.language.tables import table
from job_radar_crew.language.words import phrase, words

MAX_WORDS = 12
SHORTEST_MISSPELT = 5  # letters; UBS and UPS are no slip
ASIDE = re.compile(r"\([^()]*\)|\s\|\s.*|™")
DOTTED = re.compile(r"\b(?:[^\W\d]\.\s?){1,4}[^\W\d]\b\.?")  # S.A., e. V., S.à r.l.
SARL = re.compile(r"\bs\.?\s?[àa]\.?\s?r\.?\s?l\b", re.IGNORECASE)
INITIALS = re.compile(r"(?<=[a-zé] )\(?([A-Z]{3,5})\b")
CONJUNCTIONS = {"and", "und", "et"}


class Employer(NamedTuple):
    words: tuple[str, ...]
    complete: bool  # it had a legal form, so it is no short form of a longer name
    initials: str = ""  # as in "Bergland Bahnen (BLB)"

    @property
    def key(self) -> str:
        return "".join(self.words)

    @property
    def short_forms(self) -> list[str]:
        """The beginnings of the name that could stand for all of it: Helvetra, but not Swiss or Stadt."""
        common = vocabulary("identity.common_names")
        starts = (self.words[:length] for length in range(1, len(self.words)))
        return [
            "".join(start)
            for start in starts
            if any(len(word) > 2 and word not in common and word not in gazetteer() for word in start)
        ]


@lru_cache(maxsize=4096)
def read_employer(name: str) -> Employer:
    if phrase(name) in vocabulary("identity.unnamed_employers"):
        return Employer((), complete=False)
    plain = DOTTED.sub(lambda letters: re.sub(r"[.\s]", "", letters[0]) + " ", SARL.sub("sarl", name))
    plain = re.sub(r"['’](?=s\b)", "", plain).replace("&", " ")
    found = (words(ASIDE.sub(" ", plain)) or words(plain))[:MAX_WORDS]
    found = [word for word in found if word not in CONJUNCTIONS] or found
    if len(found) > 1 and found[0] in vocabulary("identity.opening_words"):
        del found[0]
    legal = legal_form_words()
    ends = (at for at, word in enumerate(found) if at and _ends_name(word, found[at + 1 :]))
    kept = found[: next(ends, None)]
    while length := _ending(kept):
        del kept[-length:]
    stated = (phrase(letters) for letters in INITIALS.findall(name))
    initials = next((each for each in stated if kept and each[0] == kept[0][0] and not is_general(each)), "")
    return Employer(tuple(kept), any(word in legal for word in found[1:]), initials)


def _ends_name(word: str, rest: list[str]) -> bool:
    """What follows "AG" or "Niederlassung" is a branch, but "Spa" or "Co" may stand inside a name."""
    if word in vocabulary("identity.branch_words") or word in ("ag", "gmbh", "sa"):
        return True
    return all(each in legal_form_words() for each in [word, *rest])


def _ending(name: list[str]) -> int:
    """How many of the last words only name the group or its country."""
    for length in (2, 1):
        start, end = name[:-length], " ".join(name[-length:])
        if is_general(end) and not set(start) <= vocabulary(
            "identity.common_names"
        ):  # Credit Suisse keeps its second word
            return length
    return 0


def is_general(text: str) -> bool:
    """Whether these words of a name say only that it is a company, a group or in some country."""
    return is_country(text) or text in vocabulary("identity.group_words") or text in legal_form_words()


def employer_key(name: str) -> str:
    """The name without legal form, branch, country and spelling. "" for an employer that is not named."""
    return read_employer(name).key


def same_employer(a: str, b: str) -> bool:
    short, long = sorted((read_employer(a), read_employer(b)), key=lambda employer: len(employer.key))
    if not short.key:
        return False
    if short.key in (long.key, long.initials):
        return True
    return long.key.startswith(short.key) and short.key in long.short_forms and not (short.complete and long.complete)


def maybe_same_employer(a: str, b: str) -> bool:
    """Also a brand inside its legal name, sister companies, initials, a translated institution and a slip."""
    return same_employer(a, b) or _may_stand_for(a, b) or _may_stand_for(b, a) or _is_misspelt(a, b)


def _is_misspelt(a: str, b: str) -> bool:
    """One letter is missing, wrong or swapped."""
    from rapidfuzz.distance import OSA  # not at the top: most commands compare no names

    one, other = read_employer(a), read_employer(b)
    if OSA.distance(one.key, other.key, score_cutoff=1) > 1:
        return False
    differing = set(one.words) ^ set(other.words)
    return all(word.isalpha() for word in differing) and max(map(len, differing), default=0) >= SHORTEST_MISSPELT


def _may_stand_for(short: str, long: str) -> bool:
    mine, theirs = read_employer(short), read_employer(long)
    if not (mine.key and theirs.key):
        return False
    if _meaning(mine) == _meaning(theirs):
        return True
    if len(mine.words) == 1 and re.match(r"\w*[A-Z]\w*[A-Z]", short) and _abbreviates(mine.key, theirs.words):
        return True
    if set(mine.words).isdisjoint(theirs.words):  # as with nearly every pair
        return False
    telling = set(filter(_is_telling, mine.words))
    if not telling or not telling <= set(theirs.words):
        return False
    # Sisters share a brand. What follows "Spital" or "Sparkasse" is a town, which many employers share.
    are_brands = mine.words[0] in telling and theirs.words[0] not in vocabulary("identity.common_names")
    return are_brands or set(mine.words) <= set(theirs.words)


def _is_telling(word: str) -> bool:
    is_common = (
        word in vocabulary("identity.common_names") or word in vocabulary("identity.trades") or word in gazetteer()
    )
    return len(word) > 1 and not is_common


@lru_cache(maxsize=4096)
def _meaning(employer: Employer) -> frozenset[str]:
    """Equal for University of Berne and Universität Bern."""
    kinds = table("identity")["institutions"]
    kept = (word for word in employer.words if word not in vocabulary("identity.title_fillers"))
    return frozenset(kinds.get(word, town_named(word)) for word in kept)


def _abbreviates(letters: str, name: tuple[str, ...]) -> bool:
    """The first letter of each word, and perhaps some from within: ZKB for Zürcher Kantonalbank."""
    parts = [word for word in name if word not in vocabulary("identity.title_fillers")]
    if len(letters) > 5 or (len(parts) < 2 and len("".join(parts)) < 15):
        return False
    spelled = "".join(re.escape(word[0]) + "".join(f"{re.escape(it)}?" for it in word[1:30]) for word in parts)
    return bool(re.fullmatch(spelled, letters))


def sounds_like_agency(name: str) -> bool:
    return not vocabulary("identity.agency_words").isdisjoint(words(name))
