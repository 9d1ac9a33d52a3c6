"""Numbers the lines that models cite, so that they point at a source instead of quoting it."""

import re
from collections.abc import Iterable

from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.language.words import phrase, words
from job_radar_crew.models import Ad, Letter, Lines, Research, Sentence, Sources

LONG_LINE = 200  # characters; a longer line is cited sentence by sentence
RESPELLED = 85  # similarity of two words, out of 100
MARKUP = re.compile(r"^\s*(?:#+|[-*•·–])\s+|\*\*")


def label(prefix: str, lines: Iterable[str]) -> Lines:
    return {f"{prefix}{number}": line for number, line in enumerate(lines, 1)}


def lines_of(text: str) -> list[str]:
    stripped = (" ".join(MARKUP.sub("", line).split()) for line in text.splitlines())
    worded = (line for line in stripped if any(character.isalnum() for character in line))
    return [part for line in worded for part in (split_sentences(line) if len(line) > LONG_LINE else [line])]


def applicant_lines(knowledge: Knowledge) -> Lines:
    return label("C", lines_of(knowledge.cv)) | label("F", knowledge.facts)


def ad_lines(ad: Ad) -> Lines:
    return label("A", lines_of(ad.text))


def sources_for(knowledge: Knowledge, ad: Ad | None, research: Research | None) -> Sources:
    research = research or Research()
    employer = (ad_lines(ad) if ad else {}) | label("R", (fact.text for fact in research.facts))
    return Sources(applicant_lines(knowledge), employer, knowledge.bans, research.asks, research.max_words)


def relabel(cited: Lines, current: Lines) -> dict[str, str]:
    """Today's label of each line cited earlier. The user may have edited the CV since; a line that is gone has none."""
    labels = {(name[0], text): name for name, text in current.items()}
    moved = {old: old if current.get(old) == text else labels.get((old[0], text)) for old, text in cited.items()}
    return {old: new for old, new in moved.items() if new}


def relabelled(letter: Letter, sources: Sources) -> Letter:
    """The letter with today's labels. A sentence remembers the applicant's lines that it has lost."""
    lines = sources.lines
    moved = relabel(letter.evidence, lines)

    def current(sentence: Sentence) -> Sentence:
        cites = [moved.get(name, name) for name in sentence.cites if name in moved or name not in letter.evidence]
        gone = [name for name in sentence.cites if name in letter.evidence and name not in moved and name[0] in "CF"]
        earlier = [*sentence.lost, *(letter.evidence[name] for name in gone)]
        found = {line: _successors(line, sources.applicant) for line in earlier}
        cites = list(dict.fromkeys([*cites, *(name for names in found.values() for name in names)]))
        lost = [line for line, names in found.items() if not names]
        now = {line: " ".join(lines[name] for name in names) for line, names in found.items() if names}
        extended = any(len(words(text)) != len(words(line)) for line, text in now.items())
        return sentence.model_copy(
            update={"cites": cites, "lost": lost, "reviewed": sentence.reviewed and not extended}
        )

    return with_paragraphs(letter, [list(map(current, paragraph)) for paragraph in letter.paragraphs], lines)


def with_paragraphs(letter: Letter, paragraphs: list[list[Sentence]], lines: Lines) -> Letter:
    """The letter with this body, and with the lines that it cites."""
    cited = (name for paragraph in paragraphs for sentence in paragraph for name in sentence.cites)
    evidence = {name: lines[name] for name in cited if name in lines}
    return letter.model_copy(update={"paragraphs": list(filter(None, paragraphs)), "evidence": evidence})


def _successors(line: str, applicant: Lines) -> list[str]:
    """The labels of what still says all that this line said: moved, extended, wrapped anew or spelled right."""
    from rapidfuzz import fuzz

    said = words(line)

    def kept(name: str) -> int:
        there = words(applicant[name])
        return sum(w in there or (w.isalpha() and any(fuzz.ratio(w, t) >= RESPELLED for t in there)) for w in said)

    best = max(applicant, key=kept, default=None)
    return [best] if best and kept(best) == len(said) else _spanned(line, applicant)


def _spanned(line: str, applicant: Lines) -> list[str]:
    """The labels of the lines over which this one's words now run, in order."""
    labelled = [(name, word) for name, text in applicant.items() for word in words(text)]
    before, found, _ = f" {' '.join(word for _, word in labelled)} ".partition(f" {phrase(line)} ")
    start = len(before.split())
    return list(dict.fromkeys(name for name, _ in labelled[start : start + len(found.split())]))
