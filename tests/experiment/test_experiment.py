import multiprocessing
import re
import subprocess
import sys

import pytest

from job_radar_crew.experiment.variants import STANDIN_NOTICE, interleaved
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.main import main
from job_radar_crew.models import Posting
from job_radar_crew.sample import copy_sample
from job_radar_crew.tracker.verdicts import mark
from support import process
from support.checkout import ROOT
from support.days import add_jobs
from support.model import Http, answer, harmless_letter


def by_variant(results):
    return {variant["variant"]: variant for variant in results["variants"]}


def test_the_sample_needs_nothing_and_leaves_only_its_report(command, tmp_path):
    code, results, err = command("experiment", "--sample", "--instant")

    assert code == 0 and err.startswith("Spending cap: $0.5 ")
    variants = by_variant(results)
    crews = {f"{s}-{p}": (s, p) for s in ("job", "day") for p in ("sequential", "hierarchical")}
    switches = [(name, (one["scope"], one["process"])) for name, one in variants.items()]
    assert switches == [*crews.items(), ("single-agent", (None, None)), ("tutorial", (None, None))]
    for name, variant in variants.items():
        assert variant["trials"][0]["jobs"] == variants["job-sequential"]["trials"][0]["jobs"]
        assert (variant["guardrail_retries"], variant["rule_stops"], variant["failed_calls"]) == (0, 0, 0)
        assert (variant["letters"], variant["rule_violations"], variant["jobs_lost"]) == (2, 0, 0)
        assert variant["done_by"]["review"] == {"skeptic": 2}
        listed = (0.045 * variant["prompt_tokens"] + 0.5 * variant["completion_tokens"]) / 1e6
        assert variant["cost_usd"] == pytest.approx(listed, abs=1e-7)
        assert 0 < variant["framework_share"] < 0.1 if name in crews else variant["framework_share"] < 0.2
        assert variant["manager_share"] > 0.4 if "hierarchical" in name else variant["manager_share"] == 0
    assert variants["day-hierarchical"]["calls"] == 3 * variants["day-sequential"]["calls"] == 24

    (report,) = (path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".lock")
    assert str(report) == results["report"]
    html = report.read_text("utf-8")
    assert html.index(STANDIN_NOTICE[:80]) < html.index("<h1>")
    assert "Theirs" in html and "19 min 30 s" in html and "12 min 49 s, 123 calls" in html and "not run" not in html
    assert html.count("<td>6 of 6</td>") == 6
    assert not re.search(r"<script|<link|\bsrc=|url\(", html)


def test_a_manager_that_skips_the_skeptic_and_a_coordinator_that_breaks_a_rule_show(radar, scripted, command, tmp_path):
    copy_sample(radar.folder)
    scripted.on("review", lambda request: answer(request, findings=[]) if request.from_manager else None)
    scripted.on("select", lambda r: None if r.from_manager else answer(r, "Helvetra", verdict="letter"))
    scripted.on("write", lambda r: None if r.from_manager else answer(r, "Helvetra", paragraphs=harmless_letter()))
    scripted.change("research", "Helvetra", times=1, facts="not a list")

    code, results, _ = command("experiment", "--repeats", "1", "--out", "report.html")

    assert code == 0 and results["notice"] is None
    variants = by_variant(results)
    figures = {name: (one["rule_violations"], one["manager_reviews"]) for name, one in variants.items()}
    assert figures == {
        "job-sequential": (0, 0),  # the coordinator only explains
        "job-hierarchical": (2, 2),
        "day-sequential": (1, 0),
        "day-hierarchical": (4, 3),
    }
    assert variants["day-hierarchical"]["done_by"]["review"] == {"manager": 3}
    assert variants["day-sequential"]["guardrail_retries"] == 1
    html = (tmp_path / "report.html").read_text("utf-8")
    assert re.search(r"Helvetra[^<]*: letter, where the rules say hint", html)
    assert html.count('<td class="bad">letter 8, not hint</td>') == 2
    assert "reviewed by the manager, not the skeptic" in html
    assert not radar.folder.database.exists()


def test_a_crash_is_survived_and_the_users_own_jobs_stay_untouched(radar, scripted, monkeypatch, tmp_path):
    first, *_ = add_jobs(radar, 2)
    store_postings(radar, [Posting(title="Cook <script>alert(1)</script>", company="Zeder AG")])
    mark(radar, first.key, "applied")
    before = radar.db.rows("SELECT * FROM jobs"), radar.db.rows("SELECT * FROM state")
    for name in ("IMAP_USER", "IMAP_PASSWORD"):
        monkeypatch.setenv(name, "not-to-be-used")
    monkeypatch.setenv("IMAP_HOST", "127.0.0.1")
    monkeypatch.setenv("IMAP_PORT", str(scripted.server_port))

    def kill_the_trial(request):
        (trial,) = multiprocessing.active_children()
        trial.kill()

    scripted.on("write", kill_the_trial, times=1)

    def forget_the_cook(request):
        jobs = zip(request.jobs, answer(request)["jobs"], strict=True)
        return {"jobs": [entry for job, entry in jobs if job["company"] != "Zeder AG"]}

    scripted.on("prefilter", forget_the_cook)

    code = main(["experiment", "--repeats", "1", "--out", "report.html"])
    html = (tmp_path / "report.html").read_text("utf-8")
    assert code == 0 and "Trial 1: It crashed with exit code -9" in html
    assert html.count(", finished, ") == 3
    assert {job["company"] for request in scripted.asked("write") for job in request.jobs} == {"Ahorn AG", "Birke AG"}
    assert "Cook &lt;script&gt;" in html and "<script" not in html and "IMAP" not in html
    assert (radar.db.rows("SELECT * FROM jobs"), radar.db.rows("SELECT * FROM state")) == before
    assert not radar.db.rows("SELECT * FROM calls") and not (radar.folder.data / "scratch").exists()


def test_a_trial_shows_what_the_alert_said_and_gives_no_advice_about_its_own_folder(radar, scripted, command):
    add_jobs(radar, 1)
    store_postings(radar, [Posting(title="Data Lead", company="Zeder AG", teaser="Night shifts only")])
    scripted.change("write", paragraphs=["Hire me."])

    _, results, _ = command("experiment", "--variants", "job-sequential", "--repeats", "1")

    assert "Night shifts only" in scripted.asked("prefilter")[0].prompt
    assert results["variants"][0]["trials"][0]["problems"][0].endswith("at write: its answers failed the checks.")


def test_each_model_gets_each_variant_and_no_answer_at_all_fails_the_command(radar, scripted, command):
    add_jobs(radar, 1)
    scripted.on(None, Http(401))

    code, results, err = command("experiment", "--model", "openai/a", "--model", "openai/b", "--repeats", "1")

    assert code == 1 and "Trial 8 of 8" in err
    assert [variant["model"] for variant in results["variants"]] == ["openai/a"] * 4 + ["openai/b"] * 4
    assert {request.body["model"] for request in scripted.requests} == {"a", "b"}
    assert all("was refused" in one["trials"][0]["problems"][0] and one["jobs_lost"] for one in results["variants"])


def test_variants_are_chosen_by_name_and_compared_with_the_first(radar, capfd):
    assert main(["experiment", "--sample", "--instant", "--variants", "Tutorial, day-sequential,tutorial"]) == 0
    out, err = capfd.readouterr()
    assert "Trial 1 of 2: day-sequential" in err
    assert re.search(r"tutorial: [\d.]+ times day-sequential's time", out)
    assert re.search(r"Bergland Bahnen AG +hint +hint +hint", out) and "Filtered by all: 12 more." in out


def test_repeats_are_interleaved_and_each_starts_with_another_variant():
    assert interleaved(4, 3) == [0, 1, 2, 3, 1, 2, 3, 0, 2, 3, 0, 1]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "No model is set"),
        (["--sample", "--repeats", "0"], "--repeats"),
        (["--sample", "--variants", "tutorial,flow"], "'flow' is no variant. Choose from job-sequential"),
        (["--sample", "--variants", ","], "is no variant"),
        (["--instant"], "needs --sample"),
        (["--sample", "--out", "missing/report.html"], "--out"),
        (["--model", "openai/a"], "no jobs with an ad"),
    ],
)
def test_wrong_use_is_refused_before_any_trial(radar, command, arguments, said):
    code, results, err = command("experiment", *arguments)
    assert (code, results) == (2, None) and said in err and "Trial 1" not in err


def test_the_script_is_the_command():
    script = [sys.executable, ROOT / "scripts" / "compare_processes.py", "--sample", "--budget", "nan"]
    done = subprocess.run(script, capture_output=True, text=True)
    assert done.returncode == 2 and "job-radar experiment: error: argument --budget" in done.stderr


def test_a_real_process_forks_its_own_trials_and_imports_no_stray_file(radar, tmp_path):
    (tmp_path / "colorsys.py").write_text("raise SystemExit('a stray file was imported')")
    launcher = "import sys; sys.path.remove('')"  # as the installed command starts
    code, output = process.command("experiment", "--sample", "--instant", "--variants=job-sequential", prelude=launcher)
    assert (code, "1 of 1" in output) == (0, True), output
