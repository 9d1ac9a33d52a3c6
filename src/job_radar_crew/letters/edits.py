"""Brings the user's own text into a letter."""

import re

from job_radar_crew.errors import InputError
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.language.detection import says_du
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase
from job_radar_crew.letters.citations import cited_sentences, evidence_for
from job_radar_crew.letters.mend import spaced_for
from job_radar_crew.letters.parse import Parts, parse_letter
from job_radar_crew.models import Letter, Lines, Sentence

LONGEST_LETTER = 30_000  # characters, about ten pages
DATE = re.compile(r"\b(?:19|20)\d\d\.?$")


def with_text(letter: Letter, text: str, lines: Lines) -> Letter:
    """The letter as this text has it. Unchanged sentences keep their citations; a part that the text lacks stays."""
    if len(text) > LONGEST_LETTER:
        raise InputError(f"This text has more than {LONGEST_LETTER:,} characters, too many for a letter. Shorten it.")
    parts = parse_letter(text, letter.salutation, letter.closing)
    market = conventions().markets[letter.market]
    cites = {phrase(sentence.text): sentence.cites for sentence in letter.sentences}
    paragraphs = [
        [
            Sentence(text=spaced_for(market, new.text), cites=new.cites or cites.get(phrase(new.text), []))
            for new in cited_sentences(paragraph)
        ]
        for paragraph in parts.paragraphs
    ]
    paragraphs = [paragraph for paragraph in paragraphs if paragraph]
    if not paragraphs:
        raise InputError("There is no letter in this text. Write at least one sentence below the salutation.")
    sentences = [sentence for paragraph in paragraphs for sentence in paragraph]
    changes: dict[str, object] = {
        "salutation": clean(parts.salutation),
        "paragraphs": paragraphs,
        "evidence": evidence_for(sentences, lines),
        "informal": market.language == "de" and says_du(" ".join(parts.paragraphs)),
        "edited": True,
    }
    if parts.closing:
        changes |= {"closing": clean(parts.closing), "signature": list(map(clean, parts.signature))}
    changes |= _head(parts, letter)
    return letter.model_copy(update=changes)


def _head(parts: Parts, letter: Letter) -> dict[str, object]:
    """Sender, recipient, date and subject. The last two are known by their look, the first two by their order."""
    changes: dict[str, object] = {}
    blocks = []
    for block in parts.head:
        address = []
        for line in map(clean, block):
            words = line.lstrip("# ").strip("*")
            if words != line or pattern("letter_cues.subject").match(line):
                changes["subject"] = spaced_for(conventions().markets[letter.market], words)
            elif line == letter.dateline or (len(block) == 1 and DATE.search(line)):
                changes["dateline"] = line
            elif "dateline" in changes and len(block) == 1 and block is parts.head[-1]:
                changes["subject"] = line
            else:
                address.append(line)
        blocks += [address] if address else []
    if len(blocks) > 1:
        changes |= {"sender": blocks[0], "recipient": [line for block in blocks[1:] for line in block]}
    elif blocks and blocks[0][:1] == letter.sender[:1]:
        changes |= {"sender": blocks[0], "recipient": []}
    elif blocks:
        changes["recipient"] = blocks[0]
    return changes
