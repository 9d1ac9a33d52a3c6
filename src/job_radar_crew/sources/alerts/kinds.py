"""Tells what a short text in an alert mail is: a button, a fact, prose, a role or a place. See `data/cards.yaml`."""

import re
from functools import lru_cache
from typing import Literal

from job_radar_crew.language.legal_forms import has_legal_form, is_legal_form
from job_radar_crew.language.lists import pattern, vocabulary, whole_words
from job_radar_crew.language.places import known_places
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase

# `name` is whatever could be a title, a company or a place. `bare` is a link without words.
Kind = Literal["name", "fact", "badge", "prose", "view", "apply", "instant", "navigation", "bare"]
BUTTONS: tuple[Kind, ...] = ("view", "apply", "instant")
FIELDS = ("title", "company", "location")

MAX_NAME = 200
HIRES = (
    r"(?:(?:is|are) (?:hiring(?: for)?|looking for|seeking|recruiting)|hiring|seeks|sucht|recrute|recherche|cherche)"
)
ARTICLE = r"(?:an?|eine?n?|une?)"
ORNAMENT = re.compile(r"^[^\w(\[.#\"'«„“$€£@]+|[^\w)\].!?%+#*®™\"'»“”…$€£]+$|\s[»*]$")
LABELLED = re.compile(r"([^:]{2,28}?)[ .]*:\s*(.*)")
ICONS = {"📍": "location", "🏢": "company"}
POSTCODE = re.compile(r"^(?:[a-z]{1,2}-)?\d{4,5} (?=[a-z])|^\d{2,3} - | \(?\d{5}\)?$| \(\d{2,3}\)$| - \d{2}$")
REGION_CODE = re.compile(r"(?!AG|SA|SE|KG|BV|UG)[A-Z]{2}(?: \d{5})?|NSW|VIC|QLD")
POSTED_BY = re.compile(r"(?:[Pp]osted|[Aa]dvertised) by |[Pp]ubliée? par ")
TOWN_IN_REGION = re.compile(r"[A-Z]{2}-[A-Z]{2}-.+|[A-Z][a-zà-ÿ][\w. -]+ (?:NSW|VIC|QLD|BL|GR|LU|SG|SZ|TG|VD|VS|ZG|ZH)")
AROUND_TOWN = re.compile(
    r"^(?:greater|region|raum|grossraum) | (?:am|im|an der|bei|area|bay area|und|\+|\d+e?|[a-z]{2}$)\b.*"
)


@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind:
    if len(text) > MAX_NAME:
        return "prose"
    folded = fold(text)
    words = folded.strip(".…!:[]() ")
    for kind in BUTTONS:
        if pattern(f"cards.{kind}").fullmatch(words):
            return kind
    if pattern("cards.badge").fullmatch(words):
        return "badge"
    if is_work_mode(text):
        return "name"
    marked = bool(pattern("cards.gender").search(folded)) or (has_marker(text) and has_role(text))
    if pattern("cards.fact").fullmatch(folded) and not marked and not _is_more_than_a_fact(text):
        return "fact"
    if not marked and (whole_words("cards.navigation").search(words) or pattern("cards.menu").fullmatch(words)):
        return "navigation"
    return "prose" if _is_prose(text, folded) else "name"


@lru_cache(maxsize=4096)
def has_role(text: str) -> bool:
    folded = fold(text[:MAX_NAME])
    words = re.findall(r"business partner|[a-z]+", folded)
    return any(map(_is_role_word, words)) and not pattern("cards.course").search(folded)


@lru_cache(maxsize=4096)
def has_marker(text: str) -> bool:
    return any(pattern(f"cards.{key}").search(fold(text)) for key in ("gender", "marker"))


def sounds_like_title(text: str) -> bool:
    return (has_role(text) or has_marker(text)) and not has_legal_form(text)


def is_courtesy(text: str) -> bool:
    return any(pattern(f"cards.{key}").match(fold(text)) for key in ("greeting", "farewell"))


def is_department(text: str) -> bool:
    return all(pattern("cards.department").fullmatch(part) for part in re.split(r" (?:&|and|und|et|/) ", fold(text)))


def is_unit(text: str) -> bool:
    """Such as "Faculty of Law": an employer only if no other is named."""
    return bool(pattern("cards.unit").match(fold(text)))


def is_work_mode(text: str) -> bool:
    return bool(pattern("cards.work_mode").fullmatch(fold(text)))


def is_region(text: str) -> bool:
    """What may follow a town after a comma."""
    return bool(REGION_CODE.fullmatch(text)) or _is_wider_than_a_town(text)


@lru_cache(maxsize=4096)
def is_place(text: str) -> bool:
    first, *rest = (part.strip() for part in re.split(r",| / |;", text))
    folded = fold(first)
    if len(first.split()) > 6 or re.search(r"[|·•]|(?<!^\d\d) [-–—] \D| (?:at|in|chez) ", first) or has_role(first):
        return False
    if has_legal_form(first):
        return False
    if POSTCODE.search(folded) or (len(rest) in (1, 2, 3) and is_region(rest[0])):
        return True
    town = folded.partition(" (")[0]
    spellings = {town, town.partition("-")[0]} if " " not in town else {town, AROUND_TOWN.sub("", town)}
    if pattern("places.shapes").fullmatch(town) or TOWN_IN_REGION.fullmatch(first):
        return True
    return is_work_mode(town) or any(
        phrase(name) in known_places("towns") or _is_wider_than_a_town(name) for name in spellings
    )


def trimmed(text: str) -> str:
    return ORNAMENT.sub("", text)


def without_label(text: str) -> tuple[str, str]:
    label = ICONS.get(text[:1], "")
    text = trimmed(text[:-1]) + ":" if text.endswith(":") else trimmed(text)
    if found := POSTED_BY.match(text):
        return "company", text[found.end() :]
    if (found := LABELLED.fullmatch(text)) and (named := label_of(found[1])) and found[2]:
        return named, trimmed(found[2].partition(" // ")[0])
    return label, text


@lru_cache(maxsize=4096)
def label_of(text: str) -> str:
    folded = fold(text) if len(text) < 30 else ""
    return next((name for name in (*FIELDS, "other") if pattern(f"cards.{name}_label").fullmatch(folded)), "")


def _is_wider_than_a_town(text: str) -> bool:
    return phrase(text) in known_places("names", "regions") or phrase(text) in vocabulary("places.areas")


@lru_cache(maxsize=16384)
def _is_role_word(word: str) -> bool:
    return len(word) < 50 and bool(pattern("cards.role").fullmatch(word))


def _is_more_than_a_fact(text: str) -> bool:
    """Pay at the end of a title, or of a line that starts with the company."""
    first = re.split(r" [-–—·•|] |, ", text)[0]
    return (first != text and kind_of(first) == "name" and not re.search(r"\d", first)) or (
        has_role(text) and not re.match(r"\W|\d", text) and len(text.split()) > 2 and not has_marker(text)
    )


def _is_prose(text: str, folded: str) -> bool:
    words = text.split()
    if is_courtesy(text) and not has_legal_form(text):
        return True
    if pattern("cards.address_to_reader").match(folded) and not has_legal_form(text) and not has_marker(text):
        return len(words) > 3 or text.endswith((",", "!", ":")) or not has_role(text)
    if text.endswith(":") or (len(words) > 4 and whole_words("cards.reader").search(text) and not has_role(text)):
        return True
    longest = max(len(part.split()) for part in re.split(r" [-–—·•|/] |, ", text))
    if has_marker(text) and not text.endswith((".", "?")):
        return longest > 16 or (len(words) > 14 and text.endswith("…"))
    ends_sentence = text.endswith((".", "!", "?", "…")) and not is_legal_form(words[-1])
    is_cut_off = text.endswith(("...", "…"))
    if is_cut_off and is_place(text):
        return False
    return longest > 12 or (ends_sentence and len(words) > (7 if is_cut_off else 3))
