"""One router for each page. Handlers read or act, then render or redirect."""
