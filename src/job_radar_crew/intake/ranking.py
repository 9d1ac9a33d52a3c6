"""Orders the waiting jobs before any cap applies, with no model."""

from datetime import date

from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.language.places import read_place
from job_radar_crew.language.roles import akin, concepts
from job_radar_crew.language.titles import neutral_words, read_title
from job_radar_crew.models import Job

ROLE_WEIGHT, CV_WEIGHT, PLACE_WEIGHT = 0.65, 0.2, 0.15
# Words that stand in every other title say less about the work than "data" or "nurse".
COMMON = {"lead": 0.6, "engineer": 0.6, "specialist": 0.3, "spezialist": 0.3, "mitarbeiter": 0.3}
BEGINNER = frozenset(
    {"junior", "trainee", "intern", "internship", "praktikant", "praktikum", "werkstudent", "stagiaire"}
)
BEGINNER_FACTOR = 0.6

# Waiting counts for a few days only, or a backlog would take every place from the fresh ads.
PER_DAY_WAITED, MOST_DAYS_WAITED = 0.03, 3
URGENT_DAYS = 10
URGENCY = 0.4


class Wishes:
    """What the applicant looks for, prepared once for many titles."""

    def __init__(self, knowledge: Knowledge) -> None:
        titles = [read_title(role) for role in knowledge.profile.roles]
        self._roles = [meant for title in titles if (meant := concepts(title.words))]
        self._beginner = not titles or any(title.levels & BEGINNER for title in titles)
        self._cv = concepts(neutral_words(knowledge.cv))
        self._towns = {town for place in knowledge.profile.places for town in read_place(place).towns}

    def closeness(self, title: str, location: str) -> float:
        """From 0 to 1."""
        read = read_title(title, "", location)
        meant = concepts(read.words)
        if not meant:
            return 0
        # A title may say more than the role does, so covering the role counts most.
        role = max((0.75 * _covered(role, meant) + 0.25 * _covered(meant, role) for role in self._roles), default=0)
        towns = read_place(location).towns
        place = float(bool(towns & self._towns)) if towns else 0.5
        total = ROLE_WEIGHT * role + CV_WEIGHT * len(meant & self._cv) / len(meant) + PLACE_WEIGHT * place
        return round(total * (BEGINNER_FACTOR if read.levels & BEGINNER and not self._beginner else 1), 3)


def _covered(these: frozenset[str], by: frozenset[str]) -> float:
    found = sum(COMMON.get(word, 1) for word in these if any(akin(word, other) for other in by))
    return found / sum(COMMON.get(word, 1) for word in these)


def rank(jobs: list[Job], today: date) -> list[Job]:
    return sorted(jobs, key=lambda job: place_in_line(job, today))


def place_in_line(job: Job, today: date) -> tuple[bool, float, int, int]:
    """The most promising first, and of equal ones the newest. What the user asked for leads.

    The likeness of titles misses many related jobs, so it counts only until the prefilter has given its grade.
    """
    waited = max((today - (job.due_since or job.first_seen)).days, 0)
    priority = 1 + job.closeness if job.promise is None else job.promise
    priority += PER_DAY_WAITED * min(waited, MOST_DAYS_WAITED)
    if job.deadline and 0 <= (days_left := (job.deadline - today).days) < URGENT_DAYS:
        priority += URGENCY * (1 - days_left / URGENT_DAYS)
    return not (job.wanted or job.write_anyway), -priority, waited, job.id
