"""The overview as a Google sheet. Each call is made once: after a failure, the caller must read again."""

from typing import Any

from job_radar_crew.google_auth import execute_once
from job_radar_crew.outputs.overview.editions import Changes
from job_radar_crew.outputs.overview.grid import COLUMNS, LINKS, Cell, verdict_choices

TAB = 0  # the id of a new spreadsheet's only tab; it survives renaming and moving
JOBS_PER_WRITE = 300  # keeps a request under Google's 2 MB
PIXELS_PER_CHARACTER = 7

Json = dict[str, Any]


class Sheet:
    def __init__(self, service: Any, file_id: str, language: str) -> None:
        self.api = service.spreadsheets()
        self.file_id = file_id
        self.language = language
        self.size: Json = {}  # empty if the user has deleted the tab

    def read(self) -> list[list[Any]]:
        fields = "sheets(properties(sheetId,title,gridProperties))"
        tabs = execute_once(self.api.get(spreadsheetId=self.file_id, fields=fields))["sheets"]
        tab = next((tab["properties"] for tab in tabs if tab["properties"].get("sheetId", 0) == TAB), None)
        self.size = tab["gridProperties"] if tab else {}
        if tab is None:
            return []
        whole_tab = "'" + tab["title"].replace("'", "''") + "'"
        request = self.api.values().get(
            spreadsheetId=self.file_id,
            range=whole_tab,
            valueRenderOption="UNFORMATTED_VALUE",
            dateTimeRenderOption="FORMATTED_STRING",
        )
        values: list[list[Any]] = execute_once(request).get("values", [])
        return values

    def write(self, changes: Changes) -> None:
        """All or nothing. New rows go directly under the header."""
        requests = self._make_room(changes)
        for row, name, value in changes.cells:
            requests.append(self._cells(changes, row, name, [value]))
        if changes.new_rows:
            top = changes.header + 1
            rows = {"sheetId": TAB, "dimension": "ROWS", "startIndex": top, "endIndex": top + len(changes.new_rows)}
            requests.append({"insertDimension": {"range": rows, "inheritFromBefore": top == self.size.get("rowCount")}})
            for name in changes.columns:
                requests.append(self._cells(changes, top, name, [cells[name] for cells in changes.new_rows]))
        requests += _formats(changes)
        execute_once(self.api.batchUpdate(spreadsheetId=self.file_id, body={"requests": requests}))

    def _make_room(self, changes: Changes) -> list[Json]:
        if not self.size:
            return [{"addSheet": {"properties": {"sheetId": TAB, "index": 0}}}]
        missing = max(changes.columns.values()) + 1 - self.size["columnCount"]
        return [{"appendDimension": {"sheetId": TAB, "dimension": "COLUMNS", "length": missing}}] if missing > 0 else []

    def _cells(self, changes: Changes, top: int, column: str, values: list[Cell]) -> Json:
        """Writes down one column. Only the named fields change, so the user's colours and notes stay."""
        fields = "userEnteredValue"
        # A stringValue is never parsed, so text from an ad cannot become a formula.
        kinds = {str: "stringValue", int: "numberValue"}
        cells: list[Json] = [{fields: {kinds[type(value)]: value}} if value != "" else {} for value in values]
        if top != changes.header and column in LINKS:
            fields += ",userEnteredFormat.textFormat.link"
            for cell, address in zip(cells, values, strict=True):
                if address:
                    cell["userEnteredFormat"] = {"textFormat": {"link": {"uri": address}}}
        if top != changes.header and column == "verdict":
            fields += ",dataValidation"
            choices = [{"userEnteredValue": choice} for choice in verdict_choices(self.language)]
            dropdown = {"condition": {"type": "ONE_OF_LIST", "values": choices}, "showCustomUi": True, "strict": True}
            cells = [cell | {"dataValidation": dropdown} for cell in cells]
        start = {"sheetId": TAB, "rowIndex": top, "columnIndex": changes.columns[column]}
        return {"updateCells": {"start": start, "rows": [{"values": [cell]} for cell in cells], "fields": fields}}


def _formats(changes: Changes) -> list[Json]:
    """Set once, and the user's from then on."""
    requests: list[Json] = []
    for name in changes.new_columns:
        at = changes.columns[name]
        column = {"sheetId": TAB, "dimension": "COLUMNS", "startIndex": at, "endIndex": at + 1}
        width = {"pixelSize": COLUMNS[name] * PIXELS_PER_CHARACTER}
        requests.append({"updateDimensionProperties": {"range": column, "properties": width, "fields": "pixelSize"}})
    if changes.is_first:
        frozen = {"sheetId": TAB, "gridProperties": {"frozenRowCount": 1}}
        header = {"sheetId": TAB, "startRowIndex": 0, "endRowIndex": 1}
        bold = {"userEnteredFormat": {"textFormat": {"bold": True}}}
        requests += [
            {"updateSheetProperties": {"properties": frozen, "fields": "gridProperties.frozenRowCount"}},
            {"repeatCell": {"range": header, "cell": bold, "fields": "userEnteredFormat.textFormat.bold"}},
            {"setBasicFilter": {"filter": {"range": {"sheetId": TAB}}}},
        ]
    return requests
