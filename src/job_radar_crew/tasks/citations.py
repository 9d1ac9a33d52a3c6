"""Reads which lines a model cites. A label that names no line is refused, never silently dropped."""

import re
from collections.abc import Sequence

from job_radar_crew.language.words import phrase
from job_radar_crew.models import Lines
from job_radar_crew.tasks.answers import NOTHING, Rejected, remark

LABEL = re.compile(r"(?i)(?:\b(cv|ad|[a-z])[\s:#.]*|(?<!\w))(\d{1,4})(?:\s*[-–]\s*[a-z]?(\d{1,4}))?\b")
AROUND_LABELS = re.compile(r"(?i)\W|\b(?:and|und|et|lines?|zeilen?|lignes?)\b")


def cited(given: Sequence[str], lines: Lines, usual: str) -> list[str]:
    """The labels in "C3, C4", "C3-5", "cv:3", "3" or "C3: led 12 people". `usual` is the letter of a bare number."""
    labels = []
    for text in (text for text in given if not NOTHING.fullmatch(text)):
        found = _labels_in(text, lines, usual)
        if not found or not lines.keys() >= set(found):
            own = [label for label in lines if label[0] == usual]
            raise Rejected("no_line", label=remark(text), first=f"{usual}1", last=own[-1] if own else "")
        labels += found
    return list(dict.fromkeys(labels))


def _labels_in(text: str, lines: Lines, usual: str) -> list[str]:
    written = list(LABEL.finditer(text))
    if AROUND_LABELS.sub("", LABEL.sub("", text)):
        if quoted := [label for label, line in lines.items() if phrase(line) == phrase(text)]:
            return quoted[:1]
        written = [one for one in written if _is_label_among_words(one, lines)]
    return [
        f"{(letter or usual)[0].upper()}{number}"
        for letter, first, last in (one.groups() for one in written)
        for number in range(int(first), int(last or first) + 1)
    ]


def _is_label_among_words(written: re.Match[str], lines: Lines) -> bool:
    """Neither "35 hospitals" nor "German C1" cites a line."""
    if not re.match(r"[A-Z]\d", written[0]):
        return False
    heads_its_words = (
        not re.search(r"\w", written.string[: written.start()]) or written.string[written.end() :][:1] == ":"
    )
    return heads_its_words or not any(re.search(rf"\b{written[0]}\b", line) for line in lines.values())
