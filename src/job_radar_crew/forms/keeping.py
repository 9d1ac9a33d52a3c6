"""An answer follows the profile, the CV and the bans until the user applies. From then on it is frozen."""

from job_radar_crew.forms.checking import checked
from job_radar_crew.forms.prefill import from_profile
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, forms
from job_radar_crew.store.forms import FormAnswer


def is_frozen(radar: Radar, job: Job, answer: FormAnswer) -> bool:
    return answer.state == "ready" and not answer.later and applications.of_job(radar.db, job) is not None


def answers_of(radar: Radar, job: Job) -> list[FormAnswer]:
    """Stores what has changed, so that "I applied" freezes what the user saw last."""
    answers = []
    for stored in forms.of_job(radar.db, job):
        answers.append(answer := stored if is_frozen(radar, job, stored) else up_to_date(radar, job, stored))
        if answer != stored:
            with radar.db.transaction():
                if forms.by_id(radar.db, stored.id) == stored:  # or the model has answered meanwhile
                    forms.save(radar.db, job, answer)
    return answers


def up_to_date(radar: Radar, job: Job, answer: FormAnswer) -> FormAnswer:
    answer = answer.model_copy(update={"later": applications.of_job(radar.db, job) is not None})
    if answer.source == "profile":
        return from_profile(answer, answer.topics, radar.profile)
    return checked(radar, job, answer)


def blank(answer: FormAnswer, **fields: object) -> FormAnswer:
    """The same question, ready for another answer. A text that somebody wrote stays within reach."""
    kept = {
        name: getattr(answer, name) for name in ("id", "job_key", "question", "hint", "choices", "optional", "limit")
    }
    previous = answer.text if answer.draft and answer.state == "ready" else answer.previous
    return FormAnswer(**kept, previous=previous).model_copy(update=fields)
