from pathlib import Path

import pytest
import yaml

from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mime import read_mail
from tests.support.alert_layouts import HTML, JOBS, LINKS, TEXT, alert, mail
from tests.support.labelled_mails import score_folder, without_portals

ODD_ALERTS = yaml.safe_load(Path(__file__).with_name("odd_alerts.yaml").read_bytes())


def assert_jobs(raw, expected):
    reading = read_alert(read_mail(raw))
    assert [(job.title, job.company, job.location) for job in reading.postings] == [tuple(job[:3]) for job in expected]
    for job, (*_, mark) in zip(reading.postings, expected, strict=True):
        assert mark in job.url
        assert "SECRET" not in job.url
    assert (reading.kind, reading.unsure) == ("alert", None)


@pytest.mark.parametrize(("part", "layout"), [("html", name) for name in HTML] + [("plain", name) for name in TEXT])
def test_a_layout_is_read_in_every_language_and_with_every_kind_of_link(part, layout):
    for language in JOBS:
        for links, count in zip(LINKS, (1, 2, 6, 6), strict=True):
            invented = alert(part, layout, language, links, count)
            assert_jobs(invented.raw, invented.jobs)


@pytest.mark.parametrize("case", ODD_ALERTS, ids=lambda case: case["name"])
def test_jobs_are_found_among_clutter(case):
    raw = mail(case["subject"], case.get("html") or case["text"], "html" if "html" in case else "plain", case["from"])
    assert_jobs(raw, [job.split(" | ") for job in case["jobs"]])


def test_real_mails_give_every_job_and_no_false_one(cases):
    score = score_folder(cases / "mails")
    assert score.jobs > 100
    assert (score.missed, score.false, score.wrong_place, score.wrong_kind) == ([], [], [], [])


def test_real_mails_need_no_knowledge_of_their_portals(cases):
    with without_portals():
        score = score_folder(cases / "mails")
    assert len(score.missed) <= 0.05 * score.jobs
    assert score.false == []
