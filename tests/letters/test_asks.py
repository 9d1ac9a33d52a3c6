"""What the ad asks of a letter, what it needs of the applicant, and the signature."""

import json
from io import BytesIO

import docx
import pdfplumber
import pytest
from PIL import Image, ImageDraw

from job_radar_crew.actions.letters import answer, open_questions, undo_answer
from job_radar_crew.errors import UsageError
from job_radar_crew.guardrails.letter import blocking, check_letter
from job_radar_crew.letters.checking import context_of
from job_radar_crew.letters.compose import compose
from job_radar_crew.letters.finishing import finish, render_documents
from job_radar_crew.main import main
from job_radar_crew.models import Ask, Contact, Finding, Match, Requirement, Research, SourcedLine
from job_radar_crew.outputs.documents import as_docx, as_pdf
from job_radar_crew.store import jobs, letters
from support.letters import composed, paragraphs, stored_job

CONTACT = Contact(name="Anna Roth", source=SourcedLine(text="Ask Ms Anna Roth."))
NEEDS = [
    Requirement(text="Experience with Kafka", ad_line="A1", evidence={}),
    Requirement(text="Leads teams", ad_line="A2", evidence={"C8": "Built the team from 2 to 9 people."}),
    Requirement(text="Knows Python", ad_line="A3", evidence={"C39": "Python, SQL, R, Spark"}),
]


def asked_for(radar, body=None, max_words=None, **asks):
    job = stored_job(radar)
    listed = [Ask(kind=kind, ad_line="A1", text=f"About {kind}.", value=value) for kind, value in asks.items()]
    jobs.save_step(radar.db, job, "research", Research(asks=listed, max_words=max_words))
    letter = compose(body or paragraphs(radar), context_of(radar, job), CONTACT)
    return job, letter, blocking(check_letter(letter, context_of(radar, job)))


@pytest.mark.parametrize(
    ("address", "lines"),
    [
        ("Nordlicht Energie AG, Ms Roth, Seeweg 3, 3000 Bern", ["Seeweg 3", "3000 Bern"]),
        ("Personalabteilung, Postfach 12, 8001 Zürich.", ["Personalabteilung", "Postfach 12", "8001 Zürich"]),
        ("12, rue du Lac, 1003 Lausanne", ["12, rue du Lac", "1003 Lausanne"]),
        ("200 High Street, Columbus, OH 43215", ["200 High Street", "Columbus, OH 43215"]),
        ("jobs2027@nordlicht.example", ["Bern"]),
    ],
)
def test_the_postal_address_goes_into_the_head(radar, address, lines):
    assert asked_for(radar, address=address)[1].recipient == ["Nordlicht Energie AG", "Ms Anna Roth", *lines]


@pytest.mark.parametrize(
    ("given", "shown"), [("HD-27/4", "ref. HD-27/4"), ("Job ID: 77", "Job ID: 77"), ("REF-9", "ref. REF-9")]
)
def test_the_reference_goes_into_the_subject(radar, given, shown):
    assert asked_for(radar, reference=given)[1].subject.endswith(f"Head of Data, {shown}")


def test_an_ads_limit_refuses_our_usual_length(radar):
    [fault] = asked_for(radar, max_words=150)[2]
    assert "at most 150" in fault.reason


def test_under_an_ads_limit_a_short_letter_passes(radar):
    assert asked_for(radar, paragraphs(radar)[2:], max_words=150)[2] == []


def test_show_has_the_checklist(radar, capsys):
    job, letter, _ = asked_for(
        radar, None, 400, reference="HD-27", length="400", documents="", address="Seeweg 3, 3000 Bern"
    )
    finish(radar, job, letter.model_copy(update={"subject": "Application"}), [])
    assert main(["show", job.key, "--json"]) == 0
    states = {item["kind"]: item["state"] for item in json.loads(capsys.readouterr().out)["checklist"]}
    asked = {"reference": "open", "length": "done", "documents": "open", "address": "done"}  # nothing is attached
    assert states == {"letter": "done", "cv": "done", **asked}
    assert main(["show", job.key]) == 0
    assert "Add HD-27 to the subject" in capsys.readouterr().out


def with_needs(radar, key="a1"):
    job = stored_job(radar, key)
    jobs.save_step(radar.db, job, "match", Match(score=8, criteria={}, requirements=NEEDS, risks=[], reason=""))
    return finish(radar, job, composed(radar, job, paragraphs(radar)), [])


def needs_asked(radar, job):
    return [(one.number, one.kind, one.quote) for one in open_questions(radar, job, needs=True)]


def test_gaps_and_thin_evidence_are_asked_about_and_hold_up_nothing(radar):
    job = with_needs(radar)
    assert job.status == "letter"
    assert needs_asked(radar, job) == [(1, "gap", "Experience with Kafka"), (2, "story", "Knows Python")]
    assert main(["answer", job.key, "--yes"]) == 2


@pytest.mark.parametrize(
    ("how", "facts"),
    [
        (["1", "--no"], ["I do not have what an ad asked for: Experience with Kafka"]),
        (["1", "--yes"], ["I have what an ad asked for: Experience with Kafka"]),
        (["1", "--tell", "I ran Kafka at Aarewerk."], ["I ran Kafka at Aarewerk."]),
        (["1", "--skip"], []),
    ],
)
def test_an_answer_about_a_need_becomes_a_fact_until_it_is_taken_back(radar, how, facts):
    job = with_needs(radar)
    assert main(["answer", job.key, *how]) == 0
    del radar.knowledge
    assert (radar.knowledge.facts, needs_asked(radar, job)) == (facts, [(2, "story", "Knows Python")])
    assert main(["answer", job.key, "--undo"]) == 0
    del radar.knowledge
    assert (radar.knowledge.facts, len(needs_asked(radar, job))) == ([], 2)


def test_a_confirmed_gap_is_not_asked_again_and_is_no_evidence_for_its_opposite(radar):
    job = answer(radar, with_needs(radar).key, 1, False)
    assert needs_asked(radar, with_needs(radar, "b2")) == [(2, "story", "Knows Python")]
    assert asked_for(radar, paragraphs(radar, "I have used Kafka in production [F1]."))[2]
    admitted = composed(radar, job, paragraphs(radar, "I have not worked with Kafka yet [F1]."))
    assert blocking(check_letter(admitted, context_of(radar, job))) == []


def test_taking_back_a_no_also_mends_the_other_letters(radar):
    sentence = "The trading desk used them each morning."
    ready, draft = with_needs(radar), stored_job(radar, "b2")
    finish(radar, draft, composed(radar, draft, paragraphs(radar)), [Finding(kind="fact", quote=sentence, reason="?")])
    before = [jobs.steps(radar.db, job).letter for job in (ready, draft)]
    answer(radar, draft.key, 1, False)
    assert jobs.steps(radar.db, ready).letter.sentences != before[0].sentences
    [given] = letters.answers(radar.db, draft)
    assert undo_answer(radar, given.id).status == "needs_you"
    assert [jobs.steps(radar.db, job).letter.sentences for job in (ready, draft)] == [one.sentences for one in before]
    with pytest.raises(UsageError, match="nothing to take back"):
        undo_answer(radar, given.id)


@pytest.mark.parametrize(("name", "mode"), [("signature.png", "RGBA"), ("Signature.JPG", "RGB")])
def test_a_signature_image_stands_under_the_closing_but_on_no_draft(radar, name, mode):
    job = with_needs(radar)
    render_documents(radar)
    image = Image.new(mode, (3000, 2000), (255, 255, 255, 0)[: len(mode)])
    ImageDraw.Draw(image).line([(500, 900), (2500, 1200)], "navy", 30)
    image.save(radar.folder.knowledge / name)
    assert render_documents(radar) == []
    with pdfplumber.open(next(radar.folder.job(job.key).glob("*.pdf"))) as pdf:
        [page] = pdf.pages
        [signed] = page.images
        assert page.search("faithfully")[0]["bottom"] <= signed["top"] + 1 < page.search("Lena Vogt")[-1]["top"]
    letter = jobs.steps(radar.db, job).letter
    assert len(docx.Document(BytesIO(as_docx(letter, radar.profile, radar.folder))).inline_shapes) == 1
    letter.findings = [Finding(kind="fact", quote="", reason="Untrue.")]
    with pdfplumber.open(BytesIO(as_pdf(letter, radar.profile, radar.folder))) as pdf:
        assert pdf.pages[0].images == []


def test_a_signature_that_is_no_picture_is_named(radar):
    with_needs(radar)
    (radar.folder.knowledge / "signature.png").write_text("Lena")
    assert "signature.png" in render_documents(radar)[0].message
