"""Cleans one-line fields that strangers wrote, such as titles and subjects, and folds text for comparing."""

import html
import re
import unicodedata

# Only with its semicolon: "R&D&copy" and "?id=1&reg=2" are no entities.
ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe0e\ufe0f\ufeff"
    "\ud800-\udfff\U000e0000-\U000e007f]"
)
# UTF-8 or Windows bytes read in the wrong code page. ftfy is slow to load, so it sees only suspects.
GARBLED = re.compile("[\x80-\x9f]|[Â-ÅÐÑâïð][\xa0-\xbfŒœŠšŸŽžƒˆ˜–—‘-„†-•…‰‹›€™]|Ã |√[^\x00-\x7f]|‚Ä")
ACCENT = re.compile("[\u0300-\u036f]")
MAX_ESCAPES = 3
SPELLED_OUT = str.maketrans(dict(zip("äöüÄÖÜßœøØłŁ", "ae oe ue Ae Oe Ue ss oe o O l L".split(), strict=True)))  # noqa: SIM905


def clean(value: str) -> str:
    """The text as its author meant it, on one line."""
    for _ in range(MAX_ESCAPES):
        if "&" not in value:
            break
        value = ENTITY.sub(lambda entity: html.unescape(entity[0]), value)
    if not value.isascii() and GARBLED.search(value):
        import ftfy

        value = ftfy.fix_encoding(value)
    if not (value.isascii() and value.isprintable()):
        value = unicodedata.normalize("NFC", INVISIBLE.sub("", value))
    return " ".join(value.split())


def fold(value: str) -> str:
    """Lower case without accents, so that one pattern serves "Désabonner" and "desabonner"."""
    return value.lower() if value.isascii() else without_accents(value.casefold().replace("’", "'").replace("œ", "oe"))


def without_accents(value: str) -> str:
    return ACCENT.sub("", unicodedata.normalize("NFKD", value))


def in_ascii_letters(value: str) -> str:
    """Müller as Mueller and René as Rene, for a file name."""
    return without_accents(unicodedata.normalize("NFC", value).translate(SPELLED_OUT))
