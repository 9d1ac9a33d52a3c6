"""Reads and writes `.env` files. Values are taken as they stand: a `$` in a password is a `$`."""

import io
import re
from pathlib import Path

from dotenv.parser import parse_stream

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.text import read_text, save_text, saved_text
from job_radar_crew.language.tables import said

NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
VALUE = r"""(?:[ \t]*'(?:\\.|[^'\\])*'|[ \t]*"(?:\\.|[^"\\])*"|[^\n]*?)"""
LINE = re.compile(rf"(?P<space>\s*)[^=]*={VALUE}(?P<comment>[ \t]+#[^\n]*)?\s*", re.S)
CUT_PASSWORD = re.compile(r"\w*PASSWORD\s*=\s*[^\s'\"#].*\s#", re.I)


def read_env(path: Path) -> dict[str, str]:
    """The file's variables under their names in capitals. No message quotes a line, which may hold a secret."""
    variables: dict[str, str] = {}
    for entry in parse_stream(io.StringIO(read_text(path) if path.is_file() else "")):
        text = entry.original.string
        line = entry.original.line + text[: len(text) - len(text.lstrip())].count("\n")
        if entry.error or (entry.key and (entry.value is None or not NAME.fullmatch(entry.key))):
            raise UsageError(said("errors.env_line", path=path, line=line))
        if CUT_PASSWORD.match(text.strip()):
            raise UsageError(said("errors.env_password", path=path, line=line))
        if entry.key and entry.value:
            variables[entry.key.upper()] = re.sub(r"^[“„‘](.*)[”“’]$", r"\1", entry.value)
    return variables


def set_variables(path: Path, variables: dict[str, str], template: str = "") -> None:
    """A new file begins as `template`. Only its owner can read it, from the first byte on."""
    save_text(path, with_variables(saved_text(path) or template, variables), 0o600)


def with_variables(text: str, variables: dict[str, str]) -> str:
    """The text of a `.env` with these variables set, each in place of the lines that set or suggest it."""
    entries = list(parse_stream(io.StringIO(text.rstrip("\n") + "\n" if text else "")))
    parts = [entry.original.string for entry in entries]
    for name, value in variables.items():
        setting = [number for number, entry in enumerate(entries) if (entry.key or "").upper() == name]
        suggesting = [number for number, part in enumerate(parts) if re.match(rf"\s*# {name}=", part, re.I)]
        for number in setting or suggesting[-1:]:
            line = LINE.fullmatch(parts[number])
            space, comment = (line["space"], line["comment"] or "") if line else ("", "")
            parts[number] = f"{space}{name}={_quoted(value, always=bool(comment))}{comment}\n"
        if not (setting or suggesting):
            parts.append(f"{name}={_quoted(value)}\n")
    return "".join(parts)


def _quoted(value: str, always: bool = False) -> str:
    if re.fullmatch(r"[\w./:@+-]*", value) and not always:
        return value
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
