"""Tells what one line of a pasted page is: a button, a fact about the job, a place, a name or a title."""

import re
from functools import lru_cache

from job_radar_crew.language.legal_forms import ends_in_legal_form
from job_radar_crew.language.lists import any_of, pattern, whole_words, word_start
from job_radar_crew.language.places import known_places
from job_radar_crew.language.tables import entries
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.ads.content import heads_requirements
from job_radar_crew.sources.ads.heading import is_general

PROSE = 110  # characters from which a line is no title
PARTS = re.compile(r" [|·•] ")
POSTAL = re.compile(
    r"(?:^|, )(?:CH-|D-)?\d{4,5} [A-ZÄÖÜÉ]|, [A-Z]{2}\b(?!\.| &)|^[A-Z]{2,3} - \w"  # 3600 Thun; Columbus, OH
    r"| (?:- \d\d|\(\d\d\w?\)|[A-Z]{1,2}\d\d?(?: \d[A-Z]{2})?|[A-Z]{2,3} \d{4,5})$"  # Riom - 63; Wakefield WF2
)
REMOTE = re.compile(r"(?:fully |full |100 ?% )?remote\b(?! type)|(?:Großraum|Raum|Region|Greater) ", re.IGNORECASE)


def matched(name: str, line: str) -> re.Match[str] | None:
    found = (re.fullmatch(each, line, re.IGNORECASE) for each in entries(f"pasted.{name}") if len(line) < 2 * PROSE)
    return next(filter(None, found), None)


def is_one_of(name: str, line: str) -> bool:
    return len(line) < PROSE and bool(pattern(name).fullmatch(line))


def has_button(lines: list[str]) -> bool:
    return any(is_one_of("pasted.apply", line) for line in lines)


def is_trimming(line: str) -> bool:
    return is_one_of("pasted.buttons", line) or is_one_of("pasted.rating", line)


def is_prose(line: str) -> bool:
    return len(line) >= PROSE or (line.endswith(".") and len(line.split()) > 9)


def heads_section(line: str) -> bool:
    line = line.rstrip(" :")
    return is_one_of("pasted.sections", line) or (heads_requirements(line) and not names_job(line))


def is_fact(line: str) -> bool:
    return len(line) < PROSE and (line.endswith("/") or any(map(pattern("pasted.facts").match, PARTS.split(line))))


def is_place(line: str) -> bool:
    if len(line) >= PROSE:
        return False
    names = {phrase(part) for part in re.split(r"[,(/;]| [·•|–-] | (?:or|oder|ou) ", line)}
    return bool(names & known_places("names", "regions", "towns").keys() or POSTAL.search(line) or REMOTE.match(line))


def names_job(line: str) -> bool:
    return bool(whole_words("cards.role").search(fold(line)) or word_start("pasted.marks").search(line))


@lru_cache(maxsize=1024)
def is_free(line: str) -> bool:
    """Short, and none of what portals put around an ad."""
    lists = ("pasted.apply", "pasted.menu", "pasted.restarts", "ads.controls", "closed.openings")
    is_known = (
        any(is_one_of(name, line) for name in lists) or is_general(line) or is_trimming(line) or heads_section(line)
    )
    return 1 < len(line) < PROSE and not (is_known or is_fact(PARTS.split(line)[0]) or employer.is_placeholder(line))


def may_be_title(line: str) -> bool:
    if not is_free(line) or pattern("pasted.not_a_title").search(line) or line.startswith(("- ", "•", "* ")):
        return False
    is_marked = word_start("pasted.marks").search(line)
    is_name = ends_in_legal_form(line) and not (is_marked or re.search(r"[,|–—-] | (?:at|bei|chez) ", line))
    return bool(is_marked or not line.endswith((".", "!", ":", ","))) and not is_name and len(line.split()) < 15


def is_name(text: str) -> bool:
    if not is_free(text) or len(text) > 70 or re.search(r"[:?!>»|@]|\d{4}", text):
        return False
    if ends_in_legal_form(text):
        return not word_start("ads.client").search(text)
    if pattern("pasted.not_a_name").match(text) or re.match(rf"{any_of('cards.department')} \w+$", text, re.IGNORECASE):
        return False
    small = [word for word in text.split() if word.islower() and len(word) > 3]
    is_other = is_place(text) or is_one_of("pasted.departments", text) or word_start("pasted.slogans").search(text)
    return len(small) < 2 and not (is_other or text.endswith(".") or word_start("pasted.marks").search(text))
