import os
import threading
from datetime import UTC, datetime, time, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from filelock import FileLock

from job_radar_crew.actions import schedule
from job_radar_crew.actions.schedule import DailySchedule
from job_radar_crew.pipeline.backup import archives
from job_radar_crew.settings import Settings

ZURICH = ZoneInfo("Europe/Zurich")


@pytest.fixture
def clock(radar, monkeypatch):
    """Moves a scheduler through time and notes what it starts, and when by the wall clock."""
    clock = SimpleNamespace(started=[], busy=False)

    def spawn(folder, arguments):
        clock.started.append(f"{clock.now.astimezone(ZURICH):%d %H:%M} {' '.join(arguments)}")
        return SimpleNamespace(is_alive=lambda: clock.busy)

    def watch(scheduler, start, hours):
        for step in range(int(hours * 6)):
            clock.now = datetime.fromisoformat(start).replace(tzinfo=ZURICH).astimezone(UTC) + timedelta(0, step * 600)
            scheduler.tick(clock.now, ZURICH)
        return [line for line in clock.started if line.endswith("run")]

    clock.watch = watch
    monkeypatch.setattr(schedule, "spawn", spawn)
    return clock


@pytest.mark.parametrize(
    ("start", "at", "runs"),
    [
        ("2027-03-27", time(7), ["27 07:00", "28 07:00", "29 07:00"]),
        ("2027-10-30", time(7), ["30 07:00", "31 07:00", "01 07:00"]),
        ("2027-03-27", time(2, 30), ["27 02:30", "28 03:00", "29 02:30"]),
        ("2027-10-30", time(2, 30), ["30 02:30", "31 02:30", "01 02:30"]),
    ],
)
def test_one_run_a_day_across_daylight_saving(radar, clock, start, at, runs):
    assert clock.watch(DailySchedule(radar.folder, Settings(run_at=at)), start, 60) == [f"{run} run" for run in runs]


def test_it_catches_up_once_after_sleep_or_a_restart(radar, clock):
    scheduler = DailySchedule(radar.folder, Settings())
    assert clock.watch(scheduler, "2027-01-04 12:00", 1) == []
    clock.watch(scheduler, "2027-01-08 09:00", 2)
    clock.watch(DailySchedule(radar.folder, Settings()), "2027-01-08 15:00", 1)
    assert clock.watch(DailySchedule(radar.folder, Settings()), "2027-01-10 20:00", 1) == [
        "08 09:00 run",
        "10 20:00 run",
    ]


def test_it_waits_for_a_run_that_someone_else_started(radar, clock):
    scheduler = DailySchedule(radar.folder, Settings())
    with FileLock(radar.folder.run_lock):
        assert clock.watch(scheduler, "2027-01-04 06:00", 2) == []
    assert clock.watch(scheduler, "2027-01-04 08:00", 1) == ["04 08:00 run"]


def test_the_nights_chores_go_one_after_the_other(radar, clock):
    scheduler = DailySchedule(radar.folder, Settings(eval_nightly=True))
    clock.busy = True
    clock.watch(scheduler, "2027-01-04 03:00", 1)
    clock.busy = False
    clock.watch(scheduler, "2027-01-04 04:00", 4)
    assert clock.started == ["04 03:30 backup", "04 04:00 eval --nightly", "04 07:00 run"]


@pytest.mark.parametrize("record", ["{", "[]", '{"run": "soon"}', '{"run": "2099-01-01T07:00:00+00:00"}'])
def test_a_damaged_record_or_a_wrong_clock_does_not_end_the_schedule(radar, clock, record):
    radar.folder.data.mkdir()
    (radar.folder.data / "schedule.json").write_text(record)
    assert clock.watch(DailySchedule(radar.folder, Settings()), "2027-01-04 06:00", 2) == ["04 07:00 run"]


@pytest.mark.skipif(os.name != "posix", reason="zombies are a POSIX matter")
def test_a_real_process_works_in_the_folder_and_leaves_no_zombie(radar, monkeypatch):
    monkeypatch.delenv("JOB_RADAR_HOME")
    processes, popen = [], schedule.subprocess.Popen
    monkeypatch.setattr(schedule.subprocess, "Popen", lambda *a, **k: processes.append(popen(*a, **k)) or processes[0])
    schedule.spawn(radar.folder, ("backup",)).join()
    assert len(archives(radar.folder)) == 1
    with pytest.raises(ChildProcessError):
        os.waitpid(processes[0].pid, os.WNOHANG)


def test_stop_ends_the_thread(radar):
    scheduler = DailySchedule(radar.folder, Settings())
    scheduler.start()
    scheduler.stop()
    assert (radar.folder.data / "schedule.json").exists()
    assert "scheduler" not in [thread.name for thread in threading.enumerate()]


@pytest.mark.parametrize(("at", "runs"), [(time(9), ["05 09:00 run"]), (time(11), ["04 11:00 run", "05 11:00 run"])])
def test_a_changed_time_counts_from_now(radar, clock, at, runs):
    scheduler = DailySchedule(radar.folder, Settings())
    clock.watch(scheduler, "2027-01-04 06:00", 4)
    scheduler.follow(Settings(run_at=at), datetime.fromisoformat("2027-01-04 10:00").replace(tzinfo=ZURICH), ZURICH)
    assert clock.watch(scheduler, "2027-01-04 10:00", 26) == ["04 07:00 run", *runs]
