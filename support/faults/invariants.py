"""What must hold after a fault. Each check yields its violations, and trusts the servers' books over the radar's."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from job_radar_crew import rules
from job_radar_crew.guardrails.letter import blocking
from job_radar_crew.letters.checking import checked
from job_radar_crew.letters.versions import versions_of
from job_radar_crew.models import Job, Steps
from job_radar_crew.store import jobs
from job_radar_crew.tailoring import keeping
from support.faults.provider import Entry
from support.faults.scene import KEY, NEW_AD, PRIVATE, PUSH, Scene
from support.inbox import all_bytes

MOST_CALLS = 30

Violations = Iterator[str]
Question = tuple[str, str]  # a task and a job's key


@dataclass(frozen=True)
class State:
    """What a scene holds between two runs."""

    jobs: dict[str, Job]
    steps: dict[str, Steps]
    books: list[Entry]
    files: dict[str, list[str]]  # the names of each ready letter's documents, its CV's too
    versions: dict[str, list[list[str]]]  # the sentences of each version
    cvs: dict[str, list[str]]  # the lines of each tailored CV
    drive: Counter[str]  # files by tag, those in the trash too
    rows: int  # of the overview

    @classmethod
    def of(cls, scene: Scene) -> "State":
        with scene.radar() as radar:
            found = {job.key: job for job in jobs.select(radar.db)}
            steps = {key: jobs.steps(radar.db, job) for key, job in found.items()}
            versions = {
                key: [[sentence.text for sentence in version.letter.sentences] for version in versions_of(radar, job)]
                for key, job in found.items()
            }
            cvs = {key: cv.lines for key, job in found.items() if (cv := keeping.stored(radar, job).cv)}
        drive = Counter(file["appProperties"]["tag"] for file in list(scene.google.drive.files.values()))
        files = {
            key: sorted(path.name for path in scene.folder.job(key).rglob("[!.]*") if path.suffix != ".json")
            for key, job in found.items()
            if job.status == "letter"
        }
        rows = len(scene.google.drive.tab.values()) if drive["sheet"] == 1 else 0
        return cls(found, steps, list(scene.model.books), files, versions, cvs, drive, rows)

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
    rulings = [(line, ok) for entry in state.books for (key, line), ok in entry.rulings.items() if key == job.key]
    for text in state.text(job.key):
        if not (given := [ok for line, ok in rulings if line.startswith(text[:-1])]) or not given[-1]:
            yield f"the ready letter for {job.key} says what the skeptic has not passed: {text}"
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


def no_job_is_blamed(state: State) -> Violations:
    yield from (f"{key} has lost a try to the model's fault" for key, job in state.jobs.items() if job.tries)


def ends_as_undisturbed(scene: Scene, state: State, usual: State, rewritten: str = "") -> Violations:
    yield from (f"the job {key} is lost" for key in usual.jobs if key not in state.jobs)
    yield from (f"the job {key} is one too many" for key in state.jobs if key not in usual.jobs)
    for key in state.jobs.keys() & usual.jobs.keys() - scene.verdicts.keys():
        ours, theirs = (
            (one.jobs[key].status, one.jobs[key].score, one.jobs[key].reason, one.files.get(key))
            for one in (state, usual)
        )
        # The job that was taken out is rightly tried when another one's failure frees a place.
        if ours != theirs and state.jobs[key].url != NEW_AD:
            yield f"{key} ends as {ours}, undisturbed as {theirs}"
        versions, asked_for = state.versions[key], int(key == rewritten)
        if len(versions) != len(usual.versions[key]) + asked_for or versions[:1] != usual.versions[key]:
            yield f"the letter for {key} has other versions than were asked for: {len(versions)}"
        if state.cvs.get(key) != usual.cvs.get(key) and not asked_for:
            yield f"the CV for {key} is not that of an undisturbed day"
    if state.drive != usual.drive:
        yield f"Drive holds {dict(state.drive)}, undisturbed {dict(usual.drive)}"
    if state.rows != usual.rows and len(scene.verdicts) == sum(bool(job.verdict) for job in usual.jobs.values()):
        yield f"the overview has {state.rows} rows, undisturbed {usual.rows}"
    for job in state.jobs.values():
        if job.status == "letter" and not any(job.company in push for push in scene.pushes):
            yield f"no push announced the letter for {job.key}"


def files_are_current(scene: Scene, state: State) -> Violations:
    for key, names in state.files.items():
        for path in (path for path in scene.folder.job(key).rglob("*") if path.name in names):
            if path.suffix in (".md", ".txt") and not all(text in path.read_text("utf-8") for text in state.text(key)):
                yield f"{path.name} of {key} does not show the stored letter"
            if path.suffix == ".pdf" and not path.read_bytes().rstrip().endswith(b"%%EOF"):
                yield f"{path.name} of {key} is cut off"


def private_mail_stays_out(scene: Scene) -> Violations:
    places = {
        "a prompt": "".join(request.prompt for request in scene.model.requests),
        "data/": all_bytes(scene.folder.data).decode("latin-1"),
        "a message": "".join([*scene.pushes, *(run.output for run in scene.runs)]),
    }
    yield from (f"a private mail's text stands in {place}" for place, text in places.items() if PRIVATE in text)


def nothing_is_swallowed(state: State) -> Violations:
    if not any(job.url == NEW_AD and not job.verdict for job in state.jobs.values()):
        yield "a new ad under an old title is no job of its own"


def paid_twice(before: State, after: State) -> set[Question]:
    later = {(entry.task, key) for entry in after.books[len(before.books) :] for key in entry.keys}
    return later & set(before.answered())


def in_flight(state: State, rewritten: str = "") -> set[Question]:
    """When a run dies: each job's last call, and the research and briefing beside it, unless the result was stored.

    A rewrite is stored as a whole, once it has passed its review.
    """
    if rewritten:
        return {(task, rewritten) for task in ("rewrite", "review") if len(state.versions[rewritten]) == 1}
    last = {(key, task if task in ("research", "select") else ""): (task, key) for task, key in state.answered()}
    return {(task, key) for task, key in last.values() if not getattr(state.steps[key], task)}


def runs_are_clean(scene: Scene) -> Violations:
    for run in scene.runs:
        if run.hung or "Traceback" in run.output or "unexpected" in run.output:
            yield f"a run {'hung' if run.hung else 'crashed'}: {run.output[-1500:]}"
    texts = [*(run.output.encode() for run in scene.runs), *(push.encode() for push in scene.pushes)]
    texts.append(all_bytes(scene.folder.data))
    if any(secret.encode() in text for text in texts for secret in (KEY, PUSH)):
        yield "a secret stands in a message, a log, the database or a backup"
