"""Splits German, French and English prose into sentences."""

import re


def split_sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?])\s+(?=[A-ZÄÖÜÀÉ])", text) if part.strip()]
