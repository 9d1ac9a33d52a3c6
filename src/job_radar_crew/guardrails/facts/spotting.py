"""Spots the names in a sentence, also those in no list, by their shape, their place and the dictionary."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from job_radar_crew.guardrails.facts.dictionary import is_german, is_word
from job_radar_crew.guardrails.facts.fault import Context
from job_radar_crew.guardrails.facts.reading import Reading, is_content
from job_radar_crew.guardrails.facts.record import Record
from job_radar_crew.guardrails.facts.vocabulary import is_german_noun, is_in, is_place, lexicon, meanings_of
from job_radar_crew.guardrails.facts.words import Word, text_of

# Other checks judge these, or nobody need.
NO_NAMES = (
    "names.ordinary",
    "numbers.month_names",
    "numbers.currencies",
    "numbers.scales",
    "numbers.scaled_money",
    "qualifications.degrees",
    "qualifications.languages",
    "qualifications.licences",
    "qualifications.titles",
    "qualifications.certificate",
)
PARTICLES = {"of", "de", "d'", "du", "des", "für", "la"}
LONGEST_NAME = 8  # words
# Outside the lists, these spellings mark a word as plain German.
GERMAN_LOOK = re.compile(r"[äöüß]|sch|cht|tz|pf|eu|^(?:Ge|Be|Ver|Vor|Ent|Auf|Aus|Ein)...|(?:en|ern|eln)$")
# And these as not German at all.
FOREIGN_LOOK = re.compile(r"[aoiy]$|[xq]|c(?![hk])", re.IGNORECASE)


@dataclass(frozen=True)
class Name:
    start: int
    words: list[Word]

    @property
    def text(self) -> str:
        return text_of(self.words)


def names_in(reading: Reading, context: Context | None = None) -> Iterator[Name]:
    words = reading.words
    if len(words) > 3 and not any(letter.islower() for word in words for letter in word.text):
        return  # capitals tell nothing here
    known = _covered(words, "names.products", "names.employers", "names.aliases")
    ordinary = _covered(words, "names.ordinary")
    passed = (_covered(words, *NO_NAMES) - known) | _covered(words, "names.lookalikes")
    for match in context.mentionable.find(words) if context else ():
        used = "use" in reading.clause_at[match.start].tags and match.start in known and match.end == match.start + 1
        passed.update(() if used else range(match.start, match.end))
    for place, word in enumerate(words[:-1]):
        if (
            word.capitalised
            and _capitalised_after(reading, place)
            and words[place + 1].gap == " "
            and _follows_at(words, place)
        ):
            passed -= {place} & ordinary  # "at the British Library"
    position = 0
    while position < len(words):
        if position in passed or not (position in known or _begins_name(reading, position, context)):
            position += 1
            continue
        end = position + 1
        while end < min(len(words), position + LONGEST_NAME) and end not in passed:
            if not (words[end].gap in ("", " ", "-", "/", " & ") and _continues_name(reading, position, end, known)):
                break
            end += 1
        yield Name(position, words[position:end])
        position = end


def _follows_at(words: Sequence[Word], position: int) -> bool:
    return any(word.key in ("at", "chez", "bei") for word in words[max(0, position - 2) : position])


def _covered(words: Sequence[Word], *paths: str) -> set[int]:
    return {place for path in paths for match in lexicon(path).find(words) for place in range(match.start, match.end)}


def _has_name_shape(word: Word) -> bool:
    """SAP, PyTorch, PRINCE2."""
    text = word.text.removesuffix("Innen").removesuffix("In")
    return any(letter.isupper() for letter in text[1:]) or (word.capitalised and text[-1:].isdigit())


def _begins_name(reading: Reading, position: int, context: Context | None) -> bool:
    word, clause = reading.words[position], reading.clause_at[position]
    if _has_name_shape(word):
        return is_content(word) and not is_in("names.ordinary", Word(word.text.removesuffix("s"), ""))
    if not word.capitalised or not is_content(word):
        return False
    following = _capitalised_after(reading, position)
    if is_place(word) and not (following and is_in("names.institutions", following[0])):
        return clause.tags >= {"worked", "past"}
    if reading.language == "de":
        return _begins_german_institution(word, following) or _is_german_name(reading, position, context)
    plain = bool(meanings_of(word.text, reading.language))
    if position and not word.gap.strip().endswith((":", "“", '"', "«", ".")):
        # Not a department or a field: "I worked with Purchasing".
        return bool(following) or not plain or reading.words[position - 1].key in ("at", "chez")
    if word.tags or plain or word.text.endswith(("ing", "ed", "ly", "tion", "ant")):
        return False
    return not is_word(word.text, reading.language) or bool(context and _is_name_in(context.employer, word))


def _is_name_in(record: Record, word: Word) -> bool:
    """The ad capitalises it in running text, which in English and French marks a name."""
    lines = record.lines_with.get(word.key, [])[:5] if record.language != "de" else []
    pairs = (pair for line in lines for pair in pairwise(line.words[:100]))
    inside = any(other.text == word.text and other.gap == " " and before.text.islower() for before, other in pairs)
    return inside or _is_tool_in(record, word)


def _capitalised_after(reading: Reading, position: int) -> list[Word]:
    following = reading.words[position + 1 : position + 3]
    return list(takewhile(lambda word: word.follows_closely and word.capitalised and is_content(word), following))


def _is_tool_in(record: Record, word: Word) -> bool:
    """The ad names it as something that is used: "Wir arbeiten mit Catia und Teamcenter"."""
    for line in record.lines_with.get(word.key, [])[:5]:
        asked_for = "experience" in line.reading.tags and not (
            is_word(word.text, line.reading.language) or is_german_noun(word.text)
        )
        if asked_for or "use" in line.reading.tags or lexicon("names.products").labels(line.words[:100]):
            for before, other in pairwise(line.words[:100]):
                listed = (
                    before.tags & {"use", "link", "with"}
                    or before.key in ("auf", "on")
                    or (asked_for and before.key == "in")
                )
                if other.text == word.text and (listed or other.gap in (", ", ": ")):
                    return True
    return False


def _begins_german_institution(word: Word, following: list[Word]) -> bool:
    if not following:
        return False
    if is_in("names.institutions", word) or any(is_in("names.legal_forms", other) for other in following):
        return True
    return is_in("names.institutions", following[0]) and following[0].gap == " " and not is_german_noun(word.text)


def _is_german_name(reading: Reading, position: int, context: Context | None) -> bool:
    """German capitalises all nouns, so a name shows by the words around it or by being in no dictionary."""
    word, clause = reading.words[position], reading.clause_at[position]
    before = reading.words[position - 1] if position and word.follows_closely else Word(" ", "")
    second = _capitalised_after(reading, position)[:1]
    if before.is_number and word.gap == " " and len(before.text) != 4:
        return False  # what is counted
    if before.key == "bei" and second and second[0].gap == " " and not is_word(word.text, "de"):
        return True  # "bei Delivery Hero"
    in_use = bool(context and _is_tool_in(context.employer, word))
    if word.tags or is_german_noun(word.text, compound=False):
        return in_use and not word.tags and not is_german(word.text)
    if before.key == "bei" and "self" in clause.tags and not (is_word(word.text, "de") or is_german_noun(word.text)):
        return not word.text.endswith("en")
    if before.key == "bei" and clause.tags & {"worked", "past"} and not word.text.endswith("n"):
        # After "bei" an ordinary plural ends in -n, so "bei Dachser" is no compound of "Dach".
        return word.text.endswith("er") or not (is_german_noun(word.text) and is_german(word.text))
    if GERMAN_LOOK.search(word.text) or (len(word.text) > 14 and meanings_of(word.text, "de")):
        return before.key in ("bei", "fur") and not is_german(word.text) and not is_german_noun(word.text)
    if in_use and not (word.text.endswith("e") and is_german(word.text)):
        return not (is_german_noun(word.text) and is_word(word.text, "de"))
    if is_in("names.classifiers", before) and word.gap == " ":
        return not is_word(word.text, "de") and not is_german_noun(word.text)
    introduced = before.key in ("mit", "in", "auf", "uber") or any(
        other.key in ("bei", "fur") for other in reading.words[max(0, position - 2) : position]
    )
    used = bool(reading.tags & {"use", "experience", "worked"})
    in_ad = bool(context and word.key in context.employer.lines_with)
    return (bool(FOREIGN_LOOK.search(word.text)) or in_ad or (introduced and used)) and not is_german(word.text)


def _continues_name(reading: Reading, start: int, position: int, known: set[int]) -> bool:
    word, before = reading.words[position], reading.words[position - 1]
    if word.text in PARTICLES:
        following = reading.words[position + 1 : position + 2]
        return is_in("names.institutions", before) and bool(following) and following[0].capitalised
    if word.is_number:
        return before.text.isupper() and len(word.text) > 3 and not word.text.startswith(("19", "20"))
    if position in known or (
        is_content(word) and (_has_name_shape(word) or (word.capitalised and is_in("names.makers", before)))
    ):
        return True
    if not (word.capitalised and is_content(word)):
        return False
    institution = any(is_in("names.institutions", part) for part in reading.words[start : position + 1])
    if reading.language == "de" and not is_place(word) and not is_in("names.institutions", word):
        return word.gap == " " and not is_german_noun(word.text) and (institution or not is_word(word.text, "de"))
    return institution or not is_place(word)
