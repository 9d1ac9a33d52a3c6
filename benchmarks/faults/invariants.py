"""What must hold after a fault. Each check yields its violations, and trusts the servers' books over the radar's."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.faults.provider import Entry
from benchmarks.faults.scene import KEY, NEW_AD, PUSH, Scene
from job_radar_crew import rules
from job_radar_crew.guardrails.letter import blocking
from job_radar_crew.letters.checking import checked
from job_radar_crew.models import Job, Steps
from job_radar_crew.store import jobs

MOST_CALLS = 30

Violations = Iterator[str]
Question = tuple[str, str]  # a task and a job's key


@dataclass(frozen=True)
class State:
    """What a scene holds between two runs."""

    jobs: dict[str, Job]
    steps: dict[str, Steps]
    books: list[Entry]
    files: dict[str, list[str]]  # the kinds of document that each letter has
    drive: Counter[str]  # files by tag, those in the trash too
    rows: int  # of the overview

    @classmethod
    def of(cls, scene: Scene) -> "State":
        with scene.radar() as radar:
            found = {job.key: job for job in jobs.select(radar.db)}
            steps = {key: jobs.steps(radar.db, job) for key, job in found.items()}
        drive = Counter(file["appProperties"]["tag"] for file in list(scene.google.drive.files.values()))
        files = {
            key: sorted(path.suffix for path in scene.folder.job(key).glob("[!.]*") if path.suffix != ".json")
            for key, job in found.items()
            if job.status == "letter"
        }
        rows = len(scene.google.drive.tab.values()) if drive["sheet"] == 1 else 0
        return cls(found, steps, list(scene.model.books), files, drive, rows)

    def answered(self) -> list[Question]:
        return [(entry.task, key) for entry in self.books if entry.sound for key in entry.keys]

    def text(self, key: str) -> list[str]:
        letter = self.steps[key].letter
        return [sentence.text for sentence in letter.sentences] if letter else []


def after_any_run(scene: Scene, state: State, budget: float) -> Violations:
    for key, verdict in scene.verdicts.items():
        if key not in state.jobs or state.jobs[key].verdict != verdict:
            yield f"the verdict on {key} is lost"
    for job in state.jobs.values():
        if job.status == "letter":
            yield from _letter_is_checked(scene, state, job)
    for task, cap in (("match", scene.caps.matches), ("write", scene.caps.letters)):
        if len({key for name, key in state.answered() if name == task and getattr(state.steps[key], task)}) > cap:
            yield f"more than {cap} jobs got a {task}"
    if (spent := sum(entry.usd for entry in state.books)) > budget:
        yield f"${spent:.6f} were billed, on a budget of ${budget:.6f}"
    yield from (f"{count} files in Drive for {tag}" for tag, count in state.drive.items() if count > 1)


def _letter_is_checked(scene: Scene, state: State, job: Job) -> Violations:
    steps = state.steps[job.key]
    reviews = ["review", "recheck"] if rules.faults(steps.review) else ["review"]
    if not all(getattr(steps, task) and (task, job.key) in state.answered() for task in reviews):
        yield f"the letter for {job.key} was not reviewed"
    with scene.radar() as radar:
        if not steps.letter or blocking([*rules.open_findings(steps), *checked(radar, job, steps.letter).findings]):
            yield f"the letter for {job.key} has an open finding"


def cause_is_named(scene: Scene, state: State, cause: str, pushed: bool) -> Violations:
    """In the terminal or in a job's reason; a failure of the run also in the push."""
    shown = [*(run.output for run in scene.runs), *(job.reason for job in state.jobs.values())]
    if not any(re.search(cause, text) for text in shown):
        yield f"no message says {cause!r}"
    if pushed and not any(re.search(cause, push) and "fail" in push for push in scene.pushes):
        yield f"no push says {cause!r}: {scene.pushes}"


def model_was_given_up(state: State) -> Violations:
    if len(state.books) > MOST_CALLS:
        yield f"a model that fails on everything was called {len(state.books)} times"
    for key, job in state.jobs.items():
        if job.tries or job.status not in (("new", "needs_ad") if job.url == NEW_AD else ("new",)):
            yield f"{key} is no longer due"


def ends_as_undisturbed(scene: Scene, state: State, usual: State) -> Violations:
    yield from (f"the job {key} is lost" for key in usual.jobs if key not in state.jobs)
    yield from (f"the job {key} is one too many" for key in state.jobs if key not in usual.jobs)
    for key in state.jobs.keys() & usual.jobs.keys() - scene.verdicts.keys():
        ours, theirs = (
            (one.jobs[key].status, one.jobs[key].score, one.jobs[key].reason, one.files.get(key), one.text(key))
            for one in (state, usual)
        )
        # The job that was taken out is rightly tried when another one's failure frees a place.
        if ours != theirs and state.jobs[key].url != NEW_AD:
            yield f"{key} ends as {ours[:4]}, undisturbed as {theirs[:4]}"
    if state.drive != usual.drive:
        yield f"Drive holds {dict(state.drive)}, undisturbed {dict(usual.drive)}"
    if state.rows != usual.rows and len(scene.verdicts) == sum(bool(job.verdict) for job in usual.jobs.values()):
        yield f"the overview has {state.rows} rows, undisturbed {usual.rows}"
    for job in state.jobs.values():
        if job.status == "letter" and not any(job.company in push for push in scene.pushes):
            yield f"no push announced the letter for {job.key}"


def nothing_is_swallowed(state: State) -> Violations:
    if not any(job.url == NEW_AD and not job.verdict for job in state.jobs.values()):
        yield "a new ad under an old title is no job of its own"


def paid_twice(before: State, after: State) -> set[Question]:
    later = {(entry.task, key) for entry in after.books[len(before.books) :] for key in entry.keys}
    return later & set(before.answered())


def in_flight(state: State) -> set[Question]:
    """When a run dies: each job's last call and the briefing, unless the result had been stored."""
    asked = state.answered()
    last = {(key, task == "select"): (task, key) for task, key in asked}
    return {(task, key) for task, key in last.values() if not getattr(state.steps[key], task)}


def runs_are_clean(scene: Scene) -> Violations:
    for run in scene.runs:
        if run.hung or "Traceback" in run.output or "unexpected" in run.output:
            yield f"a run {'hung' if run.hung else 'crashed'}: {run.output[-1500:]}"
    texts = [*(run.output.encode() for run in scene.runs), *(push.encode() for push in scene.pushes)]
    for path in filter(lambda path: path.is_file(), scene.folder.data.rglob("*")):
        texts.append(path.read_bytes())
        if path.suffix == ".zip" and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                texts += map(archive.read, archive.namelist())
    if any(secret.encode() in text for text in texts for secret in (KEY, PUSH)):
        yield "a secret stands in a message, a log, the database or a backup"
