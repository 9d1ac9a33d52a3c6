"""Finds what the job and its employer are called, which any letter may mention."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from job_radar_crew.guardrails.facts.clauses import read
from job_radar_crew.guardrails.facts.reading import is_content
from job_radar_crew.guardrails.facts.record import Record
from job_radar_crew.guardrails.facts.vocabulary import is_in, meanings_of
from job_radar_crew.guardrails.facts.words import Lexicon, Word, words_of

HEADLINE_BREAK = re.compile(r"[,|()·]| [–—-] | (?:at|bei|chez) (?:der |the )?")
LONGEST_HEADLINE = 160  # characters
OPENING_LINES = 4  # of an ad, in which the employer introduces itself
LONGEST_NAME = 4  # words


def names_of_the_job(names: Sequence[str], ad: Sequence[str], applicant: Record) -> tuple[Lexicon[str], Lexicon[str]]:
    """All that may be mentioned, and of that the employer's name. The ad's opening adds to the given names."""
    headline = [line for line in ad[:1] if len(line) <= LONGEST_HEADLINE and not line.endswith((".", "!", "?"))]
    titles: list[str] = []
    others = [name for line in ad[:OPENING_LINES] if (name := _introduced(line))]
    for given in (names, headline):
        parts = [words for name in given for part in HEADLINE_BREAK.split(name) if (words := words_of(part))]
        titles += ["_".join(word.text.lower() for word in words) for words in parts[:1]]
        others += parts[1:]
    employer = " ".join(spelling for words in others for spelling in _spellings(words, applicant))
    return Lexicon({"title": " ".join(titles), "employer": employer}), Lexicon({"employer": employer})


def _introduced(line: str) -> list[Word]:
    """The name that opens "Die Heidenetz GmbH versorgt ..." or "Thornbury Park is a hotel"."""
    reading = read(line[:LONGEST_HEADLINE])
    words = reading.words[1:] if reading.tags_at(0) & {"generic", "refers"} else reading.words
    name = list(takewhile(lambda word: word.capitalised and word.follows_closely and not word.tags, words))
    if not 0 < len(name) < min(len(words), LONGEST_NAME + 1):
        return []
    following = words[len(name) : len(name) + 2]
    # "Framer is a plus" is said of a tool, and in few words.
    describes_itself = (
        len(words) > len(name) + 6 and "copula" in following[0].tags and is_in("numbers.one", following[1])
    )
    is_firm = len(name) > 1 and is_in("names.legal_forms", name[-1])
    return name if is_firm or (describes_itself and not reading.tags & {"experience", "use"}) else []


def _spellings(words: list[Word], applicant: Record) -> Iterator[str]:
    """The name in full and, where it cannot be mistaken, its first word alone."""
    first = words[0]
    if not first.capitalised or all(word.key in applicant.lines_with for word in words):
        return
    is_product = is_in("names.products", first)
    if len(words) > 1 or not is_product:
        yield "_".join(word.text for word in words)
    plain = meanings_of(first.text, "en") or is_in("names.ordinary", first) or is_in("names.institutions", first)
    if not (plain or is_product or first.key in applicant.lines_with) and len(first.text) > 3 and is_content(first):
        yield first.text
