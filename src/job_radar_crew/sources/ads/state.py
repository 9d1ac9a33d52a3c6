"""Decides whether a page still shows an ad. Words alone prove little: live ads mention captchas and filled forms."""

import re

from job_radar_crew.models import AdState
from job_radar_crew.sources.ads.pay import find_pay
from job_radar_crew.sources.ads.words import words

GONE = (404, 410)
REFUSED = (401, 403, 407, 429, 451, 999)  # 999 is LinkedIn's
NOTICE = 350  # characters; a longer line is part of the ad
SUBSTANTIAL = 300  # characters from which a text can be judged by its words


def says_closed(lines: list[str]) -> bool:
    is_short = sum(map(len, lines)) < 3 * NOTICE
    notices = [line for line in lines[:400] if (is_short or len(line) <= NOTICE) and not line.startswith("- ")]
    return any(_is_closing(sentence) for line in notices for sentence in re.split(r"(?<=[^\d][.!?]) ", line))


def _is_closing(sentence: str) -> bool:
    found = words("closed").search(sentence)
    if not found or sentence.endswith("?"):
        return False
    return not (words("conditional").search(sentence[: found.end()]) or words("channel").search(sentence))


def state_of(status: int, heading: str, lines: list[str], text: str, marked: bool, whole_page: str) -> AdState:
    """`lines` are all visible ones, `text` the would-be ad, and `marked` says that the markup calls it an ad."""
    if status in GONE or says_closed([heading, *(lines or text.splitlines())]):
        return "expired"
    if status in REFUSED:
        return "blocked"
    signs = len({found[0].lower() for found in words("ad_words").finditer(text[:20_000])})
    if status < 400 and (marked or (signs >= 3 and len(text) >= SUBSTANTIAL)):
        return "live"
    if words("wall").search(heading) or words("wall").search(text[:1500] if signs < 2 else ""):
        return "blocked"
    if status < 400 and _reads_as_ad(text, signs):
        return "live"
    return "blocked" if not text and words("consent_wall").search(whole_page) else "empty"


def _reads_as_ad(text: str, signs: int) -> bool:
    if len(text) >= SUBSTANTIAL:
        return signs >= 2
    has_sentence = any(len(line.split()) >= 7 for line in text.splitlines())
    return bool(has_sentence or signs >= 2 or find_pay(text)) and not words("needs_scripts").search(text)
