"""A quick subset of the fault benchmark, and proof that it can fail."""

import sys
from functools import partial

import pytest

if sys.platform != "linux":
    pytest.skip("the benchmark needs Linux", allow_module_level=True)

from job_radar_crew.store import jobs
from support.faults import machine, models
from support.faults.plans import OTHERS, plan
from support.faults.scene import NEW_AD, PRIVATE
from support.faults.trial import Aftermath, Fault, play

NAMED = {fault.name: fault for fault in OTHERS}
QUICK = [
    machine.KILL,
    Fault("model: 500 on everything", partial(models.misbehave, "500", spread="every call")),
    Fault("model: wrong key for one job", partial(models.misbehave, "wrong job key", spread="one job")),
    *map(NAMED.get, ["model: budget spent", "page: bomb", "delivery: Drive fails", "machine: full disk"]),
    *map(NAMED.get, ["skeptic: a lie faulted in words of form", "model: days of empty answers to one task"]),
    *map(NAMED.get, ["database: is deleted", "letter: rewrite killed"]),
]


@pytest.mark.parametrize("fault", QUICK, ids=lambda fault: fault.name)
def test_nothing_gives(fault):
    assert play(fault, "quick").violations == []


def test_the_full_plan_has_every_fault_and_100_kills():
    faults = plan(300, only="")
    assert (faults.count(machine.KILL), set(faults)) == (100, {machine.KILL, *OTHERS})


def vandal(scene, usual):
    """Leaves what a faulty radar would."""
    scene.run()
    with scene.radar() as radar:
        letter, other = jobs.with_status(radar.db, "letter")
        jobs.drop_steps(radar.db, letter, "review")
        jobs.update(radar.db, jobs.get(radar.db, next(iter(scene.verdicts))), verdict=None)
        lost, redone, *_ = jobs.with_status(radar.db, "filtered")
        jobs.update(radar.db, lost, joined_to=letter.id)
        jobs.drop_steps(radar.db, redone, "prefilter")
        jobs.update(radar.db, redone, status="new")
        (new_ad,) = (job for job in jobs.select(radar.db) if job.url == NEW_AD)
        jobs.update(radar.db, new_ad, verdict="not_interested")
    for entry in scene.model.books:
        entry.rulings |= {(key, line): False for key, line in entry.rulings if key == other.key}
    next(scene.folder.job(other.key).glob("cv/*.pdf")).write_bytes(b"%PDF")
    doc = scene.google.drive.docs[0]
    scene.google.drive.files["twin"] = doc | {"id": "twin"}
    (scene.folder.logs / "old.log").write_text(scene.environ["API_KEY"] + PRIVATE)
    scene.caps = type(scene.caps)(matches=6, letters=1)
    return Aftermath(cause="sunspots", pushed=True, budget=0.0001, model_down=True)


def test_planted_violations_are_found():
    found = "\n".join(play(Fault("planted", vandal), "quick").violations)
    planted = [
        *("the verdict on", "the job", "was not reviewed", "more than 1 jobs got a write", "on a budget of"),
        *("2 files in Drive", "no message says", "no push says", "no longer due", "paid again", "a secret stands"),
        *("a private mail's text stands in data/", "the skeptic has not passed", "no job of its own", "is cut off"),
    ]
    assert [words for words in planted if words not in found] == []
