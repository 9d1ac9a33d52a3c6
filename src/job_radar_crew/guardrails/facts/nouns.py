"""Finds the words that say what a number counts or measures."""

from job_radar_crew.guardrails.facts.reading import Reading, is_content
from job_radar_crew.guardrails.facts.vocabulary import stem, stems_in
from job_radar_crew.guardrails.facts.words import Word


def counted(reading: Reading, start: int, end: int) -> tuple[Word, ...]:
    before = _noun_before(reading, start)
    if reading.preceded_by(start, "of") and reading.tags_at(end) and before:
        return before  # "a team of 16 across three sites"
    return _noun_after(reading, end) or before


def measured(reading: Reading, start: int, end: int) -> tuple[Word, ...]:
    """What a percentage, sum or time is of. It stands before "by 18 %", and else more often after the number."""
    after = _noun_after(reading, end)
    if after and all(stem(word.text) in stems_in("meanings.change") for word in after):
        after = _noun_after(reading, end + len(after) + 1) if end + len(after) < len(reading.words) else ()
    before = _noun_before(reading, start)
    return (before or after) if reading.preceded_by(start, "of", within=3) else (after or before)


def _noun_after(reading: Reading, position: int) -> tuple[Word, ...]:
    """The noun phrase that begins here."""
    nouns: list[Word] = []
    clause = reading.clause_at[position - 1]
    if position < len(reading.words) and reading.words[position - 1].is_number and "." in reading.words[position].gap:
        return ()  # a new sentence begins
    for word in reading.words[position : min(position + 5, clause.start + len(clause.words))]:
        if not is_content(word) or ("past" in word.tags and nouns):
            if nouns or not word.tags & {"of", "generic"} or word.key in ("a", "an", "the", "on", "per"):
                break
            continue
        nouns.append(word)
        if word.gap == "-" and len(nouns) == 1:
            break  # "a 28-bed surgical ward" counts beds
        if reading.language == "de" and word.capitalised:
            break
    if reading.language == "de":
        return tuple(nouns) if nouns and (nouns[-1].capitalised or nouns[-1].text.startswith("köpfig")) else ()
    return tuple(nouns)


def _noun_before(reading: Reading, position: int) -> tuple[Word, ...]:
    """The nearest words before a number that are not about change: "cut *patient falls* by 18 %"."""
    nouns: list[Word] = []
    for word in reversed(reading.words[max(reading.clause_at[position].start, position - 8) : position]):
        noun = word.capitalised if reading.language == "de" else "past" not in word.tags
        if is_content(word) and noun and stem(word.text) not in stems_in("meanings.change"):
            nouns.insert(0, word)
        elif nouns and not ("of" in word.tags or word.key in ("der", "des", "du", "la", "l'")):
            break
    return tuple(nouns[-3:])
