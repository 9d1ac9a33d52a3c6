"""Runs the real pipeline in scratch folders: to compare variants, and to score prompts and models."""
