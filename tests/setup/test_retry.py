"""A run that finds no network is made up for that day."""

import socket
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from job_radar_crew.actions import schedule
from job_radar_crew.main import main
from job_radar_crew.models import Problem
from job_radar_crew.settings import Settings
from support.days import add_jobs

ZURICH = ZoneInfo("Europe/Zurich")
SEVEN = datetime(2027, 1, 4, 7, tzinfo=ZURICH)
NO_MAIL = Problem(message="The mailbox could not be read ([Errno -3] Temporary failure in name resolution).")
NO_PUSH = Problem(message="The push was not delivered.")


@pytest.fixture
def dead_port():
    with socket.socket() as held:  # bound and not listening, so that it refuses and nobody else gets it
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.parametrize("service", ["mailbox", "feed", "model", "push"])
def test_a_service_out_of_reach_is_tried_again_until_a_run_gets_through(sample, dead_port, monkeypatch, service):
    add_jobs(sample, 1)
    (sample.folder.knowledge / "cv.md").write_text("# Ada Okoro\n- Nurse")
    profile = sample.folder.knowledge / "profile.yaml"
    usual, address = profile.read_text(), f"127.0.0.1:{dead_port}"
    profile.write_text(usual + f"feeds: [http://{address}/jobs.xml]\n" * (service == "feed"))
    settings = {
        "mailbox": f"IMAP_HOST=127.0.0.1\nIMAP_PORT={dead_port}\nIMAP_USER=ada\nIMAP_PASSWORD=unused",
        "model": f"MODEL=openai/own\nBASE_URL=http://{address}/v1",
        "push": f"NOTIFY_URL=json://{address}/radar\nGOOGLE_DRIVE=true",  # not signed in, so there is news
    }
    sample.folder.env.write_text(settings.get(service, ""))
    main(["run"])
    monkeypatch.setattr(schedule, "RETRY_MINUTES", (0,))
    sample.folder.env.unlink()
    monkeypatch.delenv("MODEL", raising=False)  # the run has exported it for litellm
    profile.write_text(usual)

    assert [main(["run", "--retry"]) for _ in range(3)] == [0] * 3
    assert sample.db.value("SELECT count(*) FROM runs") == 2


@pytest.mark.parametrize(
    ("problems", "expected"),
    [
        ([NO_MAIL, NO_PUSH], ["07:05", "07:20", "07:50", *(f"{hour:02}:50" for hour in range(8, 24))]),
        ([NO_MAIL], ["07:05"]),
        ([Problem(message="The key was refused.")], []),
        (None, ["07:05"]),
    ],
    ids=["no network", "only the mailbox", "a bad key", "a try that crashes"],
)
def test_serve_tries_again_that_day(radar, monkeypatch, problems, expected):
    started = []

    def spawn(folder, arguments):
        if "--retry" in arguments and schedule.take_retry(folder, now):
            started.append(f"{now:%H:%M}")
            if problems:
                schedule.note_outcome(folder, problems, True, now)

    monkeypatch.setattr(schedule, "spawn", spawn)
    schedule.note_outcome(radar.folder, problems or [NO_MAIL], True, SEVEN)
    scheduler = schedule.DailySchedule(radar.folder, Settings())
    for step in range(23 * 12):
        now = SEVEN + timedelta(minutes=5 * step)
        scheduler.tick(now, ZURICH)
    assert started == expected
