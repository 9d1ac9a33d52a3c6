"""The ad's needs that are worth a question to the user: a silent CV is not a "no", and a list of skills is no story."""

from job_radar_crew.language.words import mentions
from job_radar_crew.models import Match, Requirement

MOST_GAPS, MOST_STORIES = 3, 2
STORY_WORDS = 12  # a line with fewer, and with no figure, tells nothing of what was done


def needs_to_ask(match: Match | None) -> list[Requirement]:
    """First those without evidence, then those with thin evidence."""
    needs = match.requirements if match else []
    gaps = [need for need in needs if not need.evidence]
    thin = [need for need in needs if need.evidence and all(map(_is_thin, need.evidence.items()))]
    return gaps[:MOST_GAPS] + thin[:MOST_STORIES]


def is_settled(need: Requirement, facts: list[str]) -> bool:
    """An answer for another job that asks the same counts too."""
    return any(mentions(fact, need.text) for fact in facts)


def _is_thin(cited: tuple[str, str]) -> bool:
    label, line = cited
    is_list = line.count(",") >= len(line.split()) / 4
    return label[0] == "C" and not any(map(str.isdigit, line)) and (is_list or len(line.split()) < STORY_WORDS)
