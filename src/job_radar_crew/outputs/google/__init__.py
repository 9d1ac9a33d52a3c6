"""The copies in Google Drive: a Doc for each letter, and the overview sheet."""
