"""A letter's versions, numbered from 1, and how two of them differ."""

import re
from dataclasses import dataclass
from datetime import date
from difflib import SequenceMatcher
from typing import Literal

from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import said, say
from job_radar_crew.letters import files
from job_radar_crew.models import Job, Letter
from job_radar_crew.outputs.documents.page import paragraphs_of
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, letters

Difference = list[tuple[Literal["same", "removed", "added"], str]]


@dataclass(frozen=True)
class Version:
    number: int
    day: date
    cause: letters.Cause
    note: str
    letter: Letter

    def described(self, language: str) -> str:
        cause = "instructed" if self.cause == "rewritten" and self.note else self.cause
        return say(language, f"letters.version_{cause}", note=self.note)


def versions_of(radar: Radar, job: Job) -> list[Version]:
    """The last is the present one."""
    present = jobs.steps(radar.db, job).letter
    if present is None:
        return []
    changes = letters.changes(radar.db, job)
    first, *later = [*(change.before for change in changes), present]
    return [
        Version(1, job.letter_on or first.dated, "edited" if first.edited else "written", "", first),
        *(
            Version(number, change.at.date(), change.cause, change.note, letter)
            for number, (change, letter) in enumerate(zip(changes, later, strict=True), 2)
        ),
    ]


def numbered(versions: list[Version], number: int) -> Version:
    if not 1 <= number <= len(versions):
        raise UsageError(said("letter_errors.no_version", number=number, count=len(versions)))
    return versions[number - 1]


def wording(letter: Letter) -> str:
    """All that makes a version. The date is left out, as it follows the calendar."""
    head = ["\n".join(letter.sender), "\n".join(letter.recipient), letter.subject, letter.salutation]
    return "\n\n".join(filter(None, [*head, *paragraphs_of(letter), letter.closing, "\n".join(letter.signature)]))


def stamp(letter: Letter) -> str:
    """Tells whether the text that an editor was opened with is still the stored one."""
    return files.digest(wording(letter))


def difference(before: str, after: str) -> Difference:
    """Word by word."""
    old, new = (re.findall(r"\S+\s*", text) for text in (before, after))
    matcher = SequenceMatcher(None, [word.strip() for word in old], [word.strip() for word in new], autojunk=False)
    parts: Difference = []
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if tag in ("replace", "delete"):
            parts.append(("removed", "".join(old[old_start:old_end])))
        if tag != "delete":
            parts.append(("same" if tag == "equal" else "added", "".join(new[new_start:new_end])))
    return parts
