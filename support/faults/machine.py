"""Faults of the machine."""

import resource
import signal
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial

from job_radar_crew.main import INTERRUPTED
from job_radar_crew.sample.recording import Request
from support.faults.runs import Run
from support.faults.scene import MORNING, Scene
from support.faults.trial import Aftermath, Fault, TooLate, Usual
from support.google import DROP

PAGE = 4096  # bytes, in SQLite
CTRL_C_SECONDS = 2
NEWER = b"\nWritten since the last backup.\n"


def at_work(scene: Scene, usual: Usual) -> Run:
    """A run at a random moment between its first and its last step."""
    run = scene.start()
    if not run.reach(scene.chance.uniform(0.01, usual.cpu_seconds)):
        run.end()
        raise TooLate
    return run


def stage_of(scene: Scene) -> str:
    with scene.radar() as radar:
        progress = radar.db.value("SELECT progress FROM runs")
    return "starting" if progress is None else progress.partition(":")[0] or "ending"


def kill(scene: Scene, usual: Usual) -> Aftermath:
    scene.environ["PROCESS"] = scene.chance.choice(["sequential"] * 9 + ["hierarchical"])
    run = at_work(scene, usual)
    run.send(signal.SIGKILL)
    if scene.finish(run).code != -signal.SIGKILL:
        raise TooLate
    return Aftermath(f"{stage_of(scene)}; {scene.environ['PROCESS']}", died=True)


def kill_at_google(scene: Scene, usual: Usual) -> Aftermath:
    """Google makes the file, and the run never hears of it. A wait takes no CPU time, so `kill` seldom lands here."""
    sound, run = [None] * scene.chance.randrange(len(usual.state.drive)), scene.start()
    scene.google.fail("drive.files.create", *sound, lambda: run.send(signal.SIGKILL) or DROP)
    ended = scene.finish(run)
    return Aftermath(f"file {len(sound) + 1}").expect(ended.code == -signal.SIGKILL, f"exit code {ended.code}")


def ctrl_c(scene: Scene, usual: Usual) -> Aftermath:
    run = at_work(scene, usual)
    run.send(signal.SIGINT)
    pressed = time.monotonic()
    ended, seconds = scene.finish(run), time.monotonic() - pressed
    if (stage := stage_of(scene)) == "ending":
        raise TooLate
    aftermath = Aftermath(stage, "interrupted", died=True).expect(ended.code == INTERRUPTED, f"exit code {ended.code}")
    return aftermath.expect(seconds < CTRL_C_SECONDS, f"it took {seconds:.1f} s to stop")


def full_disk(scene: Scene, usual: Usual) -> Aftermath:
    """From some moment on, no file grows past a size. With a small one, not even the log can be written."""
    run, size = at_work(scene, usual), scene.chance.choice([0, 0, 2_000, 30_000, 200_000])
    resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (size, size))
    if not (ended := scene.finish(run)).code:
        raise TooLate
    aftermath = Aftermath(f"{stage_of(scene)}; {size} bytes", "disk|File too large", pushed=True, died=True)
    return aftermath.expect(ended.code == 1, f"exit code {ended.code}")


def two_at_once(scene: Scene, usual: Usual) -> Aftermath:
    runs = [scene.start() if scene.chance.random() < 0.5 else at_work(scene, usual), scene.start()]
    codes = sorted(scene.finish(run).code for run in runs)
    asked = [(entry.task, key) for entry in scene.model.books for key in entry.keys]
    aftermath = Aftermath(f"exit codes {codes}", "Another run is under way" if codes[1] else "")
    aftermath.expect(codes in ([0, 0], [0, 1]), f"exit codes {codes}")
    return aftermath.expect(len(asked) == len(set(asked)), "both runs paid for the same call")


def midnight(scene: Scene, usual: Usual) -> Aftermath:
    stroke = datetime.combine(MORNING.date() + timedelta(1), datetime.min.time())
    scene.clock = stroke - timedelta(seconds=scene.chance.uniform(0.02, usual.cpu_seconds))
    ended = scene.run()
    scene.clock = MORNING + timedelta(1)
    with scene.radar() as radar:
        (run,) = radar.db.rows("SELECT day, ended_at FROM runs")
        days = radar.db.rows("SELECT day FROM calls UNION SELECT matched_on FROM jobs WHERE matched_on")
    if run["ended_at"].startswith(run["day"]):
        raise TooLate
    aftermath = Aftermath().expect(not ended.code, f"exit code {ended.code}")
    return aftermath.expect(days == [{"day": run["day"]}], f"the run drew on the caps of {days}")


def verdict_meanwhile(scene: Scene, usual: Usual) -> Aftermath:
    """The user dismisses a job while the model is judging it."""
    key = scene.chance.choice(sorted(key for key, job in usual.state.jobs.items() if job.status == "skipped"))

    def dismiss(request: Request) -> None:
        if request.task == "match" and any(job["key"] == key for job in request.jobs):
            with scene.radar() as radar:
                scene.mark(radar, key, "not_interested")

    scene.model.spoil = dismiss
    ended = scene.run()
    return Aftermath().expect(not ended.code and key in scene.verdicts, f"exit code {ended.code}")


def overwritten_page(content: bytes, scene: Scene) -> bytes:
    with closing(sqlite3.connect(scene.folder.database)) as database:
        page = scene.chance.choice(database.execute("SELECT rootpage FROM sqlite_schema WHERE rootpage").fetchall())[0]
    return content[: (page - 1) * PAGE] + scene.chance.randbytes(PAGE) + content[page * PAGE :]


DAMAGE = {
    "is deleted": lambda content, scene: None,
    "is empty": lambda content, scene: b"",
    "is truncated": lambda content, scene: content[: scene.chance.randrange(1, len(content) - PAGE)],
    "has lost its header": lambda content, scene: scene.chance.randbytes(100) + content[100:],
    "is damaged deep inside": overwritten_page,
}


def damaged_database(how: str, scene: Scene, usual: Usual) -> Aftermath:
    """The user has worked on their files since the last backup, and the nightly one comes before they restore."""
    if after_a_run := scene.chance.random() < 0.5:
        scene.run()
    path, calls = scene.folder.database, len(scene.model.books)
    theirs = {
        file: file.read_bytes()
        for file in [*scene.folder.knowledge.glob("*.md"), *path.parent.glob("jobs/*/letter.md")]
    }
    for file, content in theirs.items():
        file.write_bytes(content + NEWER)
    if (left := DAMAGE[how](path.read_bytes(), scene)) is None:
        path.unlink()
    else:
        path.write_bytes(left)
    codes = [scene.run().code, scene.run("backup").code, scene.run("restore").code]
    cause = r"is missing.*job-radar restore.*radar-[\d-]+\.zip" if left is None else "is damaged.*job-radar restore"
    aftermath = Aftermath("after a run" * after_a_run, cause, pushed=True)
    for file, content in theirs.items():
        aftermath.expect(file.read_bytes() == content + NEWER, f"the restore has rolled back {file.name}")
        file.write_bytes(content)  # so that the day can end as an undisturbed one
    aftermath.expect(len(scene.model.books) == calls, "a model was paid for results that had nowhere to go")
    return aftermath.expect(codes == [1, 1, 0], f"exit codes {codes}")


def newer_database(scene: Scene, usual: Usual) -> Aftermath:
    path = scene.folder.database
    ours = path.read_bytes()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")
    newer, ended = path.read_bytes(), scene.run()
    aftermath = Aftermath(cause="newer version", pushed=True).expect(ended.code == 1, f"exit code {ended.code}")
    aftermath.expect([file.read_bytes() for file in path.parent.glob("radar.db*")] == [newer], "it was changed")
    path.write_bytes(ours)
    return aftermath


KILL = Fault("machine: SIGKILL", kill, tight=True)
FAULTS = [
    Fault("machine: killed as Drive makes a file", kill_at_google, tight=True),
    Fault("machine: Ctrl-C", ctrl_c, tight=True),
    Fault("machine: full disk", full_disk, tight=True),
    Fault("machine: two runs at once", two_at_once, tight=True),
    Fault("machine: midnight", midnight),
    Fault("machine: a verdict during the run", verdict_meanwhile),
    *(Fault(f"database: {how}", partial(damaged_database, how), tight=True) for how in DAMAGE),
    Fault("database: is from a newer version", newer_database, tight=True),
]
