"""What a settings form is made of."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.radar import Radar

Kind = Literal["line", "lines", "text", "number", "time", "language", "secret", "choice"]
Typed = dict[str, str]


@dataclass(frozen=True)
class Field:
    name: str
    kind: Kind = "line"
    value: str = ""  # never that of a secret
    default: str = ""  # what holds while it is empty
    label: str = ""  # of a choice; the others have theirs among the phrases
    is_set: bool = False  # of a secret
    is_fixed: bool = False  # by the process's environment, which overrides .env


class Refused(UsageError):
    """Nothing was saved, because of this field."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class Editor(Protocol):
    def path(self, folder: Folder) -> Path: ...

    def fields(self, folder: Folder) -> list[Field]: ...

    def changes(self, folder: Folder, typed: Typed) -> Typed:
        """What would be different in the file. A field that was not sent stays as it is."""

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        """Raises a UsageError before anything is written."""


def differing(fields: list[Field], typed: Typed) -> Typed:
    sent = (field for field in fields if field.name in typed and not field.is_fixed)
    return {field.name: typed[field.name].strip() for field in sent if typed[field.name].strip() != field.value.strip()}
