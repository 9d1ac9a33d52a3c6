"""What the ad tells applicants to do, and whether the letter does it."""

from dataclasses import dataclass
from typing import Literal

from job_radar_crew.guardrails.form import links_in, word_count
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase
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
    items = []
    for ask in research.asks if research else []:
        assert research
        state, values = _state(ask, research, letter) if letter else ("yours", {})
        note = say(language, f"checklist.{ask.kind}_{state}", value=ask.value, **values) if letter else ""
        items.append(Item(ask.kind, ask.text, state, note))
    return items


def _state(ask: Ask, research: Research, letter: Letter) -> tuple[State, dict[str, object]]:
    def holds(text: str, within: str) -> State:
        return "done" if f" {phrase(text)} " in f" {phrase(within)} " else "open"

    match ask.kind:
        case "length":
            words, characters = word_count(letter), len("\n".join(paragraphs_of(letter)))
            values: dict[str, object] = {"words": words, "characters": characters}
            if not research.max_words or not ask.value.isdigit():
                return "yours", values
            in_characters = int(ask.value) > 2 * research.max_words
            return "done" if (characters if in_characters else words) <= int(ask.value) else "open", values
        case "reference":
            return holds(ask.value, wording(letter)), {}
        case "address" if lines := address_lines(ask.value):
            return holds(lines[-1], " ".join(letter.recipient)), {}
        case "portfolio":
            links = links_in(" ".join([*paragraphs_of(letter), *letter.signature]))
            return "yours" if links else "open", {"link": next(iter(links), "")}
        case _:
            return "yours", {}
