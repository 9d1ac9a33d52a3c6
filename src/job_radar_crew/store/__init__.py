"""All the SQL. SQLite is the truth; every file, sheet and push is a copy."""
