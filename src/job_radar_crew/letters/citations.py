"""Lifts the labels that a writer puts after its sentences, such as [C5], out of the text."""

import re

from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.language.text import clean
from job_radar_crew.models import Sentence

LABEL = r"[CFARW] ?\d{1,4}(?: ?[-–] ?[CFARW]?\d{1,4})?"
LABELS = (
    rf"(?:(?:sources?|quellen?|cf\.|vgl\.):? )?\^?{LABEL}(?:(?: ?[,;/&+] ?| and | und | et | ){LABEL}|, ?\d{{1,3}})*"
)
CITATION = re.compile(rf"\s?(?:\[\[?\s?{LABELS}\s?\]\]?|【{LABELS}】|\({LABELS}\))", re.IGNORECASE)
# "English (C1)" is a level and no citation. The same label in square brackets always is one.
LEVEL = re.compile(r" ?\((?:A[12]|C[12])(?:[/–-][AC][12])?\)")
LANGUAGE = re.compile(
    r"(?:isch|deutsch|kenntnisse|niveau|level|ish|german|french|dutch|ian|ese|arabic|ais|allemand|italien|espagnol"
    r"|fluent(?:ly)?|fliessend|fließend|courant|couramment)$",
    re.IGNORECASE,
)
LONGEST_RANGE = 12


def cited_sentences(paragraph: str) -> list[Sentence]:
    """A label belongs to the sentence that it stands in or directly after. A line break, as in a list, ends one."""
    return [sentence for line in paragraph.splitlines() for sentence in _sentences(clean(line))]


def _sentences(paragraph: str) -> list[Sentence]:
    text, position = "", 0
    marks: list[tuple[int, list[str]]] = []
    for found in CITATION.finditer(paragraph):
        if LEVEL.fullmatch(found[0]) and LANGUAGE.search(paragraph[max(0, found.start() - 12) : found.start()]):
            continue
        before, after = paragraph[position : found.start()], paragraph[found.end() : found.end() + 1]
        between_labels = marks and before.strip() in (",", ";")
        text += "" if between_labels else before
        marks.append((_visible(text), _labels(found[0])))
        doubled_stop = after == "." and text.endswith((".", "!", "?"))
        text += " " if after.isalnum() else ""
        position = found.end() + doubled_stop
    sentences, end = [], 0
    for part in split_sentences((text + paragraph[position:]).strip()):
        end += _visible(part)
        cites = [name for place, names in marks if place <= end for name in names]
        marks = [mark for mark in marks if mark[0] > end]
        sentences.append(Sentence(text=part, cites=list(dict.fromkeys(cites))))
    return sentences


def _visible(text: str) -> int:
    """A position that does not depend on what the splitter does with white space."""
    return len("".join(text.split()))


def _labels(citation: str) -> list[str]:
    names, prefix = [], ""
    for own, first, other, last in re.findall(r"([CFARW]?) ?(\d+)(?: ?[-–] ?([CFARW]?)(\d+))?", citation.upper()):
        prefix = own or prefix
        if last and other in ("", prefix) and 0 < int(last) - int(first) <= LONGEST_RANGE:
            names += [f"{prefix}{number}" for number in range(int(first), int(last) + 1)]
        else:
            names += [f"{prefix}{int(first)}", *([f"{other or prefix}{int(last)}"] if last else [])]
    return names
