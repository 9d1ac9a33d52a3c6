"""`facts.md`: what the applicant confirmed, and what no letter may claim."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.knowledge.text import as_saved, read_text, saved_text, without_comments
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.tables import said
from job_radar_crew.language.words import phrase

Section = Literal["facts", "bans"]

HEADINGS: dict[Section, str] = {"facts": "## Facts", "bans": "## Never claim"}
TEMPLATE = f"""# Facts and bans

Your answers to the radar's questions are kept here. You can add lines yourself.

{HEADINGS["facts"]}

{HEADINGS["bans"]}
"""
BULLET = re.compile(r"^\s*(?:[-–*+]\s|-(?=[^\W\d])|[•·]|\d{1,2}[.)]\s)\s*")
ADDED = re.compile(r"\(added \d{4}-\d\d-\d\d\)$")


@dataclass
class Entry:
    """A fact or ban. With an empty text it is the heading of its section."""

    section: Section
    text: str
    lines: range


def read_facts(folder: Folder) -> tuple[list[str], list[str]]:
    """The facts and the bans, each in the file's order and without dates."""
    path = as_saved(folder.knowledge / "facts.md")
    entries = [entry for entry in entries_in(read_text(path), path) if entry.text] if path.exists() else []
    facts = [entry.text for entry in entries if entry.section == "facts"]
    return facts, [entry.text for entry in entries if entry.section == "bans"]


def add_fact(folder: Folder, text: str, today: date) -> None:
    _add(folder, "facts", text, today)


def add_ban(folder: Folder, text: str, today: date) -> None:
    _add(folder, "bans", text, today)


def remove_entries(folder: Folder, texts: list[str]) -> None:
    """Takes these facts and bans out again."""
    from filelock import FileLock

    path = as_saved(folder.knowledge / "facts.md")
    with FileLock(folder.data / "facts.lock"):
        content = saved_text(path)
        if gone := {number for entry in entries_in(content, path) if entry.text in texts for number in entry.lines}:
            write_atomically(path, "\n".join(line for n, line in enumerate(content.split("\n")) if n not in gone))


def _add(folder: Folder, section: Section, text: str, today: date) -> None:
    """Adds a line at the end of its section, and withdraws the same line from the other one."""
    from filelock import FileLock

    text = " ".join(text.replace("<!--", "").replace("-->", "").split())
    if not text:
        raise UsageError(said("errors.empty_fact"))
    path = as_saved(folder.knowledge / "facts.md")
    with FileLock(folder.data / "facts.lock"):
        content = read_text(path) if path.exists() else TEMPLATE
        lines, entries = content.rstrip("\n").split("\n"), entries_in(content, path)
        same = [entry for entry in entries if entry.text.casefold() == text.casefold()]
        if any(entry.section == section for entry in same):
            return
        own = [entry for entry in entries if entry.section == section]
        added = f"- {text} (added {today})"
        if own:
            lines[own[-1].lines[-1]] += f"\n{added}"
        else:
            lines += ["", HEADINGS[section], added]
        withdrawn = {number for entry in same for number in entry.lines}
        kept = [line for number, line in enumerate(lines) if number not in withdrawn]
        if entries and all(entry.text for entry in entries):  # facts without a heading now need one
            kept.insert(entries[0].lines.start, HEADINGS["facts"])
        write_atomically(path, "\n".join(kept) + "\n")


def entries_in(content: str, path: Path) -> list[Entry]:
    lines = without_comments(content).split("\n")
    has_sections = any(_section_named(line) for line in lines)
    entries: list[Entry] = []
    section: Section | None = None if has_sections else "facts"
    depth = 0
    for number, line in enumerate(lines):
        text = ADDED.sub("", " ".join(BULLET.sub("", line).split())).strip()
        level = len(line) - len(line.lstrip("#"))
        previous = entries[-1] if entries and entries[-1].lines.stop == number else None
        if named := _section_named(line):
            section, depth = named, level
            entries.append(Entry(section, "", range(number, number + 1)))
        elif level:
            is_title, is_subheading = level == 1 and not entries, 0 < depth < level
            if not is_title and not is_subheading:
                section = None
        elif not any(character.isalnum() for character in text):
            continue
        elif previous and previous.text and not BULLET.match(line) and (line[0].isspace() or line[0].islower()):
            previous.text, previous.lines = f"{previous.text} {text}", range(previous.lines.start, number + 1)
        elif section:
            entries.append(Entry(section, text, range(number, number + 1)))
        elif entries or BULLET.match(line):
            # Guessing would be dangerous: a ban taken for a fact becomes evidence for the very claim that it forbids.
            raise UsageError(
                said("errors.fact_or_ban", path=path, line=number + 1, facts=HEADINGS["facts"], bans=HEADINGS["bans"])
            )
    return entries


def _section_named(line: str) -> Section | None:
    if BULLET.match(line):
        return None
    return next((section for section in HEADINGS if phrase(line) in vocabulary(f"knowledge.sections.{section}")), None)
