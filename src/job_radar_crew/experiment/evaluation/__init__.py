"""Scores prompts and models on labelled cases."""
