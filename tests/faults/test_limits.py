"""Each limit through the real command, with 400 MB and 30 s of CPU. The rest of the run must go on."""

import zipfile
from functools import partial

import pytest

from job_radar_crew.store import jobs
from support import process
from support.inbox import alert_mail, mbox, numbered_jobs
from support.site import Site

MEGABYTE = 1024 * 1024
capped = partial(process.command, megabytes=400, cpu_seconds=30)


def huge(path, start=b"", end=b""):
    """Four times the memory cap, and next to nothing on disk."""
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(start)
        file.seek(1600 * MEGABYTE)
        file.write(b"\n" + end)
    return path


def stored(radar):
    return len(jobs.select(radar.db))


def test_a_huge_mail_is_refused_and_its_neighbours_are_read(radar):
    first, second, third = (alert_mail(numbered_jobs(2, first=at)) for at in (0, 10, 20))
    huge(radar.folder.inbox / "a.eml", first)
    huge(radar.folder.inbox / "b.mbox", mbox(first), mbox(second))
    (radar.folder.inbox / "c.eml").write_bytes(third)
    code, output = capped("run", "--offline")
    assert (code, output.count("larger than 25 MB"), stored(radar)) == (1, 2, 4)


def test_a_mail_with_too_many_postings_is_refused(radar):
    radar.folder.inbox.mkdir()
    for name, found in (("a", numbered_jobs(501)), ("b", numbered_jobs(50_000)), ("c", numbered_jobs(500, 60_000))):
        (radar.folder.inbox / f"{name}.eml").write_bytes(alert_mail(found))
    code, output = capped("run", "--offline")
    assert (code, output.count("job-radar: inbox/"), stored(radar)) == (1, 2, 500)
    assert "500" in output.partition("inbox/a.eml")[2].splitlines()[0]


def test_a_flood_is_taken_in_over_two_runs(radar):
    radar.folder.inbox.mkdir()
    mails = (alert_mail(numbered_jobs(500, first)) for first in range(0, 10_500, 500))
    (radar.folder.inbox / "flood.mbox").write_bytes(mbox(*mails))
    code, output = capped("run", "--offline")
    assert (code, "10,000" in output, stored(radar)) == (0, True, 10_000)
    assert (capped("run", "--offline")[0], stored(radar)) == (0, 10_500)


@pytest.mark.parametrize(
    ("fault", "said", "requests"),
    [("endless", "larger than 5 MB", 1), ("bomb", "larger than 5 MB", 1), ("loop", "more than 5 times", 6)],
)
def test_a_page_past_a_limit_leaves_its_job_without_an_ad(radar, fault, said, requests):
    with Site() as site:
        capped("add", f"http://jobs.example.com/view/{fault}", http_proxy=site.url)
    (job,) = jobs.select(radar.db)
    assert (job.status, said in job.reason, len(site.requests)) == ("needs_ad", True, requests)


@pytest.mark.parametrize(
    ("arguments", "name", "said"),
    [
        (["read"], "mail.eml", "25 MB"),
        (["read"], "page.html", "5 MB"),
        (["add"], "page.html", "larger than"),
        (["check"], "letter.md", "MB"),
        (["init", "new", "--cv"], "cv.pdf", "10 MB"),
        (["init", "new", "--cv"], "cv.md", "10 MB"),
    ],
)
def test_a_huge_file_is_refused(radar, tmp_path, arguments, name, said):
    code, output = capped(*arguments, huge(tmp_path / name, b"From: a@example.com\n\n" * name.endswith(".eml")))
    assert (code, said in output) == (2, True), output


def test_a_small_cv_that_unpacks_to_a_huge_one_is_refused(tmp_path):
    with (
        zipfile.ZipFile(tmp_path / "cv.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as member,
    ):
        for _ in range(500):
            member.write(b" " * MEGABYTE)
    code, output = capped("init", "new", "--cv", "cv.docx")
    assert (code, "too large" in output) == (2, True), output
