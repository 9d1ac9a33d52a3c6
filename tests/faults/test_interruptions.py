"""Ctrl-C and a second run, on real processes. Whatever hangs here would hang for longer than a test waits."""

import signal
import threading

import pytest

from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.main import INTERRUPTED, SAVED
from job_radar_crew.models import Posting
from job_radar_crew.store import jobs
from support import process
from support.days import SAMPLE_OUTCOME, outcome, play
from support.model import Hang
from support.site import Site

PROMISED_SECONDS = 2
# Like some libraries, this import swallows KeyboardInterrupt.
STUCK_IMPORT = """
import time
def stall(event, details):
    if event == "import" and details[0].startswith({module!r}):
        print("stuck", flush=True)
        try:
            time.sleep(60)
        except BaseException:
            pass
sys.addaudithook(stall)
"""


def interrupt(run):
    run.send_signal(signal.SIGINT)
    try:
        assert (run.communicate(timeout=PROMISED_SECONDS)[0], run.returncode) == (f"{SAVED}\n", INTERRUPTED)
    finally:
        run.kill()


def test_ctrl_c_while_the_process_is_set_up(sample):
    prelude = "import os; os.umask = lambda mask: signal.raise_signal(signal.SIGINT)"
    assert process.command("run", "--offline", prelude=prelude) == (INTERRUPTED, f"{SAVED}\n")


@pytest.mark.parametrize("module", ["pydantic", "crewai"])
def test_ctrl_c_during_an_import(sample, model, module):
    run = process.start("run", "--offline", prelude=STUCK_IMPORT.format(module=module), **model.environ())
    assert run.stdout.readline() == "stuck\n"
    interrupt(run)


def test_a_hung_call_keeps_a_second_run_out_and_gives_way_to_ctrl_c(sample, model):
    asked = threading.Event()
    model.on("write", lambda request: asked.set() or Hang(60), company="Nordlys", times=1)
    run = process.start("run", "--offline", **model.environ())
    assert asked.wait(120)
    code, output = process.command("run", "--offline", **model.environ())
    assert (code, "Another run is under way" in output) == (1, True)
    interrupt(run)
    assert "error" not in outcome(sample)

    play(sample)
    assert (outcome(sample), len(model.asked("write", "Nordlys"))) == (SAMPLE_OUTCOME, 2)


def test_ctrl_c_during_a_hung_page_costs_the_job_no_try(radar, model):
    url, asked = "http://jobs.example.com/view/12345", threading.Event()
    (job,) = store_postings(radar, [Posting(title="Head of Data", company="Ahorn AG", url=url)])
    jobs.update(radar.db, job, wanted=True)
    with Site() as site:
        site.answers[url] = lambda handler: asked.set() or site.closing.wait()
        run = process.start("run", http_proxy=site.url, **model.environ())
        assert asked.wait(120)
        interrupt(run)
    job = jobs.get(radar.db, job.key)
    assert (job.status, job.ad_tries) == ("new", 0)
