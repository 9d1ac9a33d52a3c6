"""Printing. Outside text stays text: it carries neither markup nor control characters to the terminal."""

import json
import re
import shlex
import shutil
import sys
import textwrap
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rich.console import Console

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
WIDEST = 110
KEY_HELP = "the job's key, as `job-radar list` shows it"


def plain(text: object) -> str:
    return CONTROL.sub("", str(text))


def wrapped(text: object, indent: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, WIDEST)
    return textwrap.fill(plain(text), width, initial_indent=indent, subsequent_indent=" " * len(indent))


def as_typed(argument: object) -> str:
    """Quoted for the user's shell."""
    return f'"{argument}"' if sys.platform == "win32" else shlex.quote(str(argument))


def how_to_set(variable: str, value: object) -> str:
    if sys.platform == "win32":
        return f"setx {variable} {as_typed(value)}, and open a new terminal"
    return f"export {variable}={as_typed(value)}"


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def print_messages(messages: list[dict[str, Any]]) -> None:
    for message in messages:
        print(plain(f"--- {message['role']} ---\n{message.get('content') or message.get('tool_calls') or ''}\n"))


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str))
