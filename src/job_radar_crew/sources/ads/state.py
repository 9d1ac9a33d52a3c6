"""Decides whether a page still shows an ad, or a notice that it is closed.

Words alone prove little: live ads mention captchas and filled forms. Only a notice outside the ad's own text is proof;
the matcher judges the rest.
"""

import re
from functools import cache
from itertools import pairwise

from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.language.tables import table
from job_radar_crew.models import AdState
from job_radar_crew.sources.ads.content import SENTENCE, is_banner
from job_radar_crew.sources.ads.line_kinds import heads_requirements, is_control, reads_as_title
from job_radar_crew.sources.ads.pay import find_pay
from job_radar_crew.sources.markup.blocks import PageLine

GONE = (404, 410)
REFUSED = (401, 403, 407, 429, 451, 999)  # 999 is LinkedIn's
SUBSTANTIAL = 300  # characters from which a text can be judged by its words

NOTICE = 1000  # characters of a line that are searched
MAX_LINES = 400


def state_of(status: int, heading: str, lines: list[str], text: str, marked: bool, whole_page: str) -> AdState:
    """`lines` are all visible ones, `text` the would-be ad, and `marked` says that the markup calls it an ad."""
    if status in GONE:
        return "expired"
    if status in REFUSED:
        return "blocked"
    if status < 400 and marked:
        return "live"
    signs, wall = ad_signs(text), word_start("ads.wall")
    # A sign-in page also praises jobs and applying, but it asks for no qualifications.
    if (wall.search(heading) and not any(map(heads_requirements, lines))) or (signs < 2 and wall.search(text[:1500])):
        return "blocked"
    if status < 400 and _reads_as_ad(heading, text, signs, whole_page):
        return "live"
    return "blocked" if not text and word_start("ads.consent_wall").search(whole_page) else "empty"


def is_whole_ad(text: str) -> bool:
    return len(text) >= SUBSTANTIAL and ad_signs(text) >= 3


def ad_signs(text: str) -> int:
    return len({found[0].lower() for found in word_start("ads.ad_words").finditer(text[:20_000])})


def _reads_as_ad(heading: str, text: str, signs: int, whole_page: str) -> bool:
    is_titled = reads_as_title(heading)
    if len(text) >= SUBSTANTIAL:
        return signs + is_titled >= 2
    # Every site has "Careers" in its menu, but only an ad has "Apply" there.
    speaks_of_work = word_start("ads.job_words").search(f"{heading} {text}") or ad_signs(f"{text} {whole_page}")
    has_matter = signs + is_titled >= 2 or any(len(line.split()) >= 7 for line in text.splitlines()) or find_pay(text)
    is_excuse = word_start("ads.excuses").search(text)
    return bool((is_titled or not heading or speaks_of_work) and has_matter and not is_excuse)


def says_closed(lines: list[str], plainly: bool = False) -> bool:
    """Whether the words say so, wherever they stand. `plainly` takes only the bare "The position has been filled"."""
    lines = [line[:NOTICE] for line in lines[:MAX_LINES]]
    # A headline may be broken in mid-sentence.
    rejoined = [f"{first} {second}" for first, second in pairwise(lines) if second[:1].islower()]
    is_marked = re.search(any_of("closed.marks"), "\n".join(lines[:40]), re.IGNORECASE | re.MULTILINE)
    return bool(is_marked) or any(_is_notice(sentence, plainly) for sentence in _sentences(lines + rejoined))


def page_is_closed(lines: list[PageLine], title: str, description: str) -> bool:
    """`description` is what the markup calls the ad, if it does."""
    outside = [line for line in lines[:MAX_LINES] if line.text.removeprefix("- ") not in description]
    texts = [line.text for line in lines]
    if not description:
        return text_is_closed(texts, title) or says_closed([line.text for line in _at_edges(lines) if is_banner(line)])
    banners = [line.text for line in outside if is_banner(line)]
    return says_closed(banners) or says_closed([line.text for line in _at_edges(lines) if line in outside], True)


def text_is_closed(lines: list[str], title: str) -> bool:
    """Without markup, the ad begins under a heading such as "About the job", or else under its title."""
    lines = lines[:MAX_LINES]
    if not _holds_ad([sentence for sentence in _sentences(lines) if not says_closed([sentence])]):
        return says_closed(lines)
    first = next((at for at, line in enumerate(lines) if _is_prose(line) and not says_closed([line])), 0)
    head = lines[:first]
    starts = (at for at, line in enumerate(head) if line == title or word_start("closed.openings").fullmatch(line))
    badges = [line for line in head if not line.endswith((".", "!")) and not line.startswith("- ")]
    return says_closed(head[: max(starts, default=0)] + badges, plainly=True)


def _sentences(lines: list[str]) -> list[str]:
    return [sentence for line in lines for sentence in re.split(r"(?<=[^\d][.!?]) ", line)][: 2 * MAX_LINES]


def _at_edges(lines: list[PageLine]) -> list[PageLine]:
    """The lines before the ad's first sentence and after its last."""
    prose = [at for at, line in enumerate(lines[:MAX_LINES]) if _is_prose(line.text) and not says_closed([line.text])]
    return lines[: prose[0]] + lines[prose[-1] + 1 :] if prose else lines


def _is_prose(line: str) -> bool:
    return heads_requirements(line) or (len(line) >= 2 * SENTENCE and not is_control(line))


def _holds_ad(lines: list[str]) -> bool:
    """What remains beside a notice may be just "Browse our other jobs and apply today"."""
    prose = sum(len(line) for line in lines if len(line) >= SENTENCE)
    is_long = prose >= SUBSTANTIAL
    return is_long or any(map(heads_requirements, lines)) or (prose > 0 and ad_signs("\n".join(lines)) >= 2)


def _is_notice(sentence: str, plainly: bool) -> bool:
    found = word_start("closed.idioms").search(sentence) or _statement(plainly).search(sentence)
    if not found or sentence.endswith("?") or word_start("closed.exceptions").search(sentence):
        return False
    return not word_start("closed.conditional").search(sentence[: found.end()])


@cache
def _statement(plainly: bool) -> re.Pattern[str]:
    determiner, subject, linking, gone, ending, joint = (
        any_of(f"closed.{name}") for name in ("determiners", "subject", "linking", "gone", "endings", "joints")
    )
    start = rf"(?<!\w){''.join(f'(?<!{before} )' for before in table('closed')['not_after'])}"
    for_the_job = rf"(?: {linking})? (?:for|für|pour) {determiner}(?:\S+ ){{0,3}}{subject}"
    plain = rf"{subject}(?:{for_the_job})?(?: {linking})* "
    # After a verb or at the end of its clause, so that it describes no other thing: "chasing expired contracts".
    predicate = rf"(?:{linking} |(?={gone}(?:[,.!;]|\W*$)|no |not |\w+n.t |nicht ))"
    wordy = rf"{determiner}(?:\S+ ){{0,3}}{subject}(?:(?! {joint} ).){{0,80}}?(?<![\w-]){predicate}"
    return re.compile(rf"{start}(?:{plain}{'' if plainly else f'|{wordy}'})(?>{gone}\b){ending}", re.IGNORECASE)
