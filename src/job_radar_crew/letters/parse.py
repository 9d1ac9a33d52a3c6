"""Takes the text of any letter apart: ours or a stranger's, whole or only its body."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby, takewhile

from job_radar_crew.language.formulas import (
    NAME_WORDS,
    POSTSCRIPT,
    SALUTATION_WORDS,
    is_closing,
    leading_salutation,
    only_names,
)
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.sentences import split_sentences

# What our Markdown puts above a letter to say that it is a draft or a recording.
NOTICE = re.compile(r"\A(?:>.*\n|[ \t\r]*\n)+")
ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
SENTENCE_END = re.compile(r"[.!?…][\"'»”“)\]]*$")
LIST_ITEM = re.compile(r"(?:[-*+•]|\d{1,2}\)|#{1,6})\s")
PROSE_WORDS = 14  # an address line or a subject has fewer, or no full stop
FULL_LINE = 0.8  # of the longest line; a wrapped line is at least this long


@dataclass(frozen=True)
class Parts:
    head: list[list[str]]  # sender, recipient, date and subject, as blocks of lines
    salutation: str
    paragraphs: list[str]
    closing: str
    signature: list[str]  # the name and whatever follows it


def parse_letter(text: str, salutation: str = "", closing: str = "") -> Parts:
    """`salutation` and `closing` are recognised beside the usual ones."""
    text = NOTICE.sub("", unicodedata.normalize("NFC", text))
    lines = [ESCAPED.sub(r"\1", line.strip()).removesuffix("\\") for line in text.splitlines()]
    head, greeting, lines = _split_head(lines, salutation)
    lines, farewell, signature = _split_closing(lines, closing)
    return Parts(_blocks(head), greeting, _paragraphs(lines), farewell, signature)


def _split_closing(lines: list[str], known: str) -> tuple[list[str], str, list[str]]:
    """The body's lines, the closing and the lines after it."""
    lines = _with_formula_unwrapped(lines)
    filled = [number for number, line in enumerate(lines) if line]
    for number in reversed(filled):
        *before, last = split_sentences(lines[number])
        if last == known or (is_closing(last) and not last[0].islower()):
            after = [line for line in lines[number + 1 :] if line]
            goes_on = after and SENTENCE_END.search(after[0]) and not only_names(after[0], NAME_WORDS)
            if not goes_on or POSTSCRIPT.match(after[0]):
                return [*lines[:number], *([" ".join(before)] if before else [])], last, after
    # A closing in the author's own words is known by the name below it.
    for number in filled[-2:-1]:
        if len(lines[number].split()) <= NAME_WORDS and not lines[number].endswith(".") and _is_signed(lines, number):
            return lines[:number], lines[number], [lines[filled[-1]]]
    return lines, "", []


def _with_formula_unwrapped(lines: list[str]) -> list[str]:
    """The French closing is long enough to be wrapped over two lines."""
    for number in reversed(range(1, len(lines))):
        first, second = lines[number - 1 : number + 1]
        if (
            first
            and second
            and not SENTENCE_END.search(first)
            and pattern("letter_cues.closing_sentence").search(f"{first} {second}")
        ):
            return [*lines[: number - 1], f"{first} {second}", *lines[number + 1 :]]
    return lines


def _split_head(lines: list[str], known: str) -> tuple[list[str], str, list[str]]:
    """The lines above the salutation, the salutation, and the lines below it."""
    top = list(takewhile(lambda line: not _is_prose(line), lines))
    # "Madame Anne Roux" in the address looks like a salutation too; the real one comes last.
    usual = [number for number, line in enumerate(top) if line and line in (known, leading_salutation(line))]
    unusual = [number for number in range(len(top)) if _is_short_block(lines, number) and top[number].endswith(",")]
    for number in usual[-1:] or unusual[:1]:
        if usual or not _is_signed(lines, number):
            return lines[:number], lines[number], lines[number + 1 :]
    # Then only a subject line proves that what stands above it is no part of the body.
    for number, line in enumerate(top):
        if pattern("letter_cues.subject").match(line.lstrip("#* ")) and not SENTENCE_END.search(line):
            return lines[: number + 1], "", lines[number + 1 :]
    return [], "", lines


def _is_short_block(lines: list[str], number: int) -> bool:
    alone = not any(lines[number - 1 : number]) and not any(lines[number + 1 : number + 2])
    return alone and len(lines[number].split()) <= SALUTATION_WORDS


def _is_signed(lines: list[str], number: int) -> bool:
    """Whether nothing but a name follows this line."""
    after = " ".join(lines[number + 1 :]).strip()
    return bool(after) and only_names(after, NAME_WORDS) and not SENTENCE_END.search(after)


def _is_prose(line: str) -> bool:
    return len(line.split()) >= PROSE_WORDS and bool(SENTENCE_END.search(line))


def _blocks(lines: list[str]) -> list[list[str]]:
    return [list(block) for filled, block in groupby(lines, key=bool) if filled]


def _paragraphs(lines: list[str]) -> list[str]:
    blocks = _blocks(lines)
    if len(blocks) == 1:
        blocks = _blocks(_with_blank_lines(blocks[0]))
    return ["".join(_joint(line) + line for line in block).strip() for block in blocks]


def _joint(line: str) -> str:
    return "\n" if LIST_ITEM.match(line) else " "


def _with_blank_lines(lines: list[str]) -> list[str]:
    """Text from a PDF or a web form has none. There a paragraph ends with a sentence that leaves its line short."""
    ends = [bool(SENTENCE_END.search(line)) for line in lines]
    full = float("inf") if all(ends[:-1]) else FULL_LINE * max(map(len, lines))
    return [
        part
        for line, end in zip(lines, ends, strict=True)
        for part in ([line, ""] if end and len(line) < full else [line])
    ]
