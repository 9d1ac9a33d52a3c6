"""Takes out of the applicant's text what no prompt needs: ID numbers, birth date, street, phone and mail address.

Every line stays on its line, and dates of posts, amounts and towns stay as they are.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache

from job_radar_crew.knowledge import private_forms as forms
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.tables import table

WITHHELD = "[…]"
BETWEEN_DIGITS = r"(?:[^\S\n]|[.\-‐-―/\\()\u200b\xad]){0,3}"
BETWEEN_WORDS = r"(?:[^\S\n]|[.,\-‐-―'’*]){0,4}"
BETWEEN_ANY = r"(?:[^\w\n]|_){0,4}"
SHORTEST_NUMBER = 6  # characters; a shorter one could be a year or an amount
YOUNGEST, OLDEST = 14, 85  # years, of someone who looks for a job
POSTCODE_AND_TOWN = re.compile(
    r"(?:^| )(?:[A-Z]{1,2}-)?\d{4,5} +[^\d]+$|\b[A-Z]{2} \d{5}\b.*|\b[A-Z]{1,2}\d\w? ?\d[A-Z]{2}\b"
)
LETTERS = {
    "a": "[aàâä]e?",
    "o": "[oôö]e?",
    "u": "[uùûü]e?",
    "e": "[eéèêë]",
    "i": "[iîï]",
    "c": "[cç]",
    "s": "(?:ss?|ß)",
}


def without_private(text: str, profile: Profile) -> str:
    """For the applicant's files, where a long number or an old date goes too unless it explains itself."""
    text = without_recognised(text, profile)
    text = forms.FIGURE.sub(lambda figure: WITHHELD if forms.is_unexplained(figure) else figure[0], text)
    return forms.lone_day().sub(_only_its_year, text)


def without_recognised(text: str, profile: Profile) -> str:
    """For any line that may hold the applicant's words. Finds the profile's values, and others by form or label."""
    text = without_known(unicodedata.normalize("NFC", text), profile)
    for pattern, fits in forms.anywhere():
        text = _withhold(pattern, text, fits)
    lines = text.split("\n")
    beside = {n + step for n, line in enumerate(lines) if WITHHELD in line for step in (-2, -1, 0, 1, 2)}

    for pattern, fits in forms.beside_contact():
        whole = text
        text = _withhold(pattern, whole, fits, at=lambda start, whole=whole: whole.count("\n", 0, start) in beside)
    return text


def without_known(text: str, profile: Profile) -> str:
    """For any text, also a stranger's: only the profile's own values go, however they are spelled."""
    for pattern in _known(
        profile.email, profile.phone, profile.efforts.number, tuple(profile.address), *profile.withhold
    ):
        text = pattern.sub(WITHHELD, text)
    return text


def _only_its_year(found: re.Match[str]) -> str:
    """An old date may be a birthday or a diploma's, for which the year will do."""
    if not found["it"]:
        return found[0]
    written = (re.findall(forms.YEAR, found[0]) or [found[0][-2:]])[-1]
    this_year = date.today().year
    age = this_year - int(written) if len(written) == 4 else (this_year - int(written)) % 100
    return f"{WITHHELD} {written}" if YOUNGEST <= age <= OLDEST else found[0]


def _withhold(
    pattern: re.Pattern[str], text: str, fits: Callable[[str], bool] = bool, at: Callable[..., bool] | None = None
) -> str:
    def replace(found: re.Match[str]) -> str:
        start, end = found.span("it")
        if not fits(found["it"]) or (at and not at(start)):
            return found[0]
        return text[found.start() : start] + WITHHELD + text[end : found.end()]

    return pattern.sub(replace, text)


@cache
def _known(email: str, phone: str, number: str, address: tuple[str, ...], *others: str) -> list[re.Pattern[str]]:
    spelled = [*_email(email), *_phone(phone), *_number(number), *_streets(address), *_phrases(others)]
    return [re.compile(pattern, re.IGNORECASE) for pattern in spelled]


def _email(email: str) -> Iterator[str]:
    marks = {"@": r"(?:\\?@|%40| ?[(\[{] ?(?:at|ät) ?[)\]}] ?| at | @ )", ".": r"(?:\\?\.| ?[(\[]dot[)\]] ?| dot )"}
    if "@" in email:
        yield r"(?<![^\W_])" + "".join(marks.get(sign, rf"\\?{re.escape(sign)}") for sign in email.strip())


def _phone(phone: str) -> Iterator[str]:
    """The last nine digits are the same with and without the country's code."""
    for one in re.split(r"[,;]| / (?=\+|0)", phone):
        digits = re.sub(r"\D", "", one.replace("(0)", "")).lstrip("0")
        if len(digits) >= SHORTEST_NUMBER:
            yield rf"(?<!\d)(?:[+(]{{0,2}}(?:\d{BETWEEN_DIGITS}){{1,7}}?)??\(?{BETWEEN_DIGITS.join(digits[-9:])}(?!\d)"


def _number(number: str) -> Iterator[str]:
    signs = re.findall(r"[^\W_]", number)
    if len(signs) >= SHORTEST_NUMBER:
        yield rf"(?<!\d){BETWEEN_DIGITS.join(signs)}(?!\d)"


def _streets(address: tuple[str, ...]) -> Iterator[str]:
    """A street with its house number, before or after it. Without one it may be part of an employer's name."""
    for line in address:
        for part in re.split(r"(?<=[^\W\d]|\.),|(?<=\d),(?= *\d)", line):
            street = part if forms.is_street(part) else POSTCODE_AND_TOWN.sub("", part.strip())
            house = re.search(r"\b(\d+) ?(?:[a-z]|bis|ter)?\b|(?<=[a-z.])(\d+)[a-z]?\b", street, re.IGNORECASE)
            words = re.findall(r"[^\W_]+", street.replace(house[0], " ", 1)) if house else []
            if house and words:
                name = BETWEEN_WORDS.join(map(_word, words))
                digits = rf"{house[1] or house[2]}(?:[a-z]| ?bis| ?ter)?"
                either_way = rf"{name}{BETWEEN_WORDS}(?:nr\.? ?)?{digits}|{digits}{BETWEEN_WORDS}{name}"
                yield rf"(?<![^\W_])(?:{either_way})(?![^\W_])"


def _phrases(phrases: tuple[str, ...]) -> Iterator[str]:
    for phrase in phrases:
        if words := re.findall(r"[^\W\d_]+|\d", phrase):
            yield rf"(?<![^\W_]){BETWEEN_ANY.join(map(_word, words))}(?![^\W_])"


def _word(word: str) -> str:
    plain = "".join(sign for sign in unicodedata.normalize("NFD", word.casefold()) if not unicodedata.combining(sign))
    for position, spellings in enumerate(table("private")["spellings"]):
        for spelling in spellings:
            if plain == spelling or (position == 0 and plain.endswith(spelling)):
                stem = _letters(plain.removesuffix(spelling))
                return f"{stem}{BETWEEN_WORDS if stem else ''}(?:{'|'.join(map(_letters, spellings))})"
    return _letters(plain)


def _letters(plain: str) -> str:
    """With or without accents, and with ä as ae."""
    return "".join(LETTERS.get(sign, re.escape(sign)) for sign in re.sub(r"(?<=[aou])e|(?<=s)s", "", plain))
