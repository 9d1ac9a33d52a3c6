"""Tells what one line of a page or a paste is: a button, a heading, a fact about the job, a place, a name, a title."""

import re
from functools import lru_cache

from job_radar_crew.language.legal_forms import ends_in_legal_form
from job_radar_crew.language.lists import any_of, in_folded, pattern, word_start
from job_radar_crew.language.places import known_places
from job_radar_crew.language.tables import entries
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase
from job_radar_crew.sources.ads.employer import is_placeholder

PROSE = 110  # characters from which a line is no title
PARTS = re.compile(r" [|·•] ")
POSTAL = re.compile(
    r"(?:^|, )(?:CH-|D-)?\d{4,5} [A-ZÄÖÜÉ]|, [A-Z]{2}\b(?!\.| &)|^[A-Z]{2,3} - \w"  # 3600 Thun; Columbus, OH
    r"| (?:- \d\d|\(\d\d\w?\)|[A-Z]{1,2}\d\d?(?: \d[A-Z]{2})?|[A-Z]{2,3} \d{4,5})$"  # Riom - 63; Wakefield WF2
)
REMOTE = re.compile(r"(?:fully |full |100 ?% )?remote\b(?! type)|(?:Großraum|Raum|Region|Greater) ", re.IGNORECASE)


def matched(name: str, line: str) -> re.Match[str] | None:
    """For the lists in `data/pasted.yaml` whose entries have named groups."""
    found = (re.fullmatch(each, line, re.IGNORECASE) for each in entries(f"pasted.{name}") if len(line) < 2 * PROSE)
    return next(filter(None, found), None)


def is_one_of(line: str, *lists: str) -> bool:
    return len(line) < PROSE and any(pattern(name).fullmatch(line) for name in lists)


def is_apply(line: str) -> bool:
    return is_one_of(line, "pasted.apply")


def is_trimming(line: str) -> bool:
    """A button or a rating that may stand between the employer and the title."""
    return is_one_of(line, "pasted.buttons", "pasted.rating")


def is_control(line: str) -> bool:
    """A button, a copyright line or a cookie notice."""
    return bool(pattern("ads.controls").fullmatch(line[:400]))


def is_general(heading: str) -> bool:
    """Such as "Careers" or "Job description"."""
    return bool(pattern("ads.listing").fullmatch(heading))


def is_prose(line: str) -> bool:
    return len(line) >= PROSE or (line.endswith(".") and len(line.split()) > 9)


def heads_requirements(line: str) -> bool:
    return len(line) < 50 and bool(word_start("ads.requirements").search(line))


def heads_section(line: str) -> bool:
    line = line.rstrip(" :")
    return is_one_of(line, "pasted.sections") or (heads_requirements(line) and not names_job(line))


def ends_ad(line: str) -> bool:
    """Such as "Similar jobs"."""
    return len(line) < 70 and bool(pattern("ads.trailer").match(line))


def is_fact(line: str) -> bool:
    return len(line) < PROSE and (line.endswith("/") or any(map(pattern("pasted.facts").match, PARTS.split(line))))


def is_place(line: str) -> bool:
    names = (phrase(part) for part in re.split(r"[,(/;]| [·•|–-] | (?:or|oder|ou) ", line))
    known = known_places("names", "regions", "towns")
    return len(line) < PROSE and bool(POSTAL.search(line) or REMOTE.match(line) or known.keys() & names)


def has_role(line: str) -> bool:
    return bool(in_folded("cards.role").search(fold(line)))


def has_mark(line: str) -> bool:
    """What only a job's title has, such as "(m/w/d)" or "80%"."""
    return bool(word_start("pasted.marks").search(line))


def is_slogan(line: str) -> bool:
    return bool(word_start("ads.slogans").search(line))


def names_job(line: str) -> bool:
    return has_role(line) or has_mark(line)


def reads_as_title(line: str) -> bool:
    """Not a slogan such as "Meet your manager", although that names a job."""
    return len(line) < 120 and ((has_mark(line) and has_role(line)) if is_slogan(line) else names_job(line))


@lru_cache(maxsize=1024)
def is_free(line: str) -> bool:
    """Short, and none of what portals put around an ad."""
    lists = ("pasted.apply", "pasted.menu", "pasted.restarts", "ads.controls", "ads.listing", "closed.openings")
    is_known = is_one_of(line, *lists) or is_trimming(line) or heads_section(line)
    return 1 < len(line) < PROSE and not (is_known or is_fact(PARTS.split(line)[0]) or is_placeholder(line))


def may_be_title(line: str) -> bool:
    if not is_free(line) or pattern("pasted.not_a_title").search(line) or line.startswith(("- ", "•", "* ")):
        return False
    is_company = ends_in_legal_form(line) and not re.search(r"[,|–—-] | (?:at|bei|chez) ", line)
    return len(line.split()) < 15 and (has_mark(line) or not (is_company or line.endswith((".", "!", ":", ","))))


def is_name(text: str) -> bool:
    """Whether it could be an employer's."""
    if not is_free(text) or len(text) > 70 or re.search(r"[:?!>»|@]|\d{4}|^\d+$", text):
        return False
    if ends_in_legal_form(text):
        return not word_start("ads.client").search(text)
    if pattern("pasted.not_a_name").match(text) or re.match(rf"{any_of('cards.department')} \w+$", text, re.IGNORECASE):
        return False
    small = [word for word in text.split() if word.islower() and len(word) > 3]
    is_other = is_place(text) or is_one_of(text, "pasted.departments") or is_slogan(text) or has_mark(text)
    return len(small) < 2 and not (is_other or text.endswith("."))


def is_employer_name(text: str) -> bool:
    """Stricter, where nothing else vouches for the name: "Master Builders" may as well be a job."""
    return is_name(text) and not names_job(text)
