"""Truthful answers of a capable model, which had seen only the prompts, must pass every check at the first try."""

import shutil
from pathlib import Path

import pytest
import yaml

from job_radar_crew.actions.add import add_job
from job_radar_crew.actions.jobs import write_anyway
from support.days import outcome, play

APPLICANTS = sorted((Path(__file__).parent / "model_written").iterdir())


@pytest.mark.parametrize("folder", APPLICANTS, ids=lambda folder: folder.name)
def test_a_true_letter_is_ready_without_a_retry_and_its_writer_sees_nothing_private(radar, model, folder):
    shutil.rmtree(radar.folder.knowledge)
    shutil.copytree(folder, radar.folder.knowledge)
    radar.settings = model.settings(radar.settings)
    for task, entry in yaml.safe_load((folder / "answers.yaml").read_bytes()).items():
        model.on(task, {"jobs": [entry]})
    ad = (folder / "ad.txt").read_text("utf-8")
    title, company = ad.splitlines()[:2]
    write_anyway(radar, add_job(radar, ad, title=title, company=company).key)

    assert (play(radar).calls, outcome(radar)) == (4, {"letter": 1})
    private = radar.knowledge.context[:60]
    assert [request.task for request in model.requests if private in request.prompt] == ["match"]
    assert not any(radar.profile.email in request.prompt for request in model.requests)
