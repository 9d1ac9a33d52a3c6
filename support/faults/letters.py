"""Faults on a letter's way: a skeptic whose answer invites a misreading, and a `rewrite` that is killed."""

import signal
import time
from collections.abc import Callable
from functools import partial

from job_radar_crew.store import letters
from support.faults.invariants import State
from support.faults.scene import Scene
from support.faults.trial import Aftermath, Fault, TooLate, Usual

# Each speaks of form, and is given for the sample's false claim as a matter of fact.
REASONS = [
    "The tone is grander than what she did in that group.",
    "Unless this is a typo, she only sat in that group.",
    "Spell out her real part in that group.",
    "Das ist keine Floskel: Sie war dort nur Mitglied.",
    "Ce n'est pas une coquille : elle en était simple membre.",
]
LONGEST_WAIT = 60  # seconds


def in_words_of_form(scene: Scene, entry: dict) -> dict:
    """The verdicts all say "ok", so that the finding alone must stop the letter."""
    findings = [found | {"why": scene.chance.choice(REASONS), "ask": ""} for found in entry["findings"]]
    return entry | {"findings": findings, "verdicts": dict.fromkeys(entry["verdicts"], "ok")}


def without_a_reason(scene: Scene, entry: dict) -> dict:
    return entry | {"findings": []}


def objects(how: Callable[[Scene, dict], dict], scene: Scene, usual: Usual) -> Aftermath:
    scene.model.reword = lambda task, entry: how(scene, entry) if task == "review" else entry
    ended = scene.run()
    objected = any(False in entry.rulings.values() for entry in scene.model.books)
    return Aftermath().expect(objected, "the fault never struck").expect(not ended.code, f"exit code {ended.code}")


def passes_over_a_sentence(scene: Scene, usual: Usual) -> Aftermath:
    """Its first answer about the false claim says nothing of it, and finds all else in order."""
    silent = []

    def reword(task: str, entry: dict) -> dict:
        if task != "review" or silent or not entry["findings"]:
            return entry
        silent.append(str(entry["findings"][0]["sentence"]))
        return entry | {"findings": [], "verdicts": {n: "ok" for n in entry["verdicts"] if n not in silent}}

    scene.model.reword = reword
    ended = scene.run()
    return Aftermath().expect(silent, "the fault never struck").expect(not ended.code, f"exit code {ended.code}")


def kill_rewrite(scene: Scene, usual: Usual) -> Aftermath:
    """Waiting for a model takes no CPU time and storing takes little, so the moment is drawn from the steps."""
    scene.run()
    before = State.of(scene)
    key = scene.chance.choice(sorted(before.files))
    with scene.radar() as radar:
        job, calls = before.jobs[key], len(before.books)
        moments = {
            "once it is asked for": lambda: letters.request_of(radar.db, job),
            "while it is written": lambda: len(scene.model.books) > calls,
            "while it is reviewed": lambda: len(scene.model.books) > calls + 1,
            "as it is stored": lambda: letters.version_count(radar.db, job) > 1,
            "as its documents are made": lambda: letters.version_count(radar.db, job) > 1,
        }
        moment = scene.chance.choice(list(moments))
        run, deadline = scene.start("rewrite", key, "shorter"), time.monotonic() + LONGEST_WAIT
        while not moments[moment]() and time.monotonic() < deadline:
            time.sleep(0.0005)
    if "documents" in moment and not run.reach(run.cpu_seconds() + scene.chance.uniform(0.01, 0.3)):
        run.end()
        raise TooLate
    run.send(signal.SIGKILL)
    if scene.finish(run).code != -signal.SIGKILL:
        raise TooLate
    return Aftermath(moment, died=True, rewritten=key)


FAULTS = [
    Fault("skeptic: a lie faulted in words of form", partial(objects, in_words_of_form)),
    Fault("skeptic: a lie faulted without a reason", partial(objects, without_a_reason)),
    Fault("skeptic: a sentence passed over", passes_over_a_sentence),
    Fault("letter: rewrite killed", kill_rewrite, tight=True),
]
