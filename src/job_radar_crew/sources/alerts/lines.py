"""What a single piece of a mail is, judged by its own words and its own link."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from job_radar_crew import links
from job_radar_crew.links.addresses import APPLY_MARK
from job_radar_crew.links.policy import Purpose
from job_radar_crew.patterns import pattern, phrase
from job_radar_crew.sources.markup import NEW_LINE, SAME_LINE, Piece
from job_radar_crew.tables import table
from job_radar_crew.text import fold

# `name` is whatever could be a title, a company or a place. `bare` is a link without words.
Kind = Literal["name", "fact", "badge", "prose", "view", "apply", "instant", "navigation", "bare"]
BUTTONS: tuple[Kind, ...] = ("view", "apply", "instant")
FIELDS = ("title", "company", "location")

MAX_NAME = 200
ORNAMENT = re.compile(r"^[^\w(\[.#\"'«„“$€£@]+|[^\w)\].!?%+#*\"'»“”…$€£]+$|\s[»*]$")
LABELLED = re.compile(r"([^:]{2,25}?)[ .]*:\s*(.*)")
ICONS = {"📍": "location", "🏢": "company"}
POSTCODE = re.compile(r"^(?:[a-z]{1,2}-)?\d{4,5} (?=[a-z])|^\d{2,3} - | \(?\d{5}\)?$| \(\d{2,3}\)$| - \d{2}$")
REGION_CODE = re.compile(r"(?!AG|SA|SE|KG|AB|BV|NV|UG)[A-Z]{2}(?: \d{5})?|NSW|VIC|QLD")
AROUND_TOWN = re.compile(
    r"^(?:greater|region|raum|grossraum) | (?:am|im|an der|bei|area|bay area|und|\+|\d+e?|[a-z]{2}$)\b.*"
)


@dataclass(slots=True)
class Line:
    text: str
    kind: Kind
    url: str  # clean
    purpose: Purpose | None  # None without a link
    gap: int
    look: int
    strong: bool
    image: bool
    label: str = ""  # the field that the mail says this is

    @property
    def may_lead_to_job(self) -> bool:
        return self.purpose in ("job", "unknown", "apply") and self.kind not in ("navigation", "instant")


def read_lines(pieces: list[Piece]) -> list[Line]:
    addresses = {href: _address(href) for href in {piece.href for piece in pieces}}
    lines: list[Line] = []
    for piece in pieces:
        url, purpose = addresses[piece.href]
        label, text = without_label(piece.text)
        kind = "fact" if label == "other" else kind_of(text) if text else "badge"
        if piece.image and kind not in (*BUTTONS, "navigation"):
            text, label = "", ""
        if url and not text:
            kind = "bare"
        if purpose == "job" and kind in ("navigation", "prose") and has_role(text) and _is_title_length(text):
            kind = "name"  # such as "Steve Jobs Archive Manager"
        line = Line(text, kind, url, purpose, piece.gap, piece.look, piece.strong, piece.image, label)
        if not (lines and _joins(lines[-1], line)):
            lines.append(line)
    _attach_labels(lines)
    # One sighting of an address under "Unsubscribe" or "1-Click Apply" condemns it everywhere.
    unsafe = {line.url for line in lines if line.kind in ("navigation", "instant") and line.purpose == "unknown"}
    named = {line.url for line in lines if line.kind == "name" and has_role(line.text)}
    for line in lines:
        if line.url in unsafe and line.url not in named:
            line.purpose = "other"
    return lines


def link_of(line: Line) -> str:
    """The address to store for a job that has only this link."""
    if line.purpose == "job":
        return line.url
    if line.kind == "apply":  # nothing shows whether it leads to the ad or sends an application
        return f"{line.url.partition('#')[0]}#{APPLY_MARK}"
    return "" if line.kind == "instant" else line.url


@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind:
    if len(text) > MAX_NAME:
        return "prose"
    folded = fold(text)
    words = folded.strip(".…!:[]() ")
    for kind in BUTTONS:
        if pattern("cards", kind).fullmatch(words):
            return kind
    if pattern("cards", "badge").fullmatch(words):
        return "badge"
    marked = has_marker(text) and has_role(text)
    if pattern("cards", "fact").fullmatch(folded) and not marked and not _is_more_than_a_fact(text):
        return "fact"
    if not marked and (phrase("cards", "navigation").search(words) or pattern("cards", "menu").fullmatch(words)):
        return "navigation"
    return "prose" if _is_prose(text, folded) else "name"


@lru_cache(maxsize=4096)
def has_role(text: str) -> bool:
    return any(map(_is_role_word, re.findall(r"business partner|[a-z]+", fold(text[:MAX_NAME]))))


def has_marker(text: str) -> bool:
    return bool(pattern("cards", "marker").search(fold(text)))


def has_legal_form(text: str) -> bool:
    return any(is_legal_form(word.strip(",()")) for word in text.split()[1:])


def is_legal_form(text: str) -> bool:
    return bool(pattern("cards", "legal_form").fullmatch(fold(text)))


def is_work_mode(text: str) -> bool:
    return bool(pattern("cards", "work_mode").fullmatch(fold(text)))


def is_region(text: str) -> bool:
    """What may follow a town after a comma."""
    return bool(REGION_CODE.fullmatch(text)) or fold(text) in _places("countries")


@lru_cache(maxsize=4096)
def is_place(text: str) -> bool:
    first, *rest = (part.strip() for part in re.split(r",| / |;", text))
    folded = fold(first)
    if POSTCODE.search(folded) or (len(rest) in (1, 2) and is_region(rest[0]) and not has_legal_form(first)):
        return True
    town = folded.partition(" (")[0]
    spellings = {town, town.partition("-")[0]} if " " not in town else {town, AROUND_TOWN.sub("", town)}
    if has_legal_form(first) and not first.endswith(" AG"):  # AG is also a canton
        return False
    return is_work_mode(town) or any(spellings & _places(kind) for kind in ("towns", "countries"))


def trimmed(text: str) -> str:
    return ORNAMENT.sub("", text)


@cache
def _places(kind: str) -> frozenset[str]:
    return frozenset(table("places")[kind].split(", "))


@lru_cache(maxsize=16384)
def _is_role_word(word: str) -> bool:
    return len(word) < 50 and bool(pattern("cards", "role").fullmatch(word))


def _address(href: str) -> tuple[str, Purpose | None]:
    url = links.clean_url(href) if href else ""
    return url, links.purpose(url) if url else None


def _is_title_length(text: str) -> bool:
    return len(text.split()) <= 12 and not re.search(r"\b(?:jobs|stellen|offres)\W*$|^\d", fold(text))


def _is_more_than_a_fact(text: str) -> bool:
    """Pay at the end of a title, or of a line that starts with the company."""
    first = re.split(r" [-–—·•|] |, ", text)[0]
    return (first != text and kind_of(first) == "name" and not re.search(r"\d", first)) or (
        has_role(text) and not re.match(r"\W|\d", text) and len(text.split()) > 2 and not has_marker(text)
    )


def _is_prose(text: str, folded: str) -> bool:
    words = text.split()
    if pattern("cards", "address_to_reader").match(folded) and not has_legal_form(text) and not has_marker(text):
        return len(words) > 3 or text.endswith((",", "!", ":")) or not has_role(text)
    longest = max(len(part.split()) for part in re.split(r" [-–—·•|/] |, ", text))
    if has_marker(text) and not text.endswith((".", "?")):
        return longest > 16
    ends_sentence = text.endswith((".", "!", "?", "…")) and not is_legal_form(words[-1])
    is_cut_off = text.endswith(("...", "…"))
    return longest > 12 or (ends_sentence and len(words) > (7 if is_cut_off else 3))


def without_label(text: str) -> tuple[str, str]:
    label = ICONS.get(text[:1], "")
    text = trimmed(text[:-1]) + ":" if text.endswith(":") else trimmed(text)
    if (found := LABELLED.fullmatch(text)) and (named := _label_of(found[1])) and found[2]:
        return named, trimmed(found[2])
    return label, text.rstrip(":")


@lru_cache(maxsize=4096)
def _label_of(text: str) -> str:
    folded = fold(text)
    return next((name for name in (*FIELDS, "other") if pattern("cards", f"{name}_label").fullmatch(folded)), "")


def _joins(above: Line, line: Line) -> bool:
    """Gives a written-out address to the button text above it, as in "View job" / "https://..."."""
    if line.kind != "bare" or line.image or line.gap > NEW_LINE or above.url:
        return False
    if above.kind not in (*BUTTONS, "navigation") or (above.kind != "view" and line.purpose == "job"):
        return False
    above.url, above.purpose = line.url, line.purpose
    return True


def _attach_labels(lines: list[Line]) -> None:
    """A label in a cell of its own names the next cell. Labels side by side are a table's head and name nothing."""
    labels = [_label_of(line.text) if len(line.text) < 26 and not line.label else "" for line in lines]
    for at, label in enumerate(labels):
        if not label or lines[at].url:
            continue
        lines[at].kind = "badge"
        if at + 1 < len(lines) and not labels[at + 1] and not (at and labels[at - 1]):
            value = lines[at + 1]
            if label in FIELDS:
                value.label = label
            elif value.kind == "name" and not value.url and (value.gap == SAME_LINE or value.gap < lines[at].gap):
                value.kind = "fact"
