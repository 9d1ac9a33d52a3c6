"""Tells quickly that a text has nothing to do with a ban, so that a new ban need not have every letter checked."""

from collections.abc import Sequence
from functools import lru_cache

from job_radar_crew.guardrails.facts.quantities import quantities
from job_radar_crew.guardrails.facts.reading import Matter, Reading, tells
from job_radar_crew.guardrails.facts.senses import give_senses, likely_language
from job_radar_crew.guardrails.facts.words import Word, plain, words_of
from job_radar_crew.language.detection import language_of


def may_state(sentences: Sequence[str], bans: Sequence[str]) -> bool:
    """Errs towards yes: unlike the fact check, it counts every word of a sentence, also a wished or denied one."""
    language = _language(" ".join(sentences))
    matters = (_matter(text, language) for text in sentences)
    return any(
        sum(not matter.bears(word) for word in needed) <= spare
        for matter in matters
        for needed, spare in map(_needs, bans)
    )


def _matter(text: str, language: str) -> Matter:
    give_senses(words := words_of(plain(text)), language)
    return Matter(words)


@lru_cache(64)
def _needs(text: str) -> tuple[list[Word], int]:
    """The words that any rewording of the ban has to bear out, and how many of them it may lack."""
    ban = Reading(text, _language(text))
    free = ban.listed("qualifications.languages").union(*(own.words for own in quantities(ban)))
    points = [word for word in ban.words if tells(word) and "ban_wording" not in word.senses and word not in free]
    most = len({*points, *free, *ban.listed("strength.stronger")})
    return [word for word in points if "past" not in word.tags], most // 5


def _language(text: str) -> str:
    return language_of(text) or likely_language(text)
