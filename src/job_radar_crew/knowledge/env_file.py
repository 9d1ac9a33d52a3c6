"""Reads and writes `.env` files. Values are taken as they stand: a `$` in a password is a `$`."""

import io
import re
from pathlib import Path

from dotenv.parser import parse_stream

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.text import as_saved, read_text

NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
CUT_PASSWORD = re.compile(r"\w*PASSWORD\s*=\s*[^\s'\"#].*\s#", re.I)


def read_env(path: Path) -> dict[str, str]:
    """The file's variables under their names in capitals. No message quotes a line, which may hold a secret."""
    path = as_saved(path)
    variables: dict[str, str] = {}
    for entry in parse_stream(io.StringIO(read_text(path) if path.is_file() else "")):
        text = entry.original.string
        where = f"{path}, line {entry.original.line + text[: len(text) - len(text.lstrip())].count(chr(10))}"
        if entry.error or (entry.key and (entry.value is None or not NAME.fullmatch(entry.key))):
            raise UsageError(f"{where}: write it as NAME=value, and close any quotation mark.")
        if CUT_PASSWORD.match(text.strip()):
            raise UsageError(f"{where}: is the # part of the password? Put the password in single quotation marks.")
        if entry.key and entry.value:
            variables[entry.key.upper()] = re.sub(r"^[“„‘](.*)[”“’]$", r"\1", entry.value)
    return variables


def with_variables(text: str, variables: dict[str, str]) -> str:
    """The text of a `.env` with these variables set, each in place of the line that sets or suggests it."""
    lines = text.splitlines()
    for name, value in variables.items():
        patterns = (rf"\s*(export\s+)?{name}\s*=", rf"# {name}=")
        places = (
            number
            for pattern in patterns
            for number in reversed(range(len(lines)))
            if re.match(pattern, lines[number], re.I)
        )
        place = next(places, len(lines))
        lines[place : place + 1] = [f"{name}={_quoted(value)}"]
    return "".join(f"{line}\n" for line in lines)


def _quoted(value: str) -> str:
    if re.fullmatch(r"[\w./:@+-]*", value):
        return value
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
