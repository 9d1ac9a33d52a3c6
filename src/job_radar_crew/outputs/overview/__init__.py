"""The overview as a table, wherever it is kept: a Google sheet or a spreadsheet file."""
