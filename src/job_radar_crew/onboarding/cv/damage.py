"""Signs that a CV was misread. They are doubts for the user, who has the original: nothing is corrected here."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from job_radar_crew.knowledge.cv_text import YEAR, is_period
from job_radar_crew.language.dictionary import is_word
from job_radar_crew.language.tables import said
from job_radar_crew.language.text import fold
from job_radar_crew.onboarding.cv.lines import CELL_BREAK

USUAL_LANGUAGES = ("en", "de", "fr")
OTHER_LANGUAGES = ("it", "es", "pt", "nl")
LIGATURES = ("ti", "tt", "ft", "fi", "fl", "ff")
TOKEN = re.compile(r"[^\s,.;:()/–—·•|*#'’\"-]+")
MOST_TOKENS = 600  # tell enough
RUN_TOGETHER = 26  # letters; a German compound can be longer, but is made of few words
FAR_APART = 60  # letters in the order in which the file stores them
EXAMPLES = 3


def doubts_about(cv: str) -> Iterator[str]:
    """What shows in the text alone."""
    lines = [line.strip("#*- ") for line in cv.splitlines() if line.strip()]
    for only_dates, stretch in groupby(lines, is_period):
        if only_dates and len(dates := list(stretch)) >= EXAMPLES:
            yield said("errors.doubt_dates", found=_quoted(dates))
            break


def doubts_about_pdf(cv: str, second_reading: str, lost_signs: list[str]) -> Iterator[str]:
    """`second_reading` is another extractor's text, and `lost_signs` are words with a sign that has no known letter."""
    if lost_signs:
        yield said("errors.doubt_signs", found=_quoted(lost_signs))
    yield from _garbled(cv)
    ours, theirs = _squashed(cv), _squashed(second_reading)
    if lost := [word for word in re.findall(r"[^\W\d_]{6,}|\d{3,}", second_reading) if _squashed(word) not in ours]:
        yield said("errors.doubt_words", found=_quoted(lost))
    their_numbers = set(re.findall(r"\d+", second_reading))
    if their_numbers and (other := [found for found in re.findall(r"\d{2,}", cv) if found not in their_numbers]):
        yield said("errors.doubt_numbers", found=_quoted(other))
    long_words = re.findall(rf"(?<![\w/@.-])[^\W\d_]{{{RUN_TOGETHER},}}(?![\w/@-])", cv)
    if glued := [word for word in long_words if word not in second_reading or re.search("[a-z][A-Z]", word)]:
        yield said("errors.doubt_glued", found=_quoted(glued))
    if len(mixed := [line for line in cv.splitlines() if _joins_columns(line, theirs)]) >= EXAMPLES:
        yield said("errors.doubt_columns", found=_quoted(mixed[:2]))


def _garbled(cv: str) -> Iterator[str]:
    """A font with a wrong table of letters misleads every extractor alike. Only a dictionary shows it."""
    plain = re.sub(r"\S*(?:@|://|\w\.\w\w)\S*", " ", cv)
    found = dict.fromkeys(token for token in TOKEN.findall(plain) if len(token) > 3 and not token[0].isdigit())
    tokens = [token for token in found if all(ord(letter) < 0x250 for letter in token)][:MOST_TOKENS]
    unknown = {token for token in tokens if not _is_known(token, USUAL_LANGUAGES)}
    if len(tokens) >= 10 and len(unknown) > 0.5 * len(tokens):
        if sum(not _is_known(token, OTHER_LANGUAGES) for token in unknown) > 0.85 * len(tokens):
            yield said("errors.doubt_unknown", found=_quoted([token for token in tokens if token in unknown]))
        return
    with_sign = defaultdict(list)
    for token in tokens:
        for sign in dict.fromkeys(token) if len(token) > 4 and not token.isupper() else ():
            with_sign[sign].append(token)
    for sign, words in with_sign.items():
        suspects = [word for word in words if word in unknown]
        # In a long CV, two names may well be one letter away from a word.
        enough = max(2 if len(tokens) < 60 else 3, len(words) / 3)
        for meant in (*string.ascii_lowercase, *LIGATURES) if len(suspects) >= enough else ():
            mended = [word for word in suspects if _is_known(word.replace(sign, meant), USUAL_LANGUAGES)]
            if len(mended) >= enough:
                meant = meant.upper() if sign.isupper() and mended[0][0] == sign else meant
                yield said("errors.doubt_letters", sign=sign, meant=meant, found=_quoted(mended))
                return


def _is_known(word: str, languages: tuple[str, ...]) -> bool:
    return any(is_word(word, language) for language in languages)


def _joins_columns(line: str, stored: str) -> bool:
    """Its parts stand side by side on the page, but far apart in the file."""
    first, _, last = line.partition(CELL_BREAK)
    parts = [_squashed(part) for part in (first, last)]
    if YEAR.search(line) or any(len(part) < 5 or stored.count(part) != 1 for part in parts):
        return False
    return abs(stored.find(parts[1]) - stored.find(parts[0]) - len(parts[0])) > FAR_APART


def _squashed(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _quoted(examples: list[str]) -> str:
    return ", ".join(f"“{example[:60]}”" for example in list(dict.fromkeys(examples))[:EXAMPLES])
