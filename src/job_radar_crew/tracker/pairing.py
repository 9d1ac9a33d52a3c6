"""One real effort counts once, whether it was tapped, entered, listed in applications.csv, or all three."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from difflib import SequenceMatcher
from typing import TypeVar

from job_radar_crew.language.employers import maybe_same_employer, read_employer, same_employer
from job_radar_crew.language.roles import provably_other_role
from job_radar_crew.language.titles import read_title
from job_radar_crew.language.words import phrase
from job_radar_crew.store.applications import RUNNING, Details, Effort

SAME_WITHIN = 30  # days; nobody applies twice for one role in that time
MARKED_LATE = 7  # days; people apply first and tap "applied" later
CORRECTED_BY = 62  # days
RESPELLED = 0.8  # how alike two spellings of one name are

Distance = tuple[bool, int]
Kept = TypeVar("Kept", bound=Details)


def distance(one: Effort, other: Effort) -> Distance | None:
    """None if these are two efforts. Else the lower, the surer it is that they are one."""
    if one.method != other.method or not may_be_for(one, other.company, other.title):
        return None
    agree = read_title(one.title).agrees_with(read_title(other.title))
    earlier, later = sorted((one, other), key=lambda effort: effort.sent or date.min)
    days = (later.sent - earlier.sent).days if earlier.sent and later.sent else SAME_WITHIN
    if days == 0:
        return not agree, days
    if one.method != "written" or days > SAME_WITHIN or not (earlier.sent or earlier.result in RUNNING):
        return None
    # The day of a tap says little. Two days that the user wrote down, without one role, are two efforts.
    is_tapped = bool(one.job_id or other.job_id) and (days <= MARKED_LATE or earlier.result in RUNNING)
    return (not agree, days) if agree or is_tapped else None


def may_be_for(effort: Details, company: str, title: str) -> bool:
    is_there = same_employer(effort.company, company) or (bool(company) and phrase(effort.company) == phrase(company))
    return is_there and not provably_other_role(effort.title, title)


def twin_of(effort: Effort, others: Iterable[Effort]) -> Effort | None:
    close = [(found, other) for other in others if (found := distance(effort, other))]
    return min(close, key=lambda pair: pair[0])[1] if close else None


def merged(entries: list[Effort], lines: list[Effort]) -> list[Effort]:
    """Newest first. Each entry stands for at most one line, and shows what that line adds or has changed."""
    pairs = _pairs(entries, lines) if lines else {}
    taken = set(pairs.values())
    efforts = [_combined(entry, lines[pairs[at]] if at in pairs else None) for at, entry in enumerate(entries)]
    efforts += [line for at, line in enumerate(lines) if at not in taken]
    return sorted(efforts, key=lambda effort: effort.sent or date.min, reverse=True)


def completed(kept: Kept, other: Details) -> Kept:
    """`kept`, with whatever only `other` says."""
    blank = Details().details
    added = {name: value for name, value in other.details.items() if getattr(kept, name) == blank[name]}
    return kept.model_copy(update=added | {"note": joined_notes(kept.note, other.note)})


def with_edits(effort: Effort, was: Details, now: Details) -> Effort:
    """`effort`, with what was changed in a copy of it. If both have a new note, both notes stay."""
    edits = {name: value for name, value in now.details.items() if value != getattr(was, name)}
    if "note" in edits and effort.note != was.note:
        edits["note"] = joined_notes(effort.note, now.note)
    return effort.model_copy(update=edits)


def joined_notes(first: str, second: str) -> str:
    if first in second:
        return second
    return first if second in first else f"{first}; {second}"


def _pairs(entries: list[Effort], lines: list[Effort]) -> dict[int, int]:
    """Each entry's line, by their positions: first those that read as they did, then corrected ones, then guesses."""
    pairs: dict[int, int] = {}
    by_text, by_name = defaultdict(list), defaultdict(set)
    for at, line in enumerate(lines):
        by_text[line.line_ref].append(at)
    for at, entry in enumerate(entries):
        if entry.line and by_text[entry.line.line_ref]:
            pairs[at] = by_text[entry.line.line_ref].pop()
    free = {at for same in by_text.values() for at in same}
    for at in free:
        for name in (*_names(lines[at].company), lines[at].sent):
            by_name[name].add(at)
    close: list[tuple[int, Distance, int, int]] = []
    for at, entry in enumerate(entries):
        if at in pairs:
            continue
        if was := entry.line:
            near = set().union(by_name[was.sent], *(by_name[name] for name in _names(was.company)))
            close += [(0, found, at, line) for line in near if (found := _correction(was, lines[line]))]
        near = set().union(*(by_name[name] for name in _names(entry.company)))
        close += [(1, found, at, line) for line in near if (found := distance(entry, lines[line]))]
    for _, _, at, line_at in sorted(close):
        if at not in pairs and line_at in free:
            pairs[at] = line_at
            free.remove(line_at)
    return pairs


def _names(company: str) -> set[str]:
    employer = read_employer(company)
    return {employer.key, employer.initials, phrase(company), *employer.short_forms} - {""}


def _correction(was: Details, now: Details) -> Distance | None:
    """Whether a line is an edit of one that has gone: of employer, role, day and method, at most one differs."""
    changed = [name for name in ("company", "title", "sent", "method") if getattr(was, name) != getattr(now, name)]
    if len(changed) > 1 or provably_other_role(was.title, now.title):
        return None
    is_respelled = SequenceMatcher(None, phrase(was.company), phrase(now.company)).ratio() > RESPELLED
    if not (is_respelled or maybe_same_employer(was.company, now.company)):
        return None
    if not (was.sent and now.sent) or was.sent == now.sent:
        return bool(changed) and changed != ["sent"], 0
    days = abs(was.sent - now.sent).days
    is_slip = {was.sent.day, was.sent.month} == {now.sent.day, now.sent.month}  # a wrong year, or day and month swapped
    return (False, days) if days <= CORRECTED_BY or is_slip else None


def _combined(entry: Effort, line: Effort | None) -> Effort:
    was = entry.line
    if line is None:
        return entry.model_copy(update={"line": None}) if was else entry
    if was is None:
        sent = min(entry.sent, line.sent) if entry.job_id and entry.sent and line.sent else entry.sent or line.sent
        return completed(entry, line).model_copy(update={"line": line.line, "sent": sent})
    return with_edits(entry, was, line).model_copy(update={"line": line.line})
