"""The paths of a radar folder, and how to write into it so that a crash or a full disk leaves the old file whole."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

PAUSES = (0.02, 0.1, 0.3)  # seconds


@dataclass(frozen=True)
class Folder:
    root: Path
    home: Path | None = None  # of the sample day: the folder that it is played in

    @property
    def env(self) -> Path:
        return _as_saved(self.root / ".env")

    @property
    def knowledge(self) -> Path:
        return self.root / "knowledge"

    @property
    def attachments(self) -> Path:
        return self.knowledge / "attachments"

    @property
    def config(self) -> Path:
        return (self.home or self.root) / "config"

    @property
    def inbox(self) -> Path:
        return self.root / "inbox"

    @property
    def pages(self) -> Path:
        return self.root / "pages"

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def database(self) -> Path:
        return self.data / "radar.db"

    @property
    def logs(self) -> Path:
        return self.data / "logs"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def secrets(self) -> Path:
        """Google's client file and token. Never part of a backup."""
        return self.root / "secrets"

    @property
    def run_lock(self) -> Path:
        return self.data / "run.lock"

    @property
    def sample(self) -> "Folder":
        """Where the sample day is played, afresh each time. It shares this folder's prompts."""
        return Folder(self.data / "sample", self.root)

    @property
    def own(self) -> "Folder":
        """The user's folder, also while the sample day is shown."""
        return Folder(self.home or self.root)

    def job(self, key: str) -> Path:
        return self.data / "jobs" / key

    def knowledge_file(self, name: str) -> Path:
        return _as_saved(self.knowledge / name)


def _as_saved(path: Path) -> Path:
    """The file as it is really named: in any letter case, or with the `.txt` that Windows adds and hides."""
    if path.exists() or not path.parent.is_dir():
        return path
    names = {path.name, f"{path.name}.txt", path.name.replace(".yaml", ".yml")}
    return min((found for found in path.parent.iterdir() if found.name.lower() in names), default=path)


def write_atomically(path: Path, content: str | bytes, mode: int = 0o666) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode)
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        _replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def version_of(path: Path) -> str:
    """Differs after every write, and tells nothing of what the file holds. Empty if there is no file."""
    if not path.exists():
        return ""
    status = path.stat()
    return f"{status.st_mtime_ns:x}.{status.st_ino:x}"


def _replace(new: Path, path: Path) -> None:
    """Windows refuses while either file is open, as it is for a moment in a virus scanner or the dashboard."""
    for pause in PAUSES:
        with suppress(PermissionError):
            new.replace(path)
            return
        time.sleep(pause)
    try:
        new.replace(path)
    except PermissionError as error:
        raise PermissionError(
            error.errno, "Not allowed. If the file is open in a program, close it", str(path)
        ) from error


@contextmanager
def temporary_files_in(directory: Path) -> Iterator[None]:
    """For a library that would put the user's data into the system's temporary folder, where a crash leaves it."""
    usual, tempfile.tempdir = tempfile.tempdir, str(directory)
    try:
        yield
    finally:
        tempfile.tempdir = usual
