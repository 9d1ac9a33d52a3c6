from io import BytesIO

import docx
import pytest

from job_radar_crew.actions.restore import start_afresh
from job_radar_crew.models import Finding
from job_radar_crew.outputs.google.drive import Drive
from job_radar_crew.store import jobs
from job_radar_crew.store.deliveries import letter_link
from job_radar_crew.tracker.verdicts import mark
from support.deliveries import judged, reword, run
from support.google import DROP, LOSE
from support.google_drive import DOC, FOLDER, SHEET

CREATE = "drive.files.create"


@pytest.fixture
def job(radar, google):
    return judged(radar, "aaa111", "letter")


def text_of(google):
    (doc,) = google.drive.docs
    body = docx.Document(BytesIO(google.drive.contents[doc["id"]])).element.body
    return " ".join(body.xpath(".//w:t/text()"))


def census(google):
    return [len(google.drive.of_type(kind)) for kind in (FOLDER, DOC, SHEET)]


def test_each_ready_letter_becomes_one_doc_in_one_folder(radar, google, job):
    draft = judged(radar, "bbb222", "needs_you")
    reword(radar, draft, "I led 90.", [Finding(kind="fact", quote="I led 90.", reason="not in the CV")])
    assert run(radar) == []
    (folder,), (doc,) = google.drive.of_type(FOLDER), google.drive.docs
    assert (doc["name"], doc["parents"]) == ("Leitung Analytik aaa111, Müller & Söhne AG", [folder["id"]])
    assert "I built a team of nine." in text_of(google)
    assert letter_link(radar.db, job) == doc["webViewLink"] == google.drive.tab.read("aaa111", "Letter")

    google.calls.clear()
    assert run(radar) == []
    assert {call.method.spec["httpMethod"] for call in google.calls} == {"GET"}


@pytest.mark.parametrize("which", [0, 1, 2], ids=["folder", "doc", "sheet"])
@pytest.mark.parametrize("fault", [DROP, 429])
def test_a_lost_reply_or_a_rate_limit_is_got_over_in_the_same_run(radar, google, job, which, fault):
    google.fail(CREATE, *[None] * which, fault)
    assert run(radar) == []
    assert census(google) == [1, 1, 1]
    assert letter_link(radar.db, job) == google.drive.docs[0]["webViewLink"]


@pytest.mark.parametrize(
    ("faults", "lag", "cause"),
    [([LOSE], 0, "did not answer"), ([500], 0, "500"), ([429] * 4, 0, "rate limit"), ([DROP], 1, "did not answer")],
)
def test_a_failed_doc_is_made_by_the_next_run(radar, google, job, faults, lag, cause):
    google.drive.lag = lag
    google.fail(CREATE, None, *faults)
    (problem,) = run(radar)
    assert cause in problem
    assert run(radar) == []
    assert census(google) == [1, 1, 1]


def test_a_run_that_dies_after_the_create_leaves_one_doc(radar, google, job, monkeypatch, pauses):
    create = Drive.create

    def die(drive, tag, *arguments):
        file = create(drive, tag, *arguments)
        if tag == job.key:
            raise KeyboardInterrupt
        return file

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Drive, "create", die)
        run(radar)
    assert run(radar) == run(radar) == []
    assert (census(google), pauses) == ([1, 1, 1], [10])
    assert letter_link(radar.db, job)


def test_a_twin_from_a_very_late_search_goes_to_the_trash(radar, google, job):
    google.drive.lag = 2
    google.fail(CREATE, None, DROP)
    for _ in range(3):
        run(radar)
    assert census(google) == [1, 1, 1]
    assert letter_link(radar.db, job) == google.drive.docs[0]["webViewLink"]


def test_a_radar_that_starts_afresh_finds_its_files_again(radar, google, job):
    run(radar)
    radar.close()
    radar.folder.database.unlink()
    start_afresh(radar.folder, radar.now())
    judged(radar, "aaa111", "letter")
    google.drive.page_size = 1
    assert run(radar) == []
    assert (census(google), len(google.drive.tab.values())) == ([1, 1, 1], 2)


def test_one_refused_letter_does_not_hold_up_the_next(radar, google, job):
    other = judged(radar, "bbb222", "letter")
    google.fail(CREATE, None, (400, "badRequest"))
    (problem,) = run(radar)
    assert "aaa111" in problem
    assert letter_link(radar.db, other)


@pytest.mark.parametrize("fault", [None, DROP, LOSE, 429])
def test_a_changed_letter_rewrites_an_untouched_doc(radar, google, job, fault):
    run(radar)
    google.fail("drive.files.update", fault)
    for sentence in ("I built a team of eight.", "I built a team of seven."):
        reword(radar, job, sentence)
        assert run(radar) == []
        assert sentence in text_of(google)
    assert len(google.called(CREATE)) == 3


@pytest.mark.parametrize("while_waiting", [False, True])
def test_a_doc_that_the_user_edited_is_never_overwritten(radar, google, job, while_waiting):
    run(radar)
    (doc,) = google.drive.docs
    if while_waiting:
        google.fail("drive.files.update", lambda: google.drive.edit(doc, b"mine") or 429)
    else:
        google.drive.edit(doc, b"mine")
    reword(radar, job, "I built a team of eight.")
    (warning,) = run(radar)
    assert "you edited its Google Doc" in warning
    assert run(radar) == []
    assert (google.drive.docs, google.drive.contents[doc["id"]]) == ([doc], b"mine")


@pytest.mark.parametrize("for_good", [False, True])
def test_a_deleted_doc_is_told_once_and_not_made_again(radar, google, job, for_good):
    radar.settings.dashboard_url = "https://radar.example.org/"
    run(radar)
    (doc,) = google.drive.docs
    doc["trashed"] = True
    if for_good:
        del google.drive.files[doc["id"]]
    (warning,) = run(radar)
    assert "was deleted and is not made again" in warning
    assert "data/jobs/aaa111" in warning
    reword(radar, job, "I built a team of eight.")
    assert (run(radar), google.drive.docs, letter_link(radar.db, job)) == ([], [], None)
    assert google.drive.tab.read("aaa111", "Letter") == "https://radar.example.org/jobs/aaa111"


def test_a_doc_back_from_the_trash_is_linked_again(radar, google, job):
    run(radar)
    (doc,) = google.drive.docs
    doc["trashed"] = True
    run(radar)
    doc["trashed"] = False
    assert (run(radar), letter_link(radar.db, job)) == ([], doc["webViewLink"])


def test_tidying_up_after_an_application_is_no_news(radar, google, job):
    run(radar)
    mark(radar, job.key, "applied")
    google.drive.files.pop(google.drive.docs[0]["id"])
    assert run(radar) == []


def test_a_deleted_folder_is_replaced(radar, google, job):
    run(radar)
    google.drive.files.clear()
    judged(radar, "bbb222", "letter")
    assert len(run(radar)) == 2
    assert census(google) == [1, 1, 1]


def test_an_expired_sign_in_is_told_once_and_loses_nothing(radar, google, job):
    run(radar)
    google.drive.tab.type("aaa111", "Verdict", "applied")
    judged(radar, "bbb222", "letter")
    google.revoked = True
    google.token_requests.clear()
    (problem,) = run(radar)
    assert "`job-radar google` to sign in again" in problem
    assert (run(radar), len(google.token_requests)) == ([problem], 1)

    google.sign_in(radar.folder)
    assert run(radar) == []
    assert (census(google), jobs.get(radar.db, "aaa111").verdict) == ([1, 2, 1], "applied")


def test_the_doc_of_a_letter_that_became_a_draft_says_so(radar, google, job):
    assert run(radar) == []
    reword(radar, job, "I led 90.", [Finding(kind="fact", quote="I led 90.", reason="banned")])
    jobs.update(radar.db, job, status="needs_you")
    assert run(radar) == []
    (doc,) = google.drive.docs
    footer = docx.Document(BytesIO(google.drive.contents[doc["id"]])).sections[0].footer
    assert "DRAFT, DO NOT SEND" in footer.paragraphs[0].text


def test_where_google_sets_its_own_time_a_doc_still_follows_until_it_is_edited(radar, google, job):
    google.drive.keeps_time = False
    run(radar)
    for sentence in ("I built a team of eight.", "I built a team of seven."):
        reword(radar, job, sentence)
        assert run(radar) == []
        assert sentence in text_of(google)

    (doc,) = google.drive.docs
    edited = docx.Document(BytesIO(google.drive.contents[doc["id"]]))
    edited.paragraphs[0].alignment = 2  # no word changes
    edited.save(saved := BytesIO())
    google.drive.edit(doc, saved.getvalue())
    reword(radar, job, "I built a team of six.")
    assert "you edited its Google Doc" in run(radar)[0]
    assert google.drive.contents[doc["id"]] == saved.getvalue()
