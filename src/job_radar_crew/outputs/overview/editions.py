"""Who changed a verdict, and what to write. Pure functions.

Every write puts a new stamp into the header, in the same request or file as the cells. The edition under that stamp
says what the cells held then. So a cell that differs was changed by the user and one that does not is merely old,
even if a reply was lost or last week's file was saved over today's.
"""

import secrets
from dataclasses import dataclass, field

from pydantic import Field

from job_radar_crew.models import Value, Verdict
from job_radar_crew.outputs.overview.grid import COLUMNS, Cell, Grid, Row, label

# Neither side says when a verdict was set. Where both changed, the later stage of an application wins.
STAGES: tuple[Verdict, ...] = ("not_interested", "applied", "interview", "offer", "rejected")


class Edition(Value):
    stamp: str = ""
    revision: int = 0  # jobs up to here have had a row; one that is missing was deleted on purpose
    shown: dict[str, Verdict] = Field(default_factory=dict)  # as written
    taken: dict[str, Verdict] = Field(default_factory=dict)  # the user's changes since, once they are dealt with

    def agreed(self, key: str) -> Verdict | None:
        return self.taken.get(key) or self.shown.get(key)


@dataclass
class Changes:
    """One write. Rows and columns count from 0, as they stand before it."""

    edition: Edition
    header: int
    columns: dict[str, int]
    new_columns: list[str]
    cells: list[tuple[int, str, Cell]] = field(default_factory=list)
    new_rows: list[dict[str, Cell]] = field(default_factory=list)  # the best of the latest day first

    @property
    def is_first(self) -> bool:
        return len(self.new_columns) == len(COLUMNS)


def later_stage(*verdicts: Verdict) -> Verdict:
    return max(verdicts, key=STAGES.index)


def changed_verdicts(grid: Grid, edition: Edition) -> dict[str, Verdict]:
    """What the user set in the overview and the radar has not dealt with. An emptied cell sets nothing."""
    changed = {}
    for key in grid.rows:
        if said := grid.verdicts(key):
            verdict = later_stage(*([each for each in said if each != edition.shown.get(key)] or said))
            if verdict != edition.agreed(key):
                changed[key] = verdict
    return changed


def plan(grid: Grid, edition: Edition, rows: list[Row], language: str, most_jobs: int | None = None) -> Changes:
    """Brings the grid in line with `rows`, oldest change first, whose verdicts must have been read back already."""
    needed = ("verdict", "key") if grid.columns else COLUMNS  # other columns stay deleted
    new_columns = [name for name in needed if name not in grid.columns]
    columns = grid.columns | {name: grid.width + n for n, name in enumerate(new_columns)}
    following = Edition(stamp=secrets.token_hex(4), revision=edition.revision, shown=edition.shown | edition.taken)
    changes = Changes(following, grid.header, columns, new_columns)
    if grid.columns and new_columns:
        most_jobs = None  # half a key column would orphan the other half of the rows
    touched = 0
    for row in rows:
        if touched == most_jobs:
            break
        touched += _place(changes, grid, row, is_news=row.revision > edition.revision)
        following.revision = max(following.revision, row.revision)
        if row.verdict:
            following.shown[row.key] = row.verdict
        else:
            following.shown.pop(row.key, None)
    changes.new_rows.sort(key=lambda cells: (cells["found"], cells["score"]))
    changes.new_rows.reverse()

    for name in columns:
        if name != "key" and grid.text(grid.header, name) != (header := label(language, "column", name)):
            changes.cells.append((grid.header, name, header))
    if changes.cells or changes.new_rows or not grid.stamp:
        changes.cells.append((grid.header, "key", f"{label(language, 'column', 'key')} #{following.stamp}"))
    else:
        changes.edition = edition.model_copy(update={"revision": following.revision})
    return changes


def strays(before: Grid, changes: Changes, after: Grid) -> dict[str, Verdict]:
    """Our own verdicts in other jobs' rows: the user sorted in the instant between the read and the write."""
    old_rows = [key for key in after.rows if key in before.rows]
    if old_rows == list(before.rows):
        return {}
    written = {value for _, name, value in changes.cells if name == "verdict"}
    changed = changed_verdicts(after, changes.edition)
    return {key: verdict for key, verdict in changed.items() if after.text(after.rows[key][0], "verdict") in written}


def _place(changes: Changes, grid: Grid, row: Row, is_news: bool) -> bool:
    """Adds what this job needs, and says whether that is anything."""
    if row.key not in grid.rows:
        if added := is_news and not row.joined:
            changes.new_rows.append(row.cells)
        return added
    cells = [
        (number, name, row.cells[name])
        for number in grid.rows[row.key]
        for name in changes.columns
        if name in changes.new_columns or grid.text(number, name) != str(row.cells[name])
        if not (name == "verdict" and grid.is_unclear(number))
    ]
    changes.cells += cells
    return bool(cells)
