"""What a single piece of a mail is, judged by its own words and its own link."""

import re
from dataclasses import dataclass
from itertools import pairwise

from job_radar_crew import links
from job_radar_crew.links.addresses import APPLY_MARK
from job_radar_crew.links.policy import Purpose
from job_radar_crew.patterns import phrase
from job_radar_crew.sources.alerts.words import BUTTONS, FIELDS, Kind, has_role, kind_of, label_of, without_label
from job_radar_crew.sources.markup import BLANK_LINE, NEW_LINE, SAME_LINE, Piece
from job_radar_crew.text import fold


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
    def setting(self) -> tuple[int, int, bool]:
        return self.look, min(self.gap, BLANK_LINE), bool(self.url)

    @property
    def may_lead_to_job(self) -> bool:
        return self.purpose in ("job", "unknown", "apply") and self.kind not in ("navigation", "instant")


def read_lines(pieces: list[Piece]) -> list[Line]:
    addresses = {href: _address(href) for href in {piece.href for piece in pieces}}
    lines: list[Line] = []
    for piece, following in pairwise([*pieces, Piece("")]):
        url, purpose = addresses[piece.href]
        label, text = without_label(piece.text)
        if following.gap == SAME_LINE or len(text.split()) <= 3:  # a longer line that ends so is a heading
            text = text.rstrip(": ")
        kind = "fact" if label == "other" else kind_of(text) if text else "badge"
        if piece.image and kind not in (*BUTTONS, "navigation"):
            text, label = "", ""
        if url and not text:
            kind = "bare"
        if purpose == "job" and kind in ("navigation", "prose") and has_role(text) and _may_be_title(text):
            kind = "name"  # such as "Share Plan Specialist"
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


def _address(href: str) -> tuple[str, Purpose | None]:
    url = links.clean_url(href) if href else ""
    return url, links.purpose(url) if url else None


def _may_be_title(text: str) -> bool:
    return (
        len(text.split()) <= 12
        and not phrase("alerts", "announces").search(fold(text))
        and not re.search(r"\b(?:jobs|stellen|offres)\b|^\d", fold(text))
    )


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
    labels = [label_of(line.text) if len(line.text) < 26 and not line.label else "" for line in lines]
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
