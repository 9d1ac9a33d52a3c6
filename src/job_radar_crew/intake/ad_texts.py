"""Recognises the same ad text under another frame."""

from heapq import nsmallest
from zlib import crc32

from job_radar_crew.language.words import words

PHRASE_WORDS = 4
FEWEST_PHRASES = 40  # a shorter text proves nothing
SKETCH_SIZE = 12
SAME_TEXT = 0.75  # an agency swaps the opening and the contact
REPEATED_TEXT = 0.9  # a repost changes a date or a name; two ads from one template differ in more
OTHER_TEXT = 0.5

Phrases = frozenset[int]


def phrases_of(text: str) -> Phrases:
    """A hash of each run of four words; none for a text too short to judge."""
    found = words(text)
    runs = zip(*(found[start:] for start in range(PHRASE_WORDS)), strict=False)
    hashes = frozenset(crc32(" ".join(run).encode()) for run in runs)
    return hashes if len(hashes) >= FEWEST_PHRASES else frozenset()


def sketch(phrases: Phrases) -> list[int]:
    """Texts that share most phrases share most of their smallest hashes, so those can be looked up in an index."""
    return nsmallest(SKETCH_SIZE, phrases)


def same_text(a: Phrases, b: Phrases) -> bool:
    return bool(a and b) and _shared(a, b) >= SAME_TEXT


def repeated_text(a: Phrases, b: Phrases) -> bool:
    return bool(a and b) and _shared(a, b) >= REPEATED_TEXT


def other_text(a: Phrases, b: Phrases) -> bool:
    return bool(a and b) and _shared(a, b) < OTHER_TEXT


def _shared(a: Phrases, b: Phrases) -> float:
    return len(a & b) / min(len(a), len(b))
