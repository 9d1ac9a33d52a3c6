"""Style notes. They are shown to the applicant and never block a letter."""

import re
from collections.abc import Sequence

from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.conventions import cliches, conventions
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Finding, Letter

SAME_SENTENCE = 90  # similarity out of 100
LEAST_WORDS = 7  # shorter sentences repeat by chance


def check_style(letter: Letter, recent: Sequence[Letter], language: str, folder: Folder | None) -> list[Finding]:
    """`language` is the one that the notes are written in."""
    from rapidfuzz import fuzz  # not at the top: most commands check no letter

    market = conventions(folder).markets[letter.market]
    phrases = [(cliche, _pattern(cliche)) for cliche in cliches(market.language, folder) if phrase(cliche)]
    earlier = [phrase(sentence.text) for other in recent for sentence in other.sentences]
    notes = []
    for sentence in letter.sentences:
        words = phrase(sentence.text)
        reasons = [
            say(language, "letters.cliche", words=p.replace("*", "…")) for p, found in phrases if found.search(words)
        ]
        if len(words.split()) >= LEAST_WORDS and any(fuzz.ratio(words, old) >= SAME_SENTENCE for old in earlier):
            reasons.append(say(language, "letters.repeated"))
        if market.double_s and letter.edited and "ß" in sentence.text:
            reasons.append(say(language, "letters.double_s"))
        notes += [Finding(kind="style", quote=sentence.text, reason=reason) for reason in reasons]
    return notes


def _pattern(cliche: str) -> re.Pattern[str]:
    stems = (re.escape(phrase(one)) + (r"\w*" if one.endswith("*") else "") for one in cliche.split() if phrase(one))
    return re.compile(rf"\b{' '.join(stems)}\b")
