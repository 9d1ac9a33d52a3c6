"""A self-hosted job radar. Models judge and write, Python counts and decides, SQLite remembers."""
