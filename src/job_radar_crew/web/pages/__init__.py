"""One router for each subject. Handlers read or act, then render or redirect."""
