"""Counts an answer the way the strictest form would."""

import re

from job_radar_crew.language.lists import any_of
from job_radar_crew.language.text import fold
from job_radar_crew.models import Letter, Sentence
from job_radar_crew.outputs.documents.page import paragraphs_of
from job_radar_crew.store.forms import Limit, Unit

UNITS: tuple[Unit, ...] = ("words", "characters")


def count(text: str, unit: Unit) -> int:
    """A browser counts an emoji as two characters, and sends a line break as two."""
    if unit == "words":
        return len(text.split())
    return len(text.replace("\n", "\r\n").encode("utf-16-le")) // 2


def fits(text: str, limit: Limit | None) -> bool:
    return not limit or count(text, limit.unit) <= limit.most


def text_of(draft: Letter) -> str:
    return "\n\n".join(paragraphs_of(draft))


def cut_to(draft: Letter, limit: Limit) -> list[list[Sentence]]:
    """As many whole sentences from the start as fit, which may be none."""
    shorter = draft.model_copy(deep=True)
    while shorter.paragraphs and not fits(text_of(shorter), limit):
        shorter.paragraphs[-1].pop()
        shorter.paragraphs = list(filter(None, shorter.paragraphs))
    return shorter.paragraphs


def stated_in(question: str) -> Limit | None:
    """As in "max. 1,000 characters" or "200-400 words"."""
    number = r"\d{1,2}(?:[.,' ]\d{3})|\d{1,5}"
    for unit in UNITS:
        least, named = any_of("forms.limit.at_least"), any_of(f"forms.limit.{unit}")
        stated = rf"(\b{least} )?\b({number})[ -]?{named}\b( minimum\b| or more)?"
        for before, digits, after in reversed(re.findall(stated, fold(question))):
            if not (before or after) and (most := int(re.sub(r"\D", "", digits))):
                return Limit(most=most, unit=unit)
    return None
