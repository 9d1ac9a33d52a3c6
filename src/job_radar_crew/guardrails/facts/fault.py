"""What the single checks share."""

from dataclasses import dataclass

from job_radar_crew.guardrails.facts.record import Record
from job_radar_crew.guardrails.facts.words import Lexicon
from job_radar_crew.language.tables import say


@dataclass(frozen=True)
class Context:
    applicant: Record
    employer: Record
    mentionable: Lexicon[str]  # the job title, the employer, the place and the contact


class Fault:
    """One thing to mend: a phrase of `data/phrases/facts.yaml` with its values."""

    def __init__(self, phrase: str, **values: object) -> None:
        self.phrase = phrase
        self.values = values

    def told_in(self, language: str) -> str:
        return say(language, f"facts.{self.phrase}", **self.values)
