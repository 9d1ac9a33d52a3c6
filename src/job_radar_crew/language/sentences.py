"""Splits German, French and English prose into sentences."""

import re

from job_radar_crew.language.dates import is_month
from job_radar_crew.language.lists import listed

LABEL = r"[CFARW]\d{1,4}"
CITATION = rf"[\[(]{LABEL}(?:\s?[,;–-]?\s?(?:{LABEL}|(?<=[,;– -])\d{{1,4}})){{0,30}}+[\])]"
# A stop, what closes with it, and any citations that were put after it.
STOP = re.compile(
    rf"(?<![.!?…])(?P<stop>[.!?…]++)(?:[\"'”“’»«)]|\s»(?=\s))*+(?P<cited>(?:\s?{CITATION}\.?)*+)(?=\s)"
    r"|\n[^\S\n]*+\n"
)
NEXT_WORD = re.compile(r"\s*+(?:[\"'„“‘«»(*]\s?){0,3}(\w{1,40})")
LOOK_BACK = 60  # characters; bounds the work for each stop


def split_sentences(text: str) -> list[str]:
    """The sentences, unchanged but for the white space around them. An empty line ends one, too."""
    ends = [stop.end() for stop in STOP.finditer(text) if _ends_sentence(text, stop)]
    parts = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [part for part in parts if part]


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    if not stop["stop"] or stop["cited"]:
        return True
    following = NEXT_WORD.match(text, stop.end())
    if not following or following[1].islower():
        return False
    if stop["stop"] != ".":
        return True
    *_, earlier, word = ["", "", *text[max(0, stop.start() - LOOK_BACK) : stop.start()].lower().split()]
    word = word.lstrip("(\"'„“«")
    opener = following[1].lower() in listed("abbreviations.openers") and not text.startswith(".", following.end())
    if word in listed("abbreviations.leading") or (earlier, word) in {("z.", "b"), ("d.", "h"), ("u.", "a")}:
        return False
    if re.fullmatch(r"\d{1,3}|\d{1,2}\.\d{1,2}", word):
        ordinal = earlier in listed("abbreviations.before_ordinal") or is_month(following[1], "wide")
        return opener or not (ordinal or following[1].isdigit())
    is_short_month = is_month(word, "abbreviated") and not is_month(word, "wide")
    if is_short_month or word in listed("abbreviations.trailing") or re.fullmatch(r"(?:[^\W\d]\.-?)*[^\W\d]", word):
        return opener
    return True
