"""Puts a finding into words for the user. What models tell each other has line labels and speaks of "the applicant"."""

import re

from job_radar_crew.language.lists import whole_words
from job_radar_crew.language.tables import say
from job_radar_crew.models import Finding, Letter, Lines

LABEL = re.compile(r"\b[CFARW]\d{1,4}\b")
QUOTED = re.compile(r"[\"„“«][^\"„“”«»]*[\"“”»]")
MOST_LINES = 2


def in_plain_words(finding: Finding, letter: Letter, lines: Lines, language: str) -> Finding:
    """Jargon is not translated, which would garble it. The lines that it points to are quoted in its place."""
    cites = [name for sentence in letter.sentences if sentence.text == finding.quote for name in sentence.cites]
    context = " ".join([finding.quote, *(lines.get(name, "") for name in cites)])

    def labels(text: str) -> list[str]:
        """Not a level, as in "French (C1)"."""
        return [name for name in LABEL.findall(QUOTED.sub("", text)) if name not in context]

    def is_jargon(text: str) -> bool:
        return bool(labels(text) or whole_words("letter_cues.about_the_applicant").search(QUOTED.sub("", text)))

    reason, question = finding.reason, finding.question
    if is_jargon(reason):
        named = [name for name in dict.fromkeys(labels(reason) or cites) if name in lines][:MOST_LINES]
        is_claim = finding.kind in ("fact", "doubt")
        opening = "reword" if not is_claim else "says_more" if named else "unsupported"
        quoted = (say(language, f"letters.line_{name[0]}", line=lines[name]) for name in named if is_claim)
        reason = " ".join([say(language, f"letters.{opening}"), *quoted])
    if is_jargon(question):
        question = say(language, "letters.is_it_true")
    return finding.model_copy(update={"reason": reason, "question": question})


def readable(letter: Letter, language: str) -> Letter:
    """For findings that were stored as a model worded them."""
    findings = [in_plain_words(finding, letter, letter.evidence, language) for finding in letter.findings]
    return letter.model_copy(update={"findings": findings})
