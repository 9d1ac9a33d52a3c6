import os
import re

import pytest

from job_radar_crew.folder import write_atomically
from job_radar_crew.main import main
from support.dovecot import Dovecot, needs_dovecot
from support.google import FakeGoogle
from support.model import CutOff, ScriptedModel


@pytest.fixture
def doctor(radar, monkeypatch, capsys):
    (radar.folder.knowledge / "cv.md").write_text("# Ada Okoro\n- Nurse")

    def doctor(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        code = main(["doctor"])
        lines = re.findall(r"(?m)^(\w+) +(\w+) +(.*)$", capsys.readouterr().out)
        return code, {part: f"{state} {message}" for state, part, message in lines}

    return doctor


def test_what_is_off_is_no_failure_and_says_how_to_turn_it_on(doctor):
    code, said = doctor()
    assert code == 0
    assert [message.split()[0] for message in said.values()] == ["ok"] * 3 + ["off"] * 4
    assert "earlier applications: 3" in said["profile"]
    assert "MODEL" in said["model"]
    assert "NOTIFY_URL" in said["push"]


def test_one_failure_hides_no_other(doctor, radar):
    write_atomically(radar.folder.database, "not a database")
    write_atomically(radar.folder.knowledge / "profile.yaml", "rolse: Nurse")
    write_atomically(radar.folder.config / "tasks.yaml", "prefilter: [")
    code, said = doctor(NOTIFY_URL="nonsense-hunter22", GOOGLE_DRIVE="true")
    assert code == 1
    mends = {"folder": "job-radar restore", "profile": "`roles`", "prompts": "tasks.yaml", "google": "job-radar google"}
    for part, mend in {**mends, "push": "NOTIFY_URL"}.items():
        assert said[part].startswith("FAILED")
        assert mend in said[part]
    assert "hunter22" not in str(said)


def test_a_broken_letter_convention_is_found_before_a_run(doctor, radar):
    write_atomically(radar.folder.config / "conventions.yaml", "de-CH: [")
    assert re.match("FAILED.*conventions.yaml", doctor()[1]["prompts"])


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_secrets_that_others_can_read(doctor, radar):
    radar.folder.env.write_text("SERPER_API_KEY=hunter22")
    radar.folder.root.chmod(0o755)
    radar.folder.env.chmod(0o644)
    assert "chmod 600" in doctor()[1]["folder"]
    radar.folder.env.chmod(0o600)
    assert doctor()[0] == 0


@needs_dovecot
def test_the_mailbox_is_really_tried(doctor):
    with Dovecot() as server:
        assert doctor(**server.env())[1]["mail"].startswith("ok")
        assert re.match("FAILED.*IMAP_PASSWORD", doctor(IMAP_PASSWORD="wrong-one")[1]["mail"])


def test_google_is_really_tried(doctor, radar):
    with FakeGoogle() as google:
        google.sign_in(radar.folder)
        code, said = doctor(GMAIL="true", GOOGLE_DRIVE="true")
    assert (code, said["mail"][:2], said["google"][:2]) == (0, "ok", "ok")


def test_the_model_is_really_tried(doctor, radar):
    with ScriptedModel().running() as model:
        settings = model.settings(radar.settings)
        said = doctor(MODEL=settings.model, BASE_URL=settings.base_url, API_KEY="unused")[1]
    assert said["model"].startswith(f"ok {settings.model} judged a sample ad")
    (request,) = model.asked("match")
    assert len(request.prompt) > 6000
    assert "score" in str(request.body["response_format"])
    assert (radar.db.value("SELECT count(*) FROM calls"), radar.db.value("SELECT count(*) FROM jobs")) == (1, 0)


@pytest.mark.parametrize(("reply", "named"), [(CutOff('{"jobs":['), "cut off"), ('{"ok":true}', "could not judge")])
def test_a_model_that_would_fail_in_the_morning_fails_now(doctor, model, reply, named):
    model.on("match", reply)
    assert re.match(f"FAILED.*{named}", doctor(**model.environ())[1]["model"])


def test_each_model_is_tried_and_an_unknown_price_is_named(doctor, model, monkeypatch, capsys):
    hosted = {"MODEL_SKEPTIC": "deepseek/unlisted", "BASE_URL_SKEPTIC": model.base_url, "API_KEY_SKEPTIC": "unused"}
    for name, value in (model.environ() | hosted).items():
        monkeypatch.setenv(name, value)
    assert main(["doctor"]) == 0
    assert [request.body["model"] for request in model.requests] == ["standin", "unlisted"]
    assert re.search(r"(?s)standin .* counts as free.*unlisted .* cautious \$5 .* \$25", capsys.readouterr().out)
