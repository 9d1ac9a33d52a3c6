"""Recognises a salutation and a closing."""

import re

from job_radar_crew.language.lists import listed, pattern
from job_radar_crew.language.sentences import split_sentences

POSTSCRIPT = re.compile(r"^(?:P[.-]? ?(?:P\.? ?)?S|N\.?B)\b[.:\s]*", re.IGNORECASE)
NAME_WORDS = 5
SALUTATION_WORDS = 9


def leading_salutation(line: str) -> str:
    """The salutation that this line starts with, or ""."""
    end = 0
    for piece in re.finditer(r"[^,:!]+[,:!]?\s*", line):
        opener = pattern("letter_cues.salutation").match(piece[0])
        rest = piece[0][opener.end() :] if opener else ""
        if not opener or rest[:1].isalnum() or not only_names(rest, SALUTATION_WORDS):
            break
        end = piece.end()
    return line[:end].strip()


def is_closing(line: str) -> bool:
    """A closing formula, alone or with the name after it."""
    line = line.strip("*_ ")
    if pattern("letter_cues.closing_sentence").search(line):
        return len(split_sentences(line)) == 1
    found = pattern("letter_cues.closing").match(line)
    rest = line[found.end() :] if found else ""
    one_word = found and " " not in found[0]  # "Best Buy" takes no leave
    return bool(found) and rest[:1] in ("", ",", ".", "!", "" if one_word else " ") and only_names(rest, NAME_WORDS)


def only_names(text: str, most: int) -> bool:
    words = re.findall(r"[^\W\d_][\w'’-]*", text)
    small = listed("letter_cues.salutation_words") | listed("languages.name_particles")
    return len(words) <= most and all(not word.islower() or word in small or "-" in word for word in words)
