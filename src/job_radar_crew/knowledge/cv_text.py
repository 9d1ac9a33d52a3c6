"""What a CV's text shows with no model: its sections, its periods, and the applicant's name and contact details.

Those details are proposals, which `init` shows for correction.
"""

import re
from itertools import pairwise

from job_radar_crew.language.dates import month_number
from job_radar_crew.language.detection import language_of
from job_radar_crew.language.lists import listed, vocabulary
from job_radar_crew.language.places import country_of_phone, known_places
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase

YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")

TOP_LINES = 15
SEPARATOR = re.compile(r"\s+[·•|–—-]{1,2}\s+|\s{3,}")
CV_WORDS = re.compile(r"\b(?:cv|curriculum(?: vit(?:ae|æ))?|lebenslauf|r[eé]sum[eé])\b(?: (?:of|von|de)\b)?", re.I)
LABELLED = re.compile(r"([^\d:·]{3,40}?)\s*[:·]\s*(.+)")
NAME_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*\.?")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"(?<![\w./-])(?:\+\d|\(?0\d|\(?\d{3}\)?[ .-]\d{3}[ .-])[\d ()./-]{2,18}\d(?![\w/])")
DATE = re.compile(r"\d\d[./](?:19|20)\d\d(?:\s|-|$)")
WEBSITE = re.compile(r"(?:https?://)?(?:[a-z0-9-]+\.)+[a-z]{2,}(?:/\S*)?")
STREET = re.compile(r"[^\W\d][^\d:@]{2,40} \d{1,4} ?[a-zA-Z]?|\d{1,5}[a-z]?,? [^\W\d][^\d:@]{3,40}")
TOWN = re.compile(r"(?:[A-Z]{1,2}-)?\d{4,5} [A-ZÀ-Ý][^\d:@]{1,30}|[^\d:@]{2,30} (?:\d{5}|[A-Z]{1,2}\d\w? \d[A-Z]{2})")


def is_section_name(text: str) -> bool:
    """Whether CVs usually have a section of this name."""
    return is_contact_heading(text) or bool(_languages_naming(text))


def is_contact_heading(text: str) -> bool:
    return phrase(text) in vocabulary("knowledge.contact")


def is_period(text: str) -> bool:
    """Whether it holds dates and nothing else."""
    rest = (word for word in re.findall(r"[^\W\d_]+", text) if not month_number(word))
    return bool(YEAR.search(text)) and all(phrase(word) in vocabulary("cv.period") for word in rest)


def language_of_cv(cv: str) -> str | None:
    """A CV of mere keywords shows its language by its headings."""
    named = [found[0] for line in cv.splitlines() if len(found := _languages_naming(line)) == 1]
    return language_of(cv) or max(named, key=named.count, default=None)


def _languages_naming(section: str) -> list[str]:
    name = phrase(section)
    return [language for language in table("cv")["headings"] if name in vocabulary(f"cv.headings.{language}")]


def name_in(cv: str) -> str:
    """What is labelled as the name. Else what the email address bears out, else the title, else what comes first."""
    lines = _lines(cv)[:TOP_LINES]
    name = _labelled_name(lines)
    if not name:
        title = re.search(r"(?m)^# .*", cv)
        in_title = _names_among(_lines(title[0]) if title else [], fewest_words=1)
        mailbox = fold(email[0]).partition("@")[0] if (email := EMAIL.search("\n".join(lines))) else ""
        candidates = [*in_title, *_names_among(lines[:4])]
        borne_out = [sum(len(word) > 2 and word in mailbox for word in fold(one).split()) for one in candidates]
        name = candidates[borne_out.index(max(borne_out))] if candidates else ""
    return name.title() if name.isupper() else re.sub(r"[A-ZÀ-Ý]{4,}", lambda word: word[0].title(), name)


def _labelled_name(lines: list[str]) -> str:
    values = {phrase(found[1]): found[2] for line in reversed(lines) if (found := LABELLED.match(line))}

    def under(kind: str) -> str:
        return next((value for label, value in values.items() if label in vocabulary(f"cv.names.{kind}")), "")

    given, family = under("given"), under("family") or under("whole")
    whole = family if given in family else f"{given} {family}"
    return next(iter(_names_among([whole])), "")


def _names_among(lines: list[str], fewest_words: int = 2) -> list[str]:
    parts = (part for line in lines for part in SEPARATOR.split(CV_WORDS.sub("", line)))
    bare = (part.partition(",")[0].strip(" :-–—") for part in parts)
    return [name for name in bare if len(name.split()) >= fewest_words and _is_name(name)]


def contact_in(cv: str) -> dict[str, str]:
    """The profile's keys that the CV answers."""
    lines = _contact_lines(cv)
    text = "\n".join(lines)
    parts = [part.rpartition(": ")[2].strip("<> ") for line in lines for part in SEPARATOR.split(line)]
    email = EMAIL.search(text)
    phones = (found for found in PHONE.findall(text) if not DATE.search(found))
    phone = next((found for found in phones if 9 <= sum(map(str.isdigit, found)) <= 15), "")
    name = name_in(cv)
    found = {
        "name": name,
        "address": _address(parts),
        "email": email[0] if email else "",
        "phone": phone,
        "website": next((part for part in parts if _is_own_site(part, name)), ""),
        "country": country_of_phone(phone),
    }
    return {key: value for key, value in found.items() if value}


def _lines(cv: str) -> list[str]:
    unlinked = re.sub(r"\[[^\[\]]*\]\((?:mailto:|tel:)?([^()]*)\)", r"\1", cv)
    return [bare for line in unlinked.splitlines() if (bare := line.replace("**", "").strip("#*-=| "))]


def _contact_lines(cv: str) -> list[str]:
    """The top of the CV and its contact section. Further down stand the details of employers and referees."""
    head, *sections = re.split(r"(?m)^#{2,} ", cv)
    own = [section for section in sections if is_contact_heading(section.partition("\n")[0])]
    return [line for block in (head, *own) for line in _lines(block)[:TOP_LINES]]


def _is_name(text: str) -> bool:
    words = text.split()
    shaped = all(
        NAME_WORD.fullmatch(word) and (word[0].isupper() or word in listed("languages.name_particles"))
        for word in words
    )
    is_place = len(words) > 1 and phrase(text) in known_places("names", "regions", "towns")
    return len(words) <= 6 and shaped and not (is_section_name(text) or is_place)


def _is_own_site(text: str, name: str) -> bool:
    """Every letter will name it, so it must be the applicant's own: its host holds a part of their name."""
    if not WEBSITE.fullmatch(text):
        return False
    host = text.rpartition("://")[2].partition("/")[0]
    return any(word[:5] in host for word in re.findall(r"\w{3,}", fold(name)))


def _address(parts: list[str]) -> str:
    pieces = [piece.strip() for part in parts for piece in re.split(r"(?<!^\d)(?<!^\d\d),(?! [A-Z]{2} \d)", part)]
    for street, town in pairwise(pieces):
        if STREET.fullmatch(street) and TOWN.fullmatch(town):
            return f"{street}; {town}"
    return ""
