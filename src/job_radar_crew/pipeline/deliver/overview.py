"""Keeps the overview and the store in step. Every write follows a read, so that no verdict is written over."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any

from job_radar_crew import google_auth
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.folder import temporary_files_in, write_atomically
from job_radar_crew.language.tables import say
from job_radar_crew.models import Problem, Verdict
from job_radar_crew.outputs.google.drive import SHEET
from job_radar_crew.outputs.google.sheet import JOBS_PER_WRITE, Sheet
from job_radar_crew.outputs.overview.editions import Edition, changed_verdicts, later_stage, plan, strays
from job_radar_crew.outputs.overview.grid import Grid, label, verdict_choices
from job_radar_crew.pipeline.deliver.drive import Shelf, single_id
from job_radar_crew.pipeline.deliver.naming import job_name
from job_radar_crew.pipeline.deliver.rows import overview_rows
from job_radar_crew.radar import Radar
from job_radar_crew.store import deliveries, jobs, state

if TYPE_CHECKING:
    from job_radar_crew.outputs.overview.workbook import Workbook

FILE_NAME = "overview.xlsx"
FILE_READ = "overview.read"  # the version of the file whose verdicts are all in the store
FILE_OURS = "overview.ours"  # the last version that holds nothing of the user's
FILE_WRITTEN = "overview.file_written"  # the version that we last saved, with or without the user's additions
FILE_SHOWS = "overview.shows"  # what the file was last brought in line with
SPARE_WRITES = 3  # for a sheet that the user rearranges while it is written
ROWS_NAMED = 10
LATEST_IN_FILE = 500  # jobs without a verdict; a file is written whole, and each row adds to every run

log = logging.getLogger(__name__)


class Overview:
    def __init__(self, radar: Radar, problems: list[Problem]) -> None:
        self.radar = radar
        self.problems = problems
        self.path = radar.folder.data / FILE_NAME

    @property
    def language(self) -> str:
        return self.radar.profile.language

    def pull_sheet(self) -> None:
        """A sheet in the trash is still read, so its verdicts are in the store before it is replaced."""
        if file_id := single_id(self.radar, "sheet"):
            try:
                self._take_verdicts(self._grid(google_auth.retrying(self._sheet(file_id).read)))
            except google_auth.GoogleError as error:
                if error.status != 404:
                    raise

    def update_sheet(self, shelf: Shelf) -> None:
        known = single_id(self.radar, "sheet")
        if known and (old := shelf.drive.get(known)) and old.trashed:
            self.pull_sheet()
        file = shelf.single("sheet", say(self.language, "overview.name"), SHEET)
        if known and file.id != known:
            self._warn("sheet_deleted", link=file.link)
        sheet = self._sheet(file.id)
        google_auth.retrying(lambda: self._write_sheet(sheet))

    def pull_file(self) -> None:
        version = _version(self.path)
        if version and version != state.get(self.radar.db, FILE_READ) and (workbook := self._open_file()):
            self._take_verdicts(self._grid(workbook.read()))
            state.put(self.radar.db, FILE_READ, version)

    def update_file(self) -> None:
        from_the_store = [deliveries.matched_revision(self.radar.db), self.language, self.radar.settings.dashboard_url]
        db, version = self.radar.db, _version(self.path)
        if not from_the_store[0] or state.get(db, FILE_SHOWS) == [*from_the_store, version]:
            return
        from job_radar_crew.outputs.overview.workbook import NewWorkbook, has_drawings

        # Reading takes longer than writing afresh, and is needed only once the user has saved the file.
        theirs = self._open_file() if version and version != state.get(db, FILE_OURS) else None
        version = version if self.path.exists() else None
        workbook = theirs or NewWorkbook(self.language)
        grid = self._grid(workbook.read())
        edition = self._take_verdicts(grid)
        outgrown = sum(not grid.verdicts(key) for key in grid.rows) > 2 * LATEST_IN_FILE
        if begun_anew := bool(outgrown and theirs and theirs.has_one_sheet and grid.is_all_ours):
            theirs, workbook, grid, edition = None, NewWorkbook(self.language), self._grid([]), Edition()
        revision = deliveries.matched_revision(db)
        changes = plan(grid, edition, overview_rows(self.radar, LATEST_IN_FILE, grid.rows), self.language)
        self._save(changes.edition)
        if changes.cells:
            with temporary_files_in(self.path.parent):  # openpyxl 3.1 builds each sheet in one
                content = workbook.write(changes, below=len(grid.values))
            if _version(self.path) != version:
                return  # saved by the user just now; the next run reads it first
            if begun_anew or (theirs and version != state.get(db, FILE_WRITTEN) and has_drawings(self.path)):
                aside = self.path.with_stem(f"{self.path.stem}-yours-{self.radar.now():%Y%m%d-%H%M%S}")
                write_atomically(aside, self.path.read_bytes())
                self._warn("begun_anew" if begun_anew else "drawings", name=self.path.name, aside=aside.name)
            write_atomically(self.path, content)
            version = _version(self.path)
            state.put(db, FILE_WRITTEN, version)
        with db.transaction():
            state.put(db, FILE_READ, version)
            state.put(db, FILE_OURS, None if theirs else version)
            state.put(db, FILE_SHOWS, [revision, *from_the_store[1:], version])

    def _sheet(self, file_id: str) -> Sheet:
        return Sheet(
            google_auth.service(self.radar.folder, self.radar.settings, "sheets", "v4"), file_id, self.language
        )

    def _write_sheet(self, sheet: Sheet) -> None:
        """Reads and writes until the sheet is right. Rows are built first, to keep a read and its write close."""
        rows, revision = overview_rows(self.radar), jobs.revision(self.radar.db)
        grid = self._grid(sheet.read())
        for _ in range(len(rows) // JOBS_PER_WRITE + SPARE_WRITES):
            edition = self._take_verdicts(grid)
            if revision != jobs.revision(self.radar.db):
                rows, revision = overview_rows(self.radar), jobs.revision(self.radar.db)
            changes = plan(grid, edition, rows, self.language, JOBS_PER_WRITE)
            if changes.edition != edition:
                self._save(changes.edition)
            if not changes.cells:
                return
            sheet.write(changes)
            before, grid = grid, self._grid(sheet.read())
            if misplaced := strays(before, changes, grid):
                self._save(changes.edition.model_copy(update={"taken": misplaced}))

    def _open_file(self) -> "Workbook | None":
        from job_radar_crew.outputs.overview.workbook import Workbook

        try:
            return Workbook(self.path, self.language)
        except InputError:
            aside = self.path.with_stem(f"{self.path.stem}-unreadable-{self.radar.now():%Y%m%d-%H%M%S}")
            self.path.replace(aside)
            self._warn("unreadable", name=self.path.name, aside=aside.name)
            return None

    def _grid(self, values: list[list[Any]]) -> Grid:
        grid = Grid(values, self.language)
        if grid.keyless:
            grid.recognise(overview_rows(self.radar))
        return grid

    def _take_verdicts(self, grid: Grid) -> Edition:
        edition = Edition.model_validate(deliveries.edition(self.radar.db, grid.stamp) | {"stamp": grid.stamp})
        if changed := changed_verdicts(grid, edition):
            with self.radar.db.transaction():
                for key, verdict in changed.items():
                    if self._take(key, verdict, edition.agreed(key)):
                        edition.taken[key] = verdict
                self._save(edition)
        if unclear := [str(row + 1) for rows in grid.rows.values() for row in rows if grid.is_unclear(row)]:
            choices = ", ".join(verdict_choices(self.language))
            self._warn("no_verdict", rows=", ".join(unclear[:ROWS_NAMED]), choices=choices)
        return edition

    def _take(self, key: str, verdict: Verdict, agreed: Verdict | None) -> bool:
        from job_radar_crew.tracker.verdicts import mark

        try:
            job = jobs.get(self.radar.db, key)
        except UsageError:
            return False  # a row of the user's own
        if job.verdict and job.verdict not in (agreed, verdict):
            sides = {"there": verdict, "here": job.verdict, "kept": later_stage(verdict, job.verdict)}
            words = {side: label(self.language, "verdict", each) for side, each in sides.items()}
            self._warn("conflict", job=job_name(job), **words)
            verdict = sides["kept"]
        mark(self.radar, key, verdict)
        return True

    def _save(self, edition: Edition) -> None:
        if edition.stamp:
            deliveries.save_edition(self.radar.db, edition.stamp, edition.model_dump())

    def _warn(self, phrase: str, **values: object) -> None:
        message = say(self.language, f"overview.{phrase}", **values)
        log.warning("%s", message)
        self.problems.append(Problem(message=message, failure=False))


def _version(path: Path) -> list[int] | None:
    if not path.exists():
        return None
    status = path.stat()
    return [status.st_mtime_ns, status.st_size]
