"""What kind of work a title names, across German, French and English."""

from functools import cache, lru_cache

from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.tables import table
from job_radar_crew.language.titles import read_title
from job_radar_crew.language.words import phrase, words

SHORTEST_PART = 4  # of a compound word
SHARED_STEM = 6


@cache
def _synonyms() -> dict[str, str]:
    return {word: group[0] for group in map(words, table("identity")["synonyms"]) for word in group}


@lru_cache(maxsize=8192)
def _meanings(word: str) -> tuple[str, ...]:
    """Datenanalyst is data and analytics."""
    synonyms = _synonyms()
    if word in synonyms:
        return (synonyms[word],)
    for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
        start, end = word[:at], word[at:]
        if end in synonyms:
            return (*_meanings(start if start in synonyms else start.removesuffix("s")), synonyms[end])
    return (word,)


def concepts(text: list[str] | tuple[str, ...]) -> frozenset[str]:
    """The meanings of these words, seniority aside."""
    joined = f" {' '.join(text)} "
    for long, short in table("identity")["spelled_out"].items():
        joined = joined.replace(f" {phrase(long)} ", f" {short} ")
    meant = {meaning for word in joined.split() for meaning in _meanings(word)}
    return frozenset(meant - vocabulary("identity.levels") - {"team"})


def akin(a: str, b: str) -> bool:
    """Controller and Controlling; Pflege and Intensivpflege."""
    short, long = sorted((a, b), key=len)
    return a == b or (len(short) >= SHARED_STEM and (short[:SHARED_STEM] == long[:SHARED_STEM] or short in long))


def provably_other_role(a: str, b: str) -> bool:
    """Each title names work that the other does not. A rewording, seniority or a longer title proves nothing."""
    first, second = read_title(a), read_title(b)
    if first.agrees_with(second):
        return False
    ours, theirs = concepts(first.words), concepts(second.words)
    if _initials(first.words) in theirs or _initials(second.words) in ours:
        return False
    only_ours = {word for word in ours if not any(akin(word, other) for other in theirs)}
    only_theirs = {word for word in theirs if not any(akin(word, other) for other in ours)}
    if first.cut or second.cut:  # what is missing may be what they share
        return bool(ours and theirs) and only_ours == ours
    return bool(only_ours and only_theirs)


def _initials(title: tuple[str, ...]) -> str:
    return "".join(word[0] for word in title)
