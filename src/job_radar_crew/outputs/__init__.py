"""Copies of what the store holds: documents, the overview, Google and push."""
