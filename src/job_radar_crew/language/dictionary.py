"""Whether a word is an ordinary one, by the word lists that come with pyspellchecker."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache, partial
from importlib.resources import files


@cache
def _word_list(language: str) -> bytes:
    # The library takes 0.4 s to parse a list. It is sorted JSON with one word a line, so we search it unparsed.
    return gzip.decompress((files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes())


def _word_at(listing: bytes, offset: int) -> bytes:
    start = listing.rfind(b'\n"', 0, offset + 2) + 2
    return listing[start : listing.index(b'"', start)]


@lru_cache(maxsize=1 << 14)
def is_word(text: str, language: str) -> bool:
    listing, wanted = _word_list(language), text.lower().encode(errors="replace")
    offset = bisect_left(range(len(listing)), wanted, lo=1, key=partial(_word_at, listing))
    return _word_at(listing, offset) == wanted
