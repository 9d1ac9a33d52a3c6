"""The fact check: what a letter claims, held against its sources, with no model."""

import re
from collections.abc import Sequence
from datetime import date

from job_radar_crew.evidence import Sources
from job_radar_crew.models import Finding


def claims_about_applicant(sentence: str) -> bool:
    return bool(re.search(r"\b(?:I (?:led|built|have|managed|hold)|habe ich|ich habe|j'ai)\b", sentence, re.I))


def check_facts(sentences: list[str], sources: Sources, today: date, names: Sequence[str] = ()) -> list[Finding]:
    findings = []
    for sentence in sentences:
        lines = sources.applicant if claims_about_applicant(sentence) else sources.lines
        known = re.findall(r"\d+", " ".join([*lines.values(), *names]))
        for number in re.findall(r"\d+", sentence):
            if number not in known:
                findings.append(Finding(kind="fact", quote=sentence, reason=f"{number} is not in the sources."))
    return findings
