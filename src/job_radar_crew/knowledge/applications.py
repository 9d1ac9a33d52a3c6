"""`applications.csv`. A row is either read or named in an error: a lost one would let a second application through."""

import csv
import io
import re
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache
from zlib import crc32

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.language.dates import Order, days_in_cell
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Application

HEADER = "date,company,role,result"
DELIMITERS = ",;\t|"
HEADER_WITHIN = 30  # lines
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


class ListedLine(Application):
    """The cells as the user wrote them."""

    number: int = 0
    address: str = ""
    contact: str = ""
    phone: str = ""
    workload: str = ""
    assigned: str = ""
    method: str = ""
    note: str = ""
    bad_date: str = ""  # what stands where a date should; the line then counts as undated


@dataclass(frozen=True)
class Listed:
    lines: list[ListedLine] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # each has cost at least one line
    digest: int = 0

    def __hash__(self) -> int:
        return self.digest

    def require_whole(self) -> None:
        """Before anything that goes by all earlier applications."""
        if self.faults:
            raise UsageError(self.faults[0])


@dataclass(frozen=True)
class Header:
    line: int
    delimiter: str
    cells: list[str]
    columns: dict[str, int]

    def fields(self, cells: list[str]) -> dict[str, str]:
        found = {name: _unguarded(cells[index]) for name, index in self.columns.items() if index < len(cells)}
        for name, words in table("knowledge")["ticks"].items():  # a column for each way, as on the office's form
            if not found.get(name) and (ticked := [word for word in words if _is_ticked(found.get(word, ""))]):
                found[name] = " ".join(ticked)
        return found


def read_applications(folder: Folder) -> Listed:
    """Never raises, so that a slip in this file keeps no page from showing."""
    path = folder.knowledge_file("applications.csv")
    try:
        listed = parse_applications(read_text(path), str(path)) if path.exists() else Listed()
    except InputError as error:
        return Listed(faults=[str(error)])
    for workbook in (folder.knowledge_file(f"applications{suffix}") for suffix in WORKBOOKS):
        if workbook.exists() and (not listed.lines or workbook.stat().st_mtime > path.stat().st_mtime):
            fault = f"{workbook} is not read. Save it as {path.name}, or move it out of that folder."
            return Listed(listed.lines, [*listed.faults, fault], listed.digest)
    return listed


@lru_cache(maxsize=1)  # the dashboard reads the file for every page
def parse_applications(text: str, name: str = "applications.csv") -> Listed:
    """Each fault names its line and how to mend it."""
    faults: list[str] = []
    try:
        rows = _rows(text.split("\n"), faults) if any(character.isalnum() for character in text) else {}
    except ValueError as error:
        rows, faults = {}, [str(error)]
    orders = {next(iter(days)) for row in rows.values() if len(days := days_in_cell(row.get("sent", ""))) == 1}
    lines = [
        ListedLine.model_validate({**row, "number": number, **_sent(row.get("sent", ""), orders)})
        for number, row in rows.items()
    ]
    return Listed(lines, [f"{name}, {fault}" for fault in faults], crc32(text.encode()))


def _find_header(lines: list[str]) -> Header:
    candidates = (
        Header(number, delimiter, cells, columns)
        for number, line in enumerate(lines[:HEADER_WITHIN], 1)
        for delimiter in DELIMITERS
        if "company" in (columns := _columns(cells := _split(line, delimiter)))
        and not any(cell[:1].isdigit() and days_in_cell(cell) for cell in cells)
    )
    header = max(candidates, key=lambda header: len(header.columns), default=None)
    # One telling word could as well be part of a title, or of a row in a file that has no header.
    if not header or (len(header.columns) == 1 and len(phrase(header.cells[header.columns["company"]]).split()) > 1):
        raise ValueError(f"line 1: no header names the company column. Begin the file with the line `{HEADER}`.")
    return header


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True), [])


@cache
def _column_names() -> dict[str, list[str]]:
    return {name: list(map(phrase, wordings)) for name, wordings in table("knowledge")["columns"].items()}


def _columns(cells: list[str]) -> dict[str, int]:
    """Where each field is: under a header that is one of its names, else under one that holds such a name."""
    others = vocabulary("knowledge.other_columns")
    headers = {index: phrase(cell) for index, cell in enumerate(cells)}
    telling = {index: text for index, text in headers.items() if others.isdisjoint(text.split())}
    columns: dict[str, int] = {}
    for exact in (True, False):
        for name, wordings in _column_names().items():
            if name in columns or (name in _tick_columns() and not exact):
                continue
            fitting = [
                index
                for wording in wordings
                for index, text in (headers if exact else telling).items()
                if index not in columns.values() and (wording == text if exact else f" {wording} " in f" {text} ")
            ]
            if fitting:
                columns[name] = fitting[0]
    return columns


def _tick_columns() -> set[str]:
    return {word for words in table("knowledge")["ticks"].values() for word in words}


def _is_ticked(cell: str) -> bool:
    return is_yes(cell) or bool(days_in_cell(cell))


def is_yes(cell: str) -> bool:
    return cell in ("✓", "✔", "☑", "☒", "✗") or phrase(cell).partition(" ")[0] in vocabulary("knowledge.agreed")


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from reading "+41 31" as a sum."""
    return re.sub(r"^'(?=[=+@-])", "", clean(cell))


def _rows(lines: list[str], faults: list[str]) -> dict[int, dict[str, str]]:
    header = _find_header(lines)
    for number, text in enumerate(lines[: header.line - 1], 1):
        above = header.fields(_split(text, header.delimiter))
        if above.get("company") and above.get("title") and days_in_cell(above.get("sent", "")):
            faults.append(f"line {number}: this application stands above the header. Move it below.")
    body = io.StringIO("\n".join(line.rstrip(" ") for line in lines[header.line :]))
    reader = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    rows: dict[int, dict[str, str]] = {}
    line = header.line + 1
    try:
        for cells in reader:
            try:
                if _is_application(cells, header, line):
                    rows[line] = header.fields(cells)
            except ValueError as error:
                faults.append(str(error))
            line = header.line + reader.line_num + 1
    except csv.Error:
        faults.append(f"line {line}: a quotation mark is not closed or out of place. Remove it.")
    return rows


def _is_application(cells: list[str], header: Header, line: int) -> bool:
    filled = [cell.strip() for cell in cells if any(character.isalnum() for character in cell)]
    if not filled or cells == header.cells or (len(filled) == 1 and filled[0].startswith("#")):
        return False
    if any(cell.strip() for cell in cells[len(header.cells) :]):
        raise ValueError(
            f"line {line}: there are more cells than headers. "
            f"Put quotation marks around a cell that holds a {header.delimiter!r}."
        )
    if len(cells) == 1 < len(header.cells) and any(other in cells[0] for other in DELIMITERS):
        raise ValueError(f"line {line}: separate the cells with {header.delimiter!r}, as in the header.")
    row = header.fields(cells)
    if row.get("company"):
        return True
    if filled == [row.get("sent")] and days_in_cell(filled[0]):  # such as a month above its applications
        return False
    raise ValueError(f"line {line}: the company is missing. Fill it in, or delete the line.")


def _sent(text: str, orders: set[Order]) -> dict[str, date | str | None]:
    """The file's other dates say whether the day or the month comes first."""
    if phrase(text) in vocabulary("knowledge.no_date"):
        return {"sent": None}
    by_order = days_in_cell(text)
    days = {day for order, day in by_order.items() if order in orders} or set(by_order.values())
    return {"sent": days.pop()} if len(days) == 1 else {"sent": None, "bad_date": text}
