"""The Drive and the spreadsheets behind the Google fake, with what a user can do to them by hand."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

from support.google_discovery import Violation

DOC = "application/vnd.google-apps.document"
SHEET = "application/vnd.google-apps.spreadsheet"
FOLDER = "application/vnd.google-apps.folder"
DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


class Refusal(Exception):
    def __init__(self, status, reason):
        self.status, self.reason = status, reason


@dataclass
class Tab:
    """A grid of CellData. Like Google's, it has a size, and a write outside it is refused."""

    id: int = 0
    title: str = "Tabellenblatt1"  # Google names the first tab in the account's language
    width: int = 26
    rows: list = field(default_factory=lambda: [{} for _ in range(1000)])  # each from column number to cell

    def values(self):
        """As `values.get` gives them: without trailing empty cells and rows."""
        lines = []
        for row in self.rows:
            filled = {n: next(iter(c["userEnteredValue"].values())) for n, c in row.items() if "userEnteredValue" in c}
            lines.append([filled.get(n, "") for n in range(max(filled, default=-1) + 1)])
        while lines and not lines[-1]:
            lines.pop()
        return lines

    def column(self, header):
        return next(n for n, text in enumerate(self.values()[0]) if str(text).startswith(header))

    def row(self, key):
        return self.rows[next(n for n, line in enumerate(self.values()) if key in line)]

    def cell(self, key, header):
        return self.row(key).setdefault(self.column(header), {})

    def read(self, key, header):
        return next(iter(self.cell(key, header).get("userEnteredValue", {"": ""}).values()))

    def type(self, key, header, text):
        self.cell(key, header)["userEnteredValue"] = {"stringValue": text}

    def reverse(self):
        filled = len(self.values())
        self.rows[1:filled] = self.rows[1:filled][::-1]

    def insert_column(self, at, header):
        self.rows = [{n + (n >= at): cell for n, cell in row.items()} for row in self.rows]
        self.rows[0][at] = {"userEnteredValue": {"stringValue": header}}
        self.width += 1

    def delete_column(self, header):
        at = self.column(header)
        self.rows = [{n - (n > at): cell for n, cell in row.items() if n != at} for row in self.rows]
        self.width -= 1


class Drive:
    def __init__(self):
        self.files = {}  # metadata by id
        self.contents = {}  # a Doc's uploaded bytes, or a spreadsheet's tabs
        self.lag = 0  # how many searches miss a new file
        self.keeps_time = True  # whether a converted Doc keeps the modifiedTime that it was given
        self.page_size = 1000
        self._unlisted = {}
        self._numbers = count(1)

    def of_type(self, mime_type):
        return [file for file in self.files.values() if file["mimeType"] == mime_type and not file["trashed"]]

    @property
    def docs(self):
        return self.of_type(DOC)

    @property
    def tab(self):
        (sheet,) = self.of_type(SHEET)
        return next(tab for tab in self.contents[sheet["id"]] if tab.id == 0)

    def edit(self, file, content):
        self.contents[file["id"]] = content
        file["modifiedTime"] = self._now()

    def _now(self):
        return f"2027-02-01T00:00:00.{next(self._numbers):03}Z"

    def _file(self, file_id):
        if file_id not in self.files:
            raise Refusal(404, "notFound")
        return self.files[file_id]

    def drive_files_create(self, call):
        file_id = f"file{next(self._numbers)}"
        for parent in call.body.get("parents", []):
            self._file(parent)
        file = {"id": file_id, "trashed": False, "webViewLink": f"https://docs.example.com/d/{file_id}/edit"}
        self._write(file, call)
        if file["mimeType"] == SHEET:
            self.contents[file_id] = [Tab()]
        self.files[file_id] = file
        self._unlisted[file_id] = self.lag
        return file

    def drive_files_update(self, call):
        if "parents" in call.body:
            raise Violation("parents cannot be written in an update")
        self._write(self._file(call.path["fileId"]), call)
        return self.drive_files_get(call)

    def _write(self, file, call):
        properties = file.get("appProperties", {}) | call.body.get("appProperties", {})
        if any(len((name + value).encode()) > 124 for name, value in properties.items()):
            raise Violation("a property is longer than 124 bytes")
        file.update({"modifiedTime": self._now(), **call.body, "appProperties": properties})
        if call.media:
            if (file["mimeType"], call.media_type) != (DOC, DOCX):
                raise Violation(f"no conversion from {call.media_type} to {file['mimeType']}")
            self.contents[file["id"]] = call.media
            if not self.keeps_time:
                file["modifiedTime"] = self._now()

    def drive_files_get(self, call):
        return self._file(call.path["fileId"])

    def drive_files_list(self, call):
        found = [file for file in self.files.values() if self._unlisted.get(file["id"], 0) <= 0]
        self._unlisted = {file_id: left - 1 for file_id, left in self._unlisted.items()}
        if "q" in call.query:
            if not (term := re.fullmatch(r"appProperties has \{ key='(\w+)' and value='(\w+)' \}", call.query["q"])):
                raise Violation(f"the fake does not know the query {call.query['q']}")
            found = [file for file in found if file["appProperties"].get(term[1]) == term[2]]
        page, more = call.page(found, min(int(call.query.get("pageSize", 100)), self.page_size))
        return {"files": page, **more}

    def _tabs(self, call):
        return self.contents[self._file(call.path["spreadsheetId"])["id"]]

    def sheets_spreadsheets_get(self, call):
        def properties(tab):
            size = {"rowCount": len(tab.rows), "columnCount": tab.width}
            return {"sheetId": tab.id, "title": tab.title, "gridProperties": size}

        return {"sheets": [{"properties": properties(tab)} for tab in self._tabs(call)]}

    def sheets_spreadsheets_values_get(self, call):
        for tab in self._tabs(call):
            if call.path["range"] == "'" + tab.title.replace("'", "''") + "'":
                return {"values": values} if (values := tab.values()) else {}
        raise Refusal(400, "Unable to parse range")

    def sheets_spreadsheets_batchUpdate(self, call):
        tabs = {tab.id: Tab(tab.id, tab.title, tab.width, deepcopy(tab.rows)) for tab in self._tabs(call)}
        for request in call.body["requests"]:
            ((kind, order),) = request.items()
            if kind == "updateCells":
                call.method.check_mask(order["fields"], "CellData")
                _update_cells(tabs[order["start"]["sheetId"]], order)
            elif kind == "insertDimension" and order["range"]["dimension"] == "ROWS":
                tab, start = tabs[order["range"]["sheetId"]], order["range"]["startIndex"]
                if start > len(tab.rows) - (not order.get("inheritFromBefore")):
                    raise Refusal(400, "range.startIndex must be less than the grid size")
                tab.rows[start:start] = [{} for _ in range(start, order["range"]["endIndex"])]
            elif kind == "appendDimension" and order["dimension"] == "COLUMNS":
                tabs[order["sheetId"]].width += order["length"]
            elif kind == "addSheet":
                tabs[order["properties"]["sheetId"]] = Tab(order["properties"]["sheetId"], f"Tab {len(tabs)}")
            elif kind == "updateSheetProperties":
                call.method.check_mask(order["fields"], "SheetProperties")
            elif kind == "updateDimensionProperties":
                call.method.check_mask(order["fields"], "DimensionProperties")
            elif kind == "repeatCell":
                call.method.check_mask(order["fields"], "CellData")
            elif kind != "setBasicFilter":
                raise Violation(f"the fake does not know {kind}")
        self.contents[call.path["spreadsheetId"]] = list(tabs.values())  # all or nothing
        return {}


def _update_cells(tab, order):
    masked = {path.split(".")[0] for path in order["fields"].split(",")}
    for row, data in enumerate(order["rows"], order["start"]["rowIndex"]):
        for column, cell in enumerate(data["values"], order["start"]["columnIndex"]):
            if row >= len(tab.rows) or column >= tab.width:
                raise Refusal(400, "Attempting to write beyond the last requested row or column")
            if len(cell.get("userEnteredValue", {}).get("stringValue", "")) > 50_000:
                raise Refusal(400, "Your input contains more than the maximum of 50000 characters in a single cell")
            kept = {name: value for name, value in tab.rows[row].get(column, {}).items() if name not in masked}
            tab.rows[row][column] = kept | {name: value for name, value in cell.items() if name in masked}
