"""The files in `inbox/`."""

import os
from collections.abc import Iterator
from pathlib import Path

MAIL_SUFFIXES = (".eml", ".mbox")
SYSTEM_FILES = ("thumbs.db", "desktop.ini", "table_of_contents")


def stamped_files(inbox: Path) -> dict[bytes, str]:
    """Each file's path under a stamp that changes when the file does, in the order of the paths."""
    start = len(os.fsencode(inbox))
    return {
        b"file %b %d %d" % (os.fsencode(path)[start:], stat.st_size, stat.st_mtime_ns): path
        for path, stat in sorted(_walk(str(inbox)) if inbox.is_dir() else [])
    }


def holds_mail(path: Path) -> bool:
    # Apple Mail exports a folder NAME.mbox, with the mails in a file called mbox.
    return path.suffix.lower() in MAIL_SUFFIXES or path.name == "mbox"


def _walk(folder: str) -> Iterator[tuple[str, os.stat_result]]:
    # No Path objects here: every run lists thousands of files that it has read before.
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") or entry.name.lower() in SYSTEM_FILES:
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _walk(entry.path)
            elif entry.is_file():
                yield entry.path, entry.stat()
