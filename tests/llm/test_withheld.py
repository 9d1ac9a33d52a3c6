"""No request of a day holds a personal detail, wherever the user wrote it."""

import json

import pytest

from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Posting
from job_radar_crew.store import jobs
from job_radar_crew.tasks.briefs import withholder
from job_radar_crew.tracker.verdicts import mark
from support.days import SAMPLE_OUTCOME, configure, outcome, play

WRITTEN = {
    "cv.md": "\n## Personalien\nGeburtsdatum\n\n17.08.1983\n\nAHV 756.3047.5009.62\n\nLindenweg 12, 3007 Bern\n",
    "facts.md": "- Never give out my NI number QQ 12 34 56 C.\n",
    "context.md": "\nOn me joint au 06 39 98 12 34.\n",
    "criteria.md": "\nPay goes to CH93 0076 2011 6238 5295 7, and I live at Sonnenhof 33.\n",
    "style.md": "\nNever sign with lv.private@example.net or 031 555 01 42.\n",
}
DETAILS = ["17.08.1983", "3047", "Lindenweg", "QQ 12", "39 98", "6238", "Sonnenhof", "lv.private", "555 01", "078-05"]


@pytest.mark.parametrize("process", ["sequential", "hierarchical"])
def test_no_request_of_a_day_holds_a_personal_detail(sample, model, process):
    configure(sample, process=process)
    for name, text in WRITTEN.items():
        with (sample.folder.knowledge / name).open("a", encoding="utf-8") as file:
            file.write(text)
    (turned_down,) = store_postings(sample, [Posting(title="Croupier", company="Zeder AG")])
    mark(sample, turned_down.key, "not_interested", "They wanted my SSN 078-05-1120 up front")
    jobs.update(sample.db, turned_down, status="filtered")

    play(sample)

    assert outcome(sample) == SAMPLE_OUTCOME | {"filtered": 13}
    sent = json.dumps([request.body for request in model.requests], ensure_ascii=False)
    stored = str(sample.db.rows("SELECT prompt FROM call_texts"))
    assert [detail for detail in DETAILS if detail in sent + stored] == []
    stays = ["3007 Bern", "04/2020 – 10/2026", "CHF 1.4 million", "Never give out", "On me joint", "up front"]
    assert [words for words in stays if words not in sent] == []


def test_a_letters_sentence_loses_a_detail_and_an_ad_only_the_applicants_own(radar):
    prompt = (
        '<job key="1">\nA1 Ask Eva Roth, 044 555 09 09. Signed in as {}\n</job>\n'
        '<output task="write" job="1">\n7 Call me on {}. [C2]\n</output>\n<mail>\nSent to {}\n</mail>'
    )
    written = prompt.format("lena.vogt@example.org", "+41 79 555 03 03", "Lena.Vogt@example.org")
    assert withholder(radar.knowledge)(written) == prompt.format(*["[…]"] * 3)


@pytest.mark.parametrize("key", ["070991", "bd3236", "12345a"])
def test_a_jobs_key_is_no_private_number(radar, key):
    prompt = (
        f'<job key="{key}" title="Cook"/>\n<output task="write" job="{key}">\n%s\n</output>\n<due>{key} {key}</due>'
    )
    assert withholder(radar.knowledge)(prompt % "My number is 079 555 01 23.") == prompt % "My number is […]."
