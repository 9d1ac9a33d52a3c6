"""`applications.csv`. A row is either read or named in an error: a lost one would let a second application through."""

import csv
import io
from dataclasses import dataclass
from datetime import date

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.text import as_saved, read_text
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


@dataclass(frozen=True)
class Header:
    line: int
    delimiter: str
    cells: list[str]
    columns: dict[str, int]

    def fields(self, cells: list[str]) -> dict[str, str]:
        return {name: clean(cells[index]) for name, index in self.columns.items() if index < len(cells)}


def read_applications(folder: Folder) -> list[Application]:
    path = as_saved(folder.knowledge / "applications.csv")
    try:
        applications = parse_applications(read_text(path)) if path.exists() else []
    except ValueError as error:
        raise UsageError(f"{path}, {error}") from error
    for workbook in (as_saved(folder.knowledge / f"applications{suffix}") for suffix in WORKBOOKS):
        if workbook.exists() and (not applications or workbook.stat().st_mtime > path.stat().st_mtime):
            raise UsageError(f"{workbook} is not read. Save it as {path.name}, or move it out of that folder.")
    return applications


def parse_applications(text: str) -> list[Application]:
    """Raises ValueError with the line and how to mend it."""
    if not any(character.isalnum() for character in text):
        return []
    lines = text.split("\n")
    header = _find_header(lines)
    for number, line in enumerate(lines[: header.line - 1], 1):
        cells = _split(line, header.delimiter)
        above = header.fields(cells)
        if above.get("company") and above.get("title") and days_in_cell(above.get("sent", "")):
            raise ValueError(f"line {number}: this application stands above the header. Move it below.")
    rows = _rows(lines, header)
    orders = {next(iter(days)) for row in rows.values() if len(days := days_in_cell(row.get("sent", ""))) == 1}
    return [
        Application.model_validate({**row, "sent": _sent(row.get("sent", ""), orders, line)})
        for line, row in rows.items()
    ]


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


def _columns(cells: list[str]) -> dict[str, int]:
    """Where each field is: under a header that is one of its names, else under one that holds such a name."""
    others = vocabulary("knowledge.other_columns")
    headers = {index: phrase(cell) for index, cell in enumerate(cells)}
    headers = {index: text for index, text in headers.items() if others.isdisjoint(text.split())}
    columns: dict[str, int] = {}
    for exact in (True, False):
        for field, names in table("knowledge")["columns"].items():
            fitting = [
                index
                for name in map(phrase, names)
                for index, text in headers.items()
                if index not in columns.values() and (name == text if exact else f" {name} " in f" {text} ")
            ]
            if fitting:
                columns.setdefault(field, fitting[0])
    return columns


def _rows(lines: list[str], header: Header) -> dict[int, dict[str, str]]:
    body = io.StringIO("\n".join(line.rstrip(" ") for line in lines[header.line :]))
    reader = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    rows: dict[int, dict[str, str]] = {}
    line = header.line + 1
    try:
        for cells in reader:
            if _is_application(cells, header, line):
                rows[line] = header.fields(cells)
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {line}: a quotation mark is not closed or out of place. Remove it.") from error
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


def _sent(text: str, orders: set[Order], line: int) -> date | None:
    """The file's other dates say whether the day or the month comes first."""
    if phrase(text) in vocabulary("knowledge.no_date"):
        return None
    by_order = days_in_cell(text)
    days = {day for order, day in by_order.items() if order in orders} or set(by_order.values())
    if not days:
        raise ValueError(f"line {line}: {text!r} is not a date. Write it like 2026-12-31, or leave the cell empty.")
    if len(days) > 1:
        raise ValueError(f"line {line}: {text!r} can be {min(days)} or {max(days)}. Write the one that you mean.")
    return days.pop()
