"""`facts.md`: what the applicant confirmed, and what no letter may claim."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.text import LIST_MARK, save_text, saved_text, without_comments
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
BULLET = re.compile(rf"^\s*(?:{LIST_MARK.pattern}|·|\d{{1,2}}[.)]\s)\s*")
ADDED = re.compile(r"\(added \d{4}-\d\d-\d\d\)$")


@dataclass
class FactLine:
    """A fact or ban. With an empty text it is the heading of its section."""

    section: Section
    text: str
    lines: range


def read_facts(folder: Folder) -> tuple[list[str], list[str]]:
    """The facts and the bans, each in the file's order and without dates."""
    path = folder.knowledge_file("facts.md")
    entries = [entry for entry in entries_in(saved_text(path), path) if entry.text]
    facts = [entry.text for entry in entries if entry.section == "facts"]
    return facts, [entry.text for entry in entries if entry.section == "bans"]


def add_fact(folder: Folder, text: str, today: date) -> None:
    add_entry(folder, "facts", text, today)


def add_ban(folder: Folder, text: str, today: date) -> None:
    add_entry(folder, "bans", text, today)


def add_entry(folder: Folder, section: Section, text: str, today: date) -> None:
    """Adds a line at the end of its section, and withdraws the same line from the other one."""
    text = " ".join(text.replace("<!--", "").replace("-->", "").split())
    if not text:
        raise UsageError(said("errors.empty_fact"))
    with _editing(folder) as (lines, entries):
        same = [entry for entry in entries if entry.text.casefold() == text.casefold()]
        if any(entry.section == section for entry in same):
            return
        added = f"- {text} (added {today})"
        if own := [entry for entry in entries if entry.section == section]:
            lines[own[-1].lines[-1]] += f"\n{added}"
        else:
            lines += ["", HEADINGS[section], added]
        _delete(lines, same)
        if entries and all(entry.text for entry in entries):  # facts without a heading now need one
            lines.insert(entries[0].lines.start, HEADINGS["facts"])


def remove_entries(folder: Folder, texts: list[str]) -> None:
    """Takes these facts and bans out again."""
    with _editing(folder) as (lines, entries):
        _delete(lines, [entry for entry in entries if entry.text in texts])


@contextmanager
def _editing(folder: Folder) -> Iterator[tuple[list[str], list[FactLine]]]:
    """The file's lines, which are saved if they are changed, and the entries that they hold."""
    from filelock import FileLock

    path = folder.knowledge_file("facts.md")
    with FileLock(folder.data / "facts.lock"):
        content = (saved_text(path) or TEMPLATE).rstrip("\n")
        lines = content.split("\n")
        yield lines, entries_in(content, path)
        if "\n".join(lines) != content:
            save_text(path, "\n".join(lines) + "\n")


def _delete(lines: list[str], entries: list[FactLine]) -> None:
    for entry in reversed(entries):
        del lines[entry.lines.start : entry.lines.stop]


def entries_in(content: str, path: Path) -> list[FactLine]:
    lines = without_comments(content).split("\n")
    has_sections = any(_section_named(line) for line in lines)
    entries: list[FactLine] = []
    section: Section | None = None if has_sections else "facts"
    depth = 0
    for number, line in enumerate(lines):
        text = ADDED.sub("", " ".join(BULLET.sub("", line).split())).strip()
        level = len(line) - len(line.lstrip("#"))
        previous = entries[-1] if entries and entries[-1].lines.stop == number else None
        if named := _section_named(line):
            section, depth = named, level
            entries.append(FactLine(section, "", range(number, number + 1)))
        elif level:
            is_title, is_subheading = level == 1 and not entries, 0 < depth < level
            if not is_title and not is_subheading:
                section = None
        elif not any(character.isalnum() for character in text):
            continue
        elif previous and previous.text and not BULLET.match(line) and (line[0].isspace() or line[0].islower()):
            previous.text, previous.lines = f"{previous.text} {text}", range(previous.lines.start, number + 1)
        elif section:
            entries.append(FactLine(section, text, range(number, number + 1)))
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
