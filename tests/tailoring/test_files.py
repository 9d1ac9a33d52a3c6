"""The PDF and the DOCX, read back as a tracking system would."""

import io
import shutil

import docx
import pdfplumber
import pypdfium2
import pytest
import typst
from PIL import Image

from job_radar_crew.actions.cv import cv_status, make_cv, make_dossier, mark_lines
from job_radar_crew.actions.edits import edit_letter
from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.knowledge.cv_text import name_in
from job_radar_crew.models import Ad
from job_radar_crew.onboarding.cv import read_cv
from job_radar_crew.outputs.cv.formats import DOCX_TEMPLATE
from job_radar_crew.outputs.documents import as_body
from job_radar_crew.store import jobs
from support.letters import AD, rewrite_knowledge, stored_job

SHARED = ["json-resume.json", "markdown-cv.md", "open-resume.pdf", "rendercv-moderncv.pdf", "single-column.docx"]
APPLICANTS = [f"found/applicants/{name}/cv.md" for name in ("de-data-lead", "en-teacher", "fr-team-lead")]
GERMAN = "Wir suchen für unser Team in Zürich eine Leitung, die mit uns die Prognosen für das Netz aufbaut."


def pages_of(path):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(path)]


def readings(files):
    with pdfplumber.open(files["pdf"]) as pdf:
        yield " ".join(page.extract_text() for page in pdf.pages)
    yield " ".join(pages_of(files["pdf"]))
    yield " ".join(paragraph.text for paragraph in docx.Document(files["docx"]).paragraphs)


def assert_reads_back(cv, files):
    for reading in readings(files):
        rest = " ".join(reading.split())
        for line in cv.lines:
            assert line in rest
            rest = rest.partition(line)[2]
        assert not rest


@pytest.mark.parametrize("name", [*(f"cvs/{name}" for name in (*SHARED, "table-layout.docx")), *APPLICANTS])
def test_other_peoples_cvs_read_back_whole_and_in_order(radar, cases, name):
    text, ad = read_cv(cases / name), (cases / name).with_name("ad.txt")
    rewrite_knowledge(radar, "cv.md", new=text)
    rewrite_knowledge(radar, "profile.yaml", new=f"name: {name_in(text)}")
    job = stored_job(radar, ad=AD.model_copy(update={"text": ad.read_text("utf-8")}) if ad.exists() else AD)
    cv, status = make_cv(radar, job)
    assert_reads_back(cv, status.files)
    kept = " ".join([cv.page.name, *cv.lines, *(line.text for line in cv.left_out)])
    assert [word for word in text.replace("*", "").split() if word not in kept and word.strip("#-")] in ([], ["CV"])


def test_markup_stays_text_and_no_word_is_broken(radar):
    odd = '#panic("x") $a$ <b1> {{ 7 }} {% x %} R&D @me // CHF 135\'000'
    rewrite_knowledge(radar, "cv.md", new=f"## Skills\n- {odd}\n- " + "scikit-learn CI/CD 15-20 office " * 25)
    cv, status = make_cv(radar, stored_job(radar))
    assert odd in cv.lines
    assert_reads_back(cv, status.files)


def test_the_profile_gives_the_contact_details_that_the_cv_lacks(radar, job):
    assert cv_status(radar, job).cv.page.contact == [*radar.profile.address, radar.profile.phone, radar.profile.email]
    rewrite_knowledge(
        radar, "cv.md", "\n\n## Profile", "\nLindenweg 12, 3007 Bern | 031 555 01 42 | old@example.org\n## Profile"
    )
    cv = cv_status(radar, job).cv
    assert cv.page.contact == ["Lindenweg 12, 3007 Bern | 031 555 01 42 | old@example.org"]
    assert ["old@example.org" in note for note in cv.notes] == [True]


def test_the_docx_has_real_headings_and_lists(radar, job):
    styles = {p.text[:12]: p.style.name for p in docx.Document(cv_status(radar, job).files["docx"]).paragraphs}
    assert [styles[text] for text in ("Experience", "Head of Data", "Built the da")] == [
        "Heading 1",
        "Heading 2",
        "List Bullet",
    ]


@pytest.mark.parametrize(
    ("text", "place", "width", "customary"),
    [(GERMAN, "Zürich", 595, True), (AD.text, "Austin, United States", 612, False)],
)
def test_paper_photo_and_birth_follow_the_market(radar, text, place, width, customary):
    Image.effect_noise((2000, 2600), 40).save(radar.folder.knowledge / "Photo.JPG", "JPEG")
    rewrite_knowledge(radar, "cv.md", "\n\n## Profile", "\nBorn 3 May 1987\n\n## Profile")
    job = stored_job(radar, ad=Ad(state="live", title="Lead", company="Nord", text=text))
    files = make_cv(radar, jobs.update(radar.db, job, location=place))[1].files
    with pdfplumber.open(files["pdf"]) as pdf:
        assert (round(pdf.pages[0].width), len(pdf.pages[0].images)) == (width, customary)
    word = docx.Document(files["docx"])
    assert (round(word.sections[0].page_width.pt), len(word.inline_shapes)) == (width, customary)
    assert ["1987" in reading for reading in readings(files)] == [customary] * 3
    assert files["pdf"].stat().st_size < 300_000


def test_a_sign_that_no_font_has_is_named(radar, job):
    unassigned = "\u0530"
    rewrite_knowledge(radar, "cv.md", "(C1)", f"(C1) ★ {unassigned}")
    assert f"has: {unassigned}." in cv_status(radar, job).cv.notes[-1]


def test_an_unreadable_photo_is_named_and_the_cv_made(radar):
    (radar.folder.knowledge / "photo.png").write_text("no picture")
    cv, _ = make_cv(radar, stored_job(radar, ad=AD.model_copy(update={"text": GERMAN})))
    assert "photo.png cannot be read" in cv.notes[-1]


def test_own_templates_are_used_and_a_broken_one_is_named(radar, job):
    radar.folder.config.mkdir()
    own = radar.folder.config / "cv.typ"
    own.write_text('#import "@local/look:1.0.0": name-line\n#name-line(json(bytes(sys.inputs.data)).name) mine')
    template = docx.Document(DOCX_TEMPLATE)
    template.add_paragraph("also mine")
    template.save(radar.folder.config / "cv.docx")
    *in_pdf, in_word = readings(cv_status(radar, job).files)
    assert in_pdf[1] == "Lena Vogt mine"
    assert in_word.endswith("also mine")
    own.write_text("#nonsense")
    with pytest.raises(UsageError, match=r"cv\.typ cannot be set"):
        make_cv(radar, job)


@pytest.fixture
def attachments(radar):
    home = radar.folder.knowledge / "attachments"
    home.mkdir()
    for name in ("10 Diplom.PDF", "2 Zeugnis.pdf"):
        (home / name).write_bytes(typst.compile(name.encode()))
    (home / ".DS_Store").write_text("litter")
    return home


def test_the_dossier_is_letter_cv_and_attachments_in_order(radar, job, attachments):
    Image.new("RGBA", (3000, 2000)).save(attachments / "3 scan.png")
    dossier = make_dossier(radar, job)
    letter, *cv, reference, scan, diploma = pages_of(dossier)
    assert "12 hydro plants" in letter
    assert cv == pages_of(cv_status(radar, job).files["pdf"])
    assert (reference, scan, diploma) == ("2 Zeugnis.pdf", "", "10 Diplom.PDF")
    assert pypdfium2.PdfDocument(dossier).get_page_size(len(cv) + 2)[0] == pytest.approx(842, abs=2)
    assert not cv_status(radar, job).dossier_warning


def test_a_large_dossier_is_made_with_a_warning(radar, job, attachments):
    scan = io.BytesIO()
    Image.effect_noise((2300, 2300), 99).save(scan, "PDF", quality=100)
    (attachments / "scan.pdf").write_bytes(scan.getvalue())
    assert "largest part is scan.pdf" in cv_status(radar, job).dossier_warning
    assert make_dossier(radar, job).stat().st_size > 5_000_000


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.pdf", b"%PDF-1.4 cut", "damaged"), ("a.jpg", b"", "damaged"), ("a.docx", b"PK", "no PDF, JPEG or PNG")],
)
def test_an_unreadable_attachment_is_named_and_costs_only_the_dossier(radar, job, attachments, name, content, cause):
    earlier = make_dossier(radar, job)
    (attachments / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        make_dossier(radar, job)
    status = cv_status(radar, job)
    assert (status.cv_ready, status.dossier_ready, earlier.exists()) == (True, False, False)


def test_a_dossier_follows_letter_and_cv_until_it_is_sent(radar, job, attachments):
    make_dossier(radar, job)
    mark_lines(radar, job, {"allotment garden": "drop"})
    assert "allotment" not in " ".join(pages_of(make_dossier(radar, job)))
    edit_letter(radar, job.key, as_body(jobs.steps(radar.db, job).letter).replace("in person", "over coffee"))
    job = give_verdict(radar, job.key, "applied")
    sent = make_dossier(radar, job).read_bytes()
    assert "over coffee" in pages_of(sent)[0]
    shutil.rmtree(attachments)
    assert make_dossier(radar, job).read_bytes() == sent


def test_a_job_without_a_ready_letter_has_no_dossier(radar):
    with pytest.raises(UsageError, match="none that is ready"):
        make_dossier(radar, stored_job(radar))
