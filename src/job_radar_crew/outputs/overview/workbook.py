"""The overview as a spreadsheet file. What the user added to it (columns, tabs, formats) is kept."""

import zipfile
from io import BytesIO
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from job_radar_crew.errors import InputError
from job_radar_crew.language.tables import say
from job_radar_crew.outputs.overview.editions import Changes
from job_radar_crew.outputs.overview.grid import COLUMNS, LINKS, STAMP, Cell, verdict_choices

HEADER_FONT = Font(bold=True)
LAST_ROW = 1_048_576
HEADER_WITHIN_ROWS = 20
CLICKABLE_ROWS = 1000  # openpyxl 3.1 takes quadratic time to load links, so older rows show only the address


class NewWorkbook:
    """Written row by row, so that years of jobs are never in memory as cells."""

    def __init__(self, language: str) -> None:
        self.language = language

    def read(self) -> list[list[Any]]:
        return []

    def write(self, changes: Changes, below: int) -> bytes:
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet(say(self.language, "overview.name"))
        _format(sheet, changes, self.language, len(changes.columns), len(changes.new_rows) + 1)
        headers = {name: WriteOnlyCell(sheet, value) for _, name, value in changes.cells}
        for cell in headers.values():
            cell.font = HEADER_FONT
        sheet.append([headers[name] for name in changes.columns])
        for rank, cells in enumerate(changes.new_rows):
            linked = LINKS if rank < CLICKABLE_ROWS else ()
            sheet.append([_new_cell(sheet, cells[name], name in linked) for name in changes.columns])
        return _saved(book)


class Workbook:
    def __init__(self, path: Path, language: str) -> None:
        self.language = language
        content = BytesIO(path.read_bytes())
        try:
            self.book = openpyxl.load_workbook(content)
        except Exception as error:  # a damaged file surfaces as any of a dozen zip, XML and lookup errors
            raise InputError(f"{path} is no spreadsheet file that can be read.") from error
        self.sheet = next(filter(_is_stamped, self.book.worksheets), self.book.worksheets[0])
        self.has_one_sheet = len(self.book.sheetnames) == 1

    def read(self) -> list[list[Any]]:
        values = [list(line) for line in self.sheet.iter_rows(values_only=True)]
        while values and not any(cell is not None for cell in values[-1]):
            values.pop()
        return values

    def write(self, changes: Changes, below: int) -> bytes:
        """New rows go `below` all others: openpyxl cannot insert rows without tearing links and formulas apart."""
        for row, name, value in changes.cells:
            self._put(row, changes.columns[name], value)
        for row, cells in enumerate(changes.new_rows, max(below, 1)):
            for name, column in changes.columns.items():
                if cells[name] != "":
                    self._put(row, column, cells[name])
        self._link(changes)
        for name in changes.new_columns:
            self.sheet.cell(changes.header + 1, changes.columns[name] + 1).font = HEADER_FONT
        _format(self.sheet, changes, self.language, self.sheet.max_column, self.sheet.max_row)
        return _saved(self.book)

    def _put(self, row: int, column: int, value: Cell) -> None:
        _fill(self.sheet.cell(row + 1, column + 1), value)

    def _link(self, changes: Changes) -> None:
        def text(row: int, name: str) -> str:
            return str(self.sheet.cell(row + 1, changes.columns[name] + 1).value or "")

        ours = [row for row in range(self.sheet.max_row) if row != changes.header and text(row, "key")]
        if "found" in changes.columns:
            ours.sort(key=lambda row: text(row, "found"), reverse=True)
        for name in changes.columns.keys() & LINKS:
            for rank, row in enumerate(ours):
                address = text(row, name) if rank < CLICKABLE_ROWS else ""
                self.sheet.cell(row + 1, changes.columns[name] + 1).hyperlink = address or None


def _new_cell(sheet: Any, value: Cell, linked: bool) -> Any:
    if value == "":
        return None
    if not (linked or _looks_like_formula(value)):
        return value
    _fill(cell := WriteOnlyCell(sheet), value)
    cell.hyperlink = value if linked else None
    return cell


def _fill(cell: Any, value: Cell) -> None:
    cell.value = None if value == "" else value
    if _looks_like_formula(value):
        cell.data_type = "s"  # text, not a formula or an error value,
        cell.quotePrefix = True  # and still text after the user has edited the cell


def _looks_like_formula(value: Cell) -> bool:
    return isinstance(value, str) and value.startswith(("=", "+", "-", "@", "#"))


def _format(sheet: Any, changes: Changes, language: str, columns: int, rows: int) -> None:
    for name in changes.new_columns:
        letter = get_column_letter(changes.columns[name] + 1)
        sheet.column_dimensions[letter].width = COLUMNS[name]
        if name == "verdict":
            dropdown = DataValidation("list", f'"{",".join(verdict_choices(language))}"', allow_blank=True)
            dropdown.add(f"{letter}{changes.header + 2}:{letter}{LAST_ROW}")
            sheet.data_validations.append(dropdown)
    if changes.is_first:
        sheet.freeze_panes = "B2"
    if changes.is_first or sheet.auto_filter.ref:
        sheet.auto_filter.ref = f"A{changes.header + 1}:{get_column_letter(columns)}{rows}"


def _saved(book: Any) -> bytes:
    book.save(content := BytesIO())
    return content.getvalue()


def has_drawings(path: Path) -> bool:
    """Charts, pictures and shapes. openpyxl saves some of them changed, and the others not at all."""
    with zipfile.ZipFile(path) as archive:
        return any(name.startswith(("xl/drawings/drawing", "xl/media/")) for name in archive.namelist())


def _is_stamped(sheet: Any) -> bool:
    lines = sheet.iter_rows(max_row=min(sheet.max_row, HEADER_WITHIN_ROWS), values_only=True)
    return any(isinstance(cell, str) and STAMP.search(cell) for line in lines for cell in line)
