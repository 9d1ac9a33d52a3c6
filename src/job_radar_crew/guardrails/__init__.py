"""Checks on what a model wrote: pure functions that return what to fix."""
