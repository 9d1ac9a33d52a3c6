"""The connection and the migrations."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, BeforeValidator

from job_radar_crew.errors import StoreError
from job_radar_crew.store import losses

# Numbered SQL files, tracked in `PRAGMA user_version`. Add a file; never edit a released one.
MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_SECONDS = 30
USERS_OWN = ("jobs", "applications")  # a database with no row in these tables holds nothing that could be lost

Row = dict[str, Any]
Parameters = Sequence[Any] | Mapping[str, Any]
Model = TypeVar("Model", bound=BaseModel)
# Marks a model's field whose column holds JSON.
FromJson = BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value)


class Database:
    """One connection that threads may share. Dates and times are stored as ISO text."""

    def __init__(self, path: Path) -> None:
        self.path, self._backups = path, path.parent / "backups"
        self._lock = threading.RLock()
        sqlite3.register_adapter(date, date.isoformat)
        sqlite3.register_adapter(datetime, lambda moment: moment.isoformat(timespec="milliseconds"))
        losses.refuse_if_lost(path)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self.decoding(), self._guarded(), ExitStack() as on_failure:
            self._connection = sqlite3.connect(
                path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            on_failure.callback(self._connection.close)
            self._connection.row_factory = sqlite3.Row
            self._migrate()
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON"
            )
            if any(self.row(f"SELECT 1 FROM {table} LIMIT 1") for table in USERS_OWN):
                losses.note_use(path)
            on_failure.pop_all()

    def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        with self._guarded():
            return [dict(row) for row in self._connection.execute(sql, parameters)]

    def row(self, sql: str, parameters: Parameters = ()) -> Row | None:
        return next(iter(self.rows(sql, parameters)), None)

    def column(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        """The first column of each row."""
        with self._guarded():
            return [row[0] for row in self._connection.execute(sql, parameters)]

    def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        return next(iter(self.column(sql, parameters)), None)

    def models(self, kind: type[Model], sql: str, parameters: Parameters = ()) -> list[Model]:
        """Each row as a model whose fields are its columns."""
        rows = self.rows(sql, parameters)
        with self.decoding():
            return [kind.model_validate(row) for row in rows]

    def model(self, kind: type[Model], sql: str, parameters: Parameters = ()) -> Model | None:
        return next(iter(self.models(kind, sql, parameters)), None)

    def documents(self, kind: type[Model], sql: str, parameters: Parameters = ()) -> list[Model]:
        """The models that are stored as JSON in the first column."""
        stored = self.column(sql, parameters)
        with self.decoding():
            return [kind.model_validate_json(text) for text in stored]

    def document(self, kind: type[Model], sql: str, parameters: Parameters = ()) -> Model | None:
        return next(iter(self.documents(kind, sql, parameters)), None)

    def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Runs one statement and returns how many rows it changed."""
        with self._guarded():
            return self._connection.execute(sql, parameters).rowcount

    def insert(self, table: str, **columns: object) -> int:
        if table in USERS_OWN:
            losses.note_use(self.path)
        names, marks = ", ".join(columns), ", ".join("?" * len(columns))
        return int(self.value(f"INSERT INTO {table} ({names}) VALUES ({marks}) RETURNING rowid", [*columns.values()]))

    def update(self, table: str, row_id: int, **columns: object) -> None:
        assignments = ", ".join(f"{name} = ?" for name in columns)
        self.execute(f"UPDATE {table} SET {assignments} WHERE rowid = ?", [*columns.values(), row_id])

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing; nested ones join the outer. Keep it short, and never across a network call."""
        with self._guarded():
            if self._connection.in_transaction:
                yield
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield

    def check(self) -> None:
        """Reads every page. Otherwise damage shows only when a query meets it, perhaps after the model was paid."""
        with self.decoding():
            if self.value("PRAGMA quick_check(1)") != "ok":
                raise losses.damaged(self.path, "it fails SQLite's check")

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Around code that parses what is stored. SQLite keeps no checksums, so damage inside a value shows here."""
        try:
            yield
        except (ValueError, sqlite3.OperationalError) as error:
            raise losses.damaged(self.path, "what it holds cannot be read") from error

    def copy_to(self, target: Path, durable: bool = True) -> None:
        """A consistent copy, also while a run is writing. One that is only read and deleted need not be `durable`."""
        with self._guarded(), closing(sqlite3.connect(target)) as copy:
            copy.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
            self._connection.backup(copy)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Holds the lock, and turns SQLite's errors into ours."""
        with self._lock:
            try:
                yield
            except sqlite3.DatabaseError as error:
                name = getattr(error, "sqlite_errorname", "")
                if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                    raise losses.damaged(self.path, str(error)) from error
                if str(error).startswith(("Could not decode", "malformed JSON")):
                    raise losses.damaged(self.path, "it holds broken text") from None  # the error would quote that text
                if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")):
                    advice = "cannot be written. Check that the disk is not full and the folder is yours"
                elif name.startswith("SQLITE_BUSY"):
                    advice = "is locked by another program. Close that and try again"
                else:
                    raise
                raise StoreError(f"The database {self.path} {advice} ({error}).") from error

    def _migrate(self) -> None:
        steps = sorted(MIGRATIONS.glob("*.sql"))
        version = self.value("PRAGMA user_version")
        if version > len(steps):
            raise StoreError(f"The database {self.path} is from a newer version of job-radar. Upgrade to open it.")
        if version == len(steps):
            return
        if version:
            self._backups.mkdir(exist_ok=True)
            self.copy_to(self._backups / f"before-migration-{version + 1}.db")
        with self.transaction():
            # Read again under the write lock: another process may have migrated meanwhile.
            for step in steps[self.value("PRAGMA user_version") :]:
                statement = ""
                for line in step.read_text("utf-8").splitlines(keepends=True):
                    statement += line
                    if sqlite3.complete_statement(statement):  # executescript() would end the transaction
                        self.execute(statement)
                        statement = ""
            self.execute(f"PRAGMA user_version = {len(steps)}")
