"""Other people's real mails and ads, through a whole day. Nothing is loaded from their links."""

import json
import shutil

from job_radar_crew.actions.senders import overview
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Posting
from job_radar_crew.store import jobs, postings
from support.days import configure, empty_inbox, outcome, play
from support.inbox import all_bytes, read_mail
from support.model import answer

STATUS_OF = {"live": "letter", "expired": "expired", "blocked": "needs_ad", "empty": "needs_ad"}
PRIVATE = ("custody account", "CH93", "84,210", "Arztzeugnis", "756.1234", "divorce", "152,000", "Am Lindenweg 12 wird")
WISHES = {
    "German": "Ich möchte gerne erfahren, wie das Team heute arbeitet und was in der Zukunft anders werden soll. ",
    "French": "Je veux savoir comment l'équipe travaille aujourd'hui et ce qui doit changer dans les mois suivants. ",
}


def labels(folder):
    return {path.name.split(".")[0]: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.expected.json"))}


def test_real_mails_become_jobs_that_wait_for_a_model(sample, cases):
    empty_inbox(sample)
    for mail in (cases / "mails").glob("*.eml"):
        shutil.copyfile(mail, sample.folder.inbox / mail.name)
    configure(sample, model="")
    report = play(sample)

    stored = [posting for job in jobs.select(sample.db) for posting in postings.of(sample.db, job)]
    wanted = [job for mail in labels(cases / "mails").values() if mail["kind"] == "alert" for job in mail["jobs"]]

    def is_stored(job):
        titles = (job["title"], *job.get("title_alt", []))
        pieces = [job["url_contains"], *job.get("url_any", []), job.get("job_id_inside_link") or job["url_contains"]]
        return any(
            posting.title in titles and posting.company == job["company"] and any(p in posting.url for p in pieces)
            for posting in stored
        )

    assert sum(map(is_stored, wanted)) >= 0.98 * len(wanted)
    assert len(stored) <= len(wanted)
    assert (set(outcome(sample)), report.calls, report.failed) == ({"new"}, 0, False)


def in_the_ads_language(request):
    wish = next((text for name, text in WISHES.items() if name in request.jobs[0]["language"]), None)
    return wish and answer(request, paragraphs=[wish * 4] * 3 + [f"{wish * 4}{request.jobs[0]['website']}"])


def test_real_ads_go_all_the_way_to_letters(sample, model, cases):
    empty_inbox(sample)
    model.on("write", in_the_ads_language)
    sample.profile.rules = sample.profile.rules.model_copy(update={"matches_per_day": 50, "letters_per_day": 50})
    configure(sample, daily_tokens=10**6)
    expected = {}
    for name, page in labels(cases / "ads").items():
        posting = Posting(title=page["title"] or name, company=page["company"] or name, url=page["url"] or "")
        (job,) = store_postings(sample, [posting])
        shutil.copyfile(cases / "ads" / f"{name}.html", sample.folder.pages / f"{job.key}.html")
        expected[job.key] = STATUS_OF[page["state"]]
    play(sample)
    assert {job.key: job.status for job in jobs.select(sample.db)} == expected


def test_real_and_private_mails_go_through_to_letters_and_nothing_private_is_sent_or_kept(sample, model, cases):
    empty_inbox(sample)
    private = list((cases / "found" / "private").glob("*.eml"))
    for mail in [*(cases / "mails").glob("*.eml"), *private]:
        shutil.copyfile(mail, sample.folder.inbox / mail.name)
    model.on("write", in_the_ads_language)
    sample.profile.rules = sample.profile.rules.model_copy(update={"letters_per_day": 2})
    # The pages are not those of the mails' jobs, so each gets a job of its own.
    for name, page in labels(cases / "ads").items():
        if page["state"] == "live":
            posting = Posting(title=page["title"] or name, company=page["company"] or name, url=page["url"] or "")
            (job,) = store_postings(sample, [posting])
            shutil.copyfile(cases / "ads" / f"{name}.html", sample.folder.pages / f"{job.key}.html")
    configure(sample, daily_tokens=10**6)
    report = play(sample)

    assert (outcome(sample)["letter"], report.failed, model.asked("alert")) == (2, False, [])
    assert len(jobs.select(sample.db)) > 100
    assert len(overview(sample).asked) == len(private)
    prompts = "".join(request.prompt for request in model.requests)
    stored = all_bytes(sample.folder.data)
    assert [text for text in PRIVATE if text in prompts or text.encode() in stored] == []
    told = prompts + all_bytes(sample.folder.logs).decode() + report.model_dump_json()
    assert [mail.name for mail in private if read_mail(mail.read_bytes()).subject in told] == []
