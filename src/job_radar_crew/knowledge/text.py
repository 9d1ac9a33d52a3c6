"""Reads the text files that users save."""

import re
import unicodedata
from pathlib import Path

from job_radar_crew.errors import InputError
from job_radar_crew.folder import write_atomically
from job_radar_crew.language.tables import said

MAX_BYTES = 10 * 1024 * 1024
NOT_TEXT = ("PK\x03\x04", "%PDF-", "{\\rtf")
BULLET = re.compile(r"(?:[•●▪■◦○‣∙►▸➢➤✓✔❖◆◾\uf0b7\uf0a7\uf0d8\uf076\uf0fc]\s*|[-–*·]\s+)(?=\S)")
LIST_MARK = re.compile(rf"{BULLET.pattern}|\+\s+|-(?=[^\W\d])")  # in a typed file, "+ item" and "-item" count too
# Converters such as pandoc write "kim\@example.org" and "\$40,000", and end a line with a backslash.
NEEDLESS_ESCAPE = re.compile(r"""(?<!\\)\\(?=[@$%&~^|'"()!]|$)|(?<=\w)\\(?=[_#+.-])|(?<= )\\(?=[<>#+-])""", re.M)


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def decoded(content: bytes, path: Path | str) -> str:
    """The text with `\\n` line ends, whether it was saved as UTF-8, UTF-16 or Windows-1252."""
    # A statistical detector misjudges short files with one umlaut; this one goes by fixed rules.
    from ftfy import guess_bytes

    try:
        text = guess_bytes(content)[0].replace("\ufeff", "")
    except UnicodeDecodeError as error:
        raise InputError(said("errors.cut_off", path=path)) from error
    if "\0" in text or text.startswith(NOT_TEXT):
        raise InputError(said("errors.not_text", path=path))
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))


def saved_text(path: Path) -> str:
    """Nothing if there is no such file."""
    return read_text(path) if path.exists() else ""


def save_text(path: Path, text: str, mode: int = 0o666) -> None:
    """Where the file is a link, such as into a synced folder, it stays one."""
    write_atomically(path.resolve(), text, mode)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(said("errors.unreadable", path=path, cause=error.strerror)) from error
    if len(content) > MAX_BYTES:
        raise InputError(said("errors.too_large", path=path))
    return content


def read_markdown(path: Path) -> str:
    """The text without its comments, which are for the user alone; nothing if there is no such file."""
    return NEEDLESS_ESCAPE.sub("", without_comments(saved_text(path))).strip()


def without_comments(text: str) -> str:
    """Keeps the comments' line ends, so that line numbers stay true."""
    return re.sub(r"<!--(?:(?!<!--).)*?-->", lambda comment: "\n" * comment[0].count("\n"), text, flags=re.DOTALL)
