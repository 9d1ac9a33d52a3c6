"""What the user tells the radar about themselves, in the folder's `knowledge/`."""
