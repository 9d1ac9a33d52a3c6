"""Standing bans: what the applicant said no letter may claim, in whatever words."""

from collections.abc import Iterator
from dataclasses import dataclass

from job_radar_crew.guardrails.facts.clauses import Reading, Stance, is_content, read, senses
from job_radar_crew.guardrails.facts.fault import Fault
from job_radar_crew.guardrails.facts.names import names_in
from job_radar_crew.guardrails.facts.quantities import Quantity, quantities
from job_radar_crew.guardrails.facts.vocabulary import is_in, lexicon, meanings_of
from job_radar_crew.guardrails.facts.words import Word

SHARE = 0.7  # of a ban's words must be met
LISTS = ("qualifications.degrees", "qualifications.languages", "qualifications.licences", "qualifications.titles")


@dataclass(frozen=True)
class Ban:
    text: str
    keys: list[str]
    numbers: frozenset[tuple[float, str]]
    needed: frozenset[str]  # products, qualifications and the lead, without which a sentence says something else
    points: list[frozenset[str]]  # the senses of each of its words


def read_ban(text: str) -> Ban:
    reading = read(text)
    found = quantities(reading)
    numeric = {place for number in found for place in range(number.start, number.end)}
    words = [
        word
        for place, word in enumerate(reading.words)
        if is_content(word) and place not in numeric and not is_in("meanings.ban_wording", word)
    ]
    products = [name for name in names_in(reading) if not reading.preceded_by(name.start, "at", within=2)]
    needed = _marks(reading.words, reading.language) | {word.key for name in products for word in name.words[:1]}
    elsewhere = {word.key for name in names_in(reading) for word in name.words}
    points = [
        senses([word], reading.language)
        for word in words
        if word.key not in elsewhere
        and not any(is_in(path, word) for path in LISTS)
        and not word.tags & {"use", "experience"}
    ]
    numbers = frozenset((number.value, number.unit) for number in found)
    if not (needed or numbers or points):
        needed = frozenset(elsewhere)
    return Ban(text, [word.key for word in reading.words], numbers, needed, points)


def _marks(words: list[Word], language: str) -> frozenset[str]:
    leads = any("lead" in meanings_of(word.text, language) for word in words)
    return frozenset(f"#{label}" for path in LISTS for label in lexicon(path).labels(words)) | (
        {"#lead"} if leads else set()
    )


def ban_faults(reading: Reading, found: list[Quantity], bans: list[Ban]) -> Iterator[Fault]:
    if not bans:
        return
    asserted = (Stance.CLAIM, Stance.NEUTRAL)
    words = [word for word, stance in zip(reading.words, reading.stance_at, strict=True) if stance in asserted]
    numbers = {(number.value, number.unit) for number in found if reading.stance_at[number.start] in asserted}
    keys = [word.key for word in reading.words]
    present = _marks(words, reading.language) | {word.key for word in words}
    meant = senses(words, reading.language)
    for ban in bans:
        met = sum(bool(point & meant) for point in ban.points)
        share = 0.5 if ban.numbers or ban.needed - {"#lead"} else SHARE
        reworded = ban.numbers <= numbers and ban.needed <= present and met >= share * len(ban.points)
        if keys == ban.keys or (
            reworded and (ban.numbers or ban.needed or ban.points) and Stance.CLAIM in reading.stance_at
        ):
            yield Fault("banned", ban=ban.text)
