"""Does what the user has asked of a model beside the letter: answers for a form, and questions for an interview.

What is stored stays as it is until all has worked. So a failure or a crash loses nothing but the calls.
"""

from job_radar_crew.forms import answers
from job_radar_crew.language.tables import say
from job_radar_crew.llm.endpoints import is_recorded
from job_radar_crew.models import Job, Problem
from job_radar_crew.pipeline.failures import attempt
from job_radar_crew.pipeline.run import Run
from job_radar_crew.store import forms, preparations
from job_radar_crew.store.forms import FormAnswer
from job_radar_crew.tasks.prompter import Prompter


def do_errands(run: Run) -> list[Problem]:
    """Until none is left, because the user may ask the next question while the last is being answered."""
    db = run.radar.db
    problems: list[Problem] = []
    with run.prompter() as prompter:
        while True:
            if waiting := forms.pending(db):
                (job, answer), task = waiting[0], "ask"
                run.progress(f"{task}: {job.title}")
                failure = _answer(prompter, job, answer)
            elif unprepared := preparations.pending(db):
                job, task = unprepared[0], "prepare"
                run.progress(f"{task}: {job.title}")
                failure = _prepare(prompter, job)
            else:
                return problems
            if failure:  # without its cause: a push may quote the problem, and a refusal may quote the CV
                told = say(run.profile.language, f"forms.failed_{task}", why="").strip()
                problems.append(Problem(message=f"{job.title}: {told}", failure=False))


def _answer(prompter: Prompter, job: Job, asked: FormAnswer) -> str:
    from job_radar_crew.tasks.answering import write_answer

    def write() -> FormAnswer:
        written = write_answer(prompter, job, asked).model_copy(update={"recorded": is_recorded(radar.settings)})
        return answers.up_to_date(radar, job, written)

    radar = prompter.radar
    new, failure = (None, "") if answers.is_frozen(radar, job, asked) else attempt(radar, write)
    with radar.db.transaction():
        present = forms.by_id(radar.db, asked.id)
        if not (present and present.pending and present.limit == asked.limit):  # the user has changed it meanwhile
            return ""
        if new and new.state == "stopped" and present.state == "ready" and present.draft:
            new, failure = None, say(radar.profile.language, "forms.stopped_again")
        if not new or answers.is_frozen(radar, job, present):
            new = present.model_copy(update={"pending": False, "failure": failure})
        forms.save(radar.db, job, new)
    return failure


def _prepare(prompter: Prompter, job: Job) -> str:
    from job_radar_crew.tasks.preparing import prepare

    radar = prompter.radar
    made, failure = attempt(radar, lambda: prepare(prompter, job))
    outcome = {"recorded": is_recorded(radar.settings)} if made else {"pending": False, "failure": failure}
    preparations.save(radar.db, job, (made or preparations.of_job(radar.db, job)).model_copy(update=outcome))
    return failure
