"""The overview as a spreadsheet file. What the user added to it (columns, tabs, formats) is kept."""

import zipfile
from io import BytesIO
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from job_radar_crew.errors import InputError
from job_radar_crew.language.tables import say
from job_radar_crew.outputs.overview.editions import Changes
from job_radar_crew.outputs.overview.grid import COLUMNS, LINKS, STAMP, Cell, verdict_choices

LAST_ROW = 1_048_576
HEADER_WITHIN_ROWS = 20
CLICKABLE_ROWS = 1000  # openpyxl 3.1 takes quadratic time to load links, so older rows show only the address


class Workbook:
    def __init__(self, path: Path | None, language: str) -> None:
        """Opens the file, or starts an empty one."""
        self.language = language
        if path is None:
            self.book = openpyxl.Workbook()
            self.book.active.title = say(language, "overview.name")
        else:
            content = BytesIO(path.read_bytes())
            try:
                self.book = openpyxl.load_workbook(content)
            except Exception as error:  # a damaged file surfaces as any of a dozen zip, XML and lookup errors
                raise InputError(f"{path} is no spreadsheet file that can be read.") from error
        self.sheet = next(filter(_is_stamped, self.book.worksheets), self.book.worksheets[0])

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
        self._format(changes)
        content = BytesIO()
        self.book.save(content)
        return content.getvalue()

    def _put(self, row: int, column: int, value: Cell) -> None:
        cell = self.sheet.cell(row + 1, column + 1)
        cell.value = None if value == "" else value
        if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "#")):
            cell.data_type = "s"  # text, not a formula or an error value,
            cell.quotePrefix = True  # and still text after the user has edited the cell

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

    def _format(self, changes: Changes) -> None:
        for name in changes.new_columns:
            letter = get_column_letter(changes.columns[name] + 1)
            self.sheet.column_dimensions[letter].width = COLUMNS[name]
            self.sheet[f"{letter}{changes.header + 1}"].font = Font(bold=True)
            if name == "verdict":
                dropdown = DataValidation("list", f'"{",".join(verdict_choices(self.language))}"', allow_blank=True)
                dropdown.add(f"{letter}{changes.header + 2}:{letter}{LAST_ROW}")
                self.sheet.add_data_validation(dropdown)
        if changes.is_first:
            self.sheet.freeze_panes = "B2"
        if changes.is_first or self.sheet.auto_filter.ref:
            last = f"{get_column_letter(self.sheet.max_column)}{self.sheet.max_row}"
            self.sheet.auto_filter.ref = f"A{changes.header + 1}:{last}"


def has_drawings(path: Path) -> bool:
    """Charts, pictures and shapes. openpyxl saves some of them changed, and the others not at all."""
    with zipfile.ZipFile(path) as archive:
        return any(name.startswith(("xl/drawings/drawing", "xl/media/")) for name in archive.namelist())


def _is_stamped(sheet: Any) -> bool:
    lines = sheet.iter_rows(max_row=min(sheet.max_row, HEADER_WITHIN_ROWS), values_only=True)
    return any(isinstance(cell, str) and STAMP.search(cell) for line in lines for cell in line)
