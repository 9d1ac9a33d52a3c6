"""The stages of a day. Each loads what is due, does the work and saves the result."""
