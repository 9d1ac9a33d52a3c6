"""What the ad tells applicants to do, and whether the letter does it."""

from dataclasses import dataclass
from typing import Literal

from job_radar_crew.guardrails.form import links_in, word_count
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import mentions
from job_radar_crew.letters.head import address_lines
from job_radar_crew.letters.versions import wording
from job_radar_crew.models import Ask, Letter, Research
from job_radar_crew.outputs.documents.page import paragraphs_of

# "yours" is what Python cannot see, such as an attachment, or whether a question was answered well.
State = Literal["done", "open", "yours"]


@dataclass(frozen=True)
class Item:
    kind: str
    ad_says: str
    state: State
    note: str


def checklist(research: Research | None, letter: Letter | None, language: str) -> list[Item]:
    return [_item(ask, research, letter, language) for ask in research.asks] if research else []


def _item(ask: Ask, research: Research, letter: Letter | None, language: str) -> Item:
    if letter is None:
        return Item(ask.kind, ask.text, "yours", "")
    body = "\n".join(paragraphs_of(letter))
    words, links = word_count(letter), links_in(" ".join([body, *letter.signature]))
    met = None
    if ask.kind == "length" and research.max_words and ask.value.isdigit():
        in_characters = int(ask.value) > 2 * research.max_words
        met = (len(body) if in_characters else words) <= int(ask.value)
    elif ask.kind == "reference":
        met = mentions(wording(letter), ask.value)
    elif ask.kind == "address" and (lines := address_lines(ask.value)):
        met = mentions(" ".join(letter.recipient), lines[-1])
    elif ask.kind == "portfolio" and not links:
        met = False
    state: State = "yours" if met is None else "done" if met else "open"
    values = {"value": ask.value, "words": words, "characters": len(body), "link": next(iter(links), "")}
    return Item(ask.kind, ask.text, state, say(language, f"checklist.{ask.kind}_{state}", **values))
