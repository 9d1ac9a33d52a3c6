"""Finds the notice that an ad is closed. The same words are harmless within an ad, so their place counts too."""

import re
from functools import cache
from itertools import pairwise

from job_radar_crew.language.tables import table
from job_radar_crew.sources.ads.content import SENTENCE, heads_requirements
from job_radar_crew.sources.ads.words import any_of, words

PARAGRAPH = 200  # characters from which a line is no banner
NOTICE = 350  # characters; a longer line is part of the ad
MAX_LINES = 400


def says_closed(lines: list[str]) -> bool:
    lines = lines[:MAX_LINES]
    is_short = sum(map(len, lines)) < 3 * NOTICE
    start = next((at for at, line in enumerate(lines) if _begins_ad(line, is_short)), len(lines))
    above = [line[: 3 * NOTICE] for line in lines[:start]]
    # A headline may be broken in mid-sentence.
    rejoined = [f"{first} {second}" for first, second in pairwise(above) if second[:1].islower()]
    within = [line for line in lines[start:] if len(line) <= NOTICE and not line.startswith("- ")]
    return (
        bool(re.search(any_of("marks", "closed"), "\n".join(above[:40]), re.IGNORECASE | re.MULTILINE))
        or any(_is_notice(sentence, in_ad=False) for sentence in _sentences(above + rejoined))
        or any(_is_notice(sentence, in_ad=True) for sentence in _sentences(within))
    )


def _begins_ad(line: str, is_short: bool) -> bool:
    is_item = line.startswith("- ") and len(line) > SENTENCE
    return heads_requirements(line) or (not is_short and (is_item or len(line) > PARAGRAPH))


def _sentences(lines: list[str]) -> list[str]:
    return [sentence for line in lines for sentence in re.split(r"(?<=[^\d][.!?]) ", line)]


def _is_notice(sentence: str, in_ad: bool) -> bool:
    found = words("idioms", "closed").search(sentence) or _statement(in_ad).search(sentence)
    if not found or sentence.endswith("?") or words("exceptions", "closed").search(sentence):
        return False
    return not words("conditional", "closed").search(sentence[: found.end()])


@cache
def _statement(in_ad: bool) -> re.Pattern[str]:
    """Within an ad only the plain "The position has been filled." counts; above it, any wording."""
    determiner, subject, linking, gone, other_sense, joint = (
        any_of(name, "closed") for name in ("determiners", "subject", "linking", "gone", "other_sense", "joints")
    )
    start = rf"(?<!\w){''.join(f'(?<!{before} )' for before in table('closed')['not_after'])}"
    for_the_job = rf"(?: {linking})? (?:for|für|pour) {determiner}(?:\S+ ){{0,3}}{subject}"
    plain = rf"{subject}(?:{for_the_job})?(?: {linking})* "
    if in_ad:
        return re.compile(rf"{start}{plain}{gone}\W*$", re.IGNORECASE)
    # After a verb or at the end of its clause, so that it describes no other thing: "chasing expired contracts".
    predicate = rf"(?:{linking} |(?={gone}(?:[,.!;]|\W*$)|no |not |\w+n.t |nicht ))"
    wordy = rf"{determiner}(?:\S+ ){{0,3}}{subject}(?:(?! {joint} ).){{0,80}}?(?<![\w-]){predicate}"
    return re.compile(rf"{start}(?:{plain}|{wordy})(?>{gone}\b)(?!{other_sense})", re.IGNORECASE)
