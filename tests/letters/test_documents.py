import shutil
import subprocess
from datetime import date
from io import BytesIO

import docx
import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters.edits import with_text
from job_radar_crew.models import Finding, Job, Letter, Sentence
from job_radar_crew.outputs.documents import as_body, as_docx, as_markdown, as_pdf, as_text
from job_radar_crew.outputs.documents.page import file_name, paragraphs_of

AWKWARD = "R&D <x> Müller #set *b* $1 {{ a }}"
COMPANY = "Internationale Gesellschaft für Forschung und Entwicklung, Müller & Söhne Beteiligungs-GmbH & Co. KG"
PARAGRAPH = " ".join(["Gemeinsam mit der Leitung haben wir die Schichtplanung verlässlich aufgestellt."] * 9)


def letter_of(*texts, market="de-DE", **more):
    return Letter(
        market=market,
        dated=date(2027, 1, 4),
        recipient=[COMPANY, "Frau Dr. Anna Meier", "Köln"],
        subject="Bewerbung als Leiterin",
        salutation="Sehr geehrte Frau Dr. Meier,",
        paragraphs=[[Sentence(text=text)] for text in texts],
        closing="Mit freundlichen Grüßen",
        **more,
    )


def pages(pdf):
    with pdfplumber.open(BytesIO(pdf)) as document:
        return [(round(page.width), page.extract_text()) for page in document.pages]


def all_texts(letter, radar):
    word = docx.Document(BytesIO(as_docx(letter, radar.profile, radar.folder)))
    return [
        pages(as_pdf(letter, radar.profile, radar.folder))[0][1],
        "\n".join(paragraph.text for paragraph in [*word.paragraphs, *word.sections[0].footer.paragraphs]),
        as_text(letter, radar.profile),
        as_markdown(letter, radar.profile).replace("\\", ""),
    ]


@pytest.mark.parametrize("market", conventions().markets)
def test_450_words_fit_one_pdf_page(radar, market):
    [(width, text)] = pages(as_pdf(letter_of(*[PARAGRAPH] * 5, market=market), radar.profile, radar.folder))
    assert width == (612 if market == "en-US" else 595)
    assert text.startswith("Lena Vogt\nLindenweg 12") and text.endswith("Grüßen\nLena Vogt")


@pytest.mark.skipif(not shutil.which("libreoffice"), reason="LibreOffice lays out the DOCX, and is not installed")
def test_450_words_fit_one_docx_page(radar, tmp_path):
    names = ["de-DE", "fr", "en-US"]
    for market in names:
        letter = letter_of(*[PARAGRAPH] * 5, market=market)
        (tmp_path / f"{market}.docx").write_bytes(as_docx(letter, radar.profile, radar.folder))
    office = ["libreoffice", f"-env:UserInstallation={(tmp_path / 'office').as_uri()}", "--headless"]
    subprocess.run([*office, "--convert-to", "pdf", *(f"{name}.docx" for name in names)], check=True, timeout=120)
    assert [len(pages((tmp_path / f"{name}.pdf").read_bytes())) for name in names] == [1, 1, 1]


def test_a_letter_too_long_for_one_page_loses_nothing(radar):
    texts = [text for _, text in pages(as_pdf(letter_of(*[PARAGRAPH] * 12), radar.profile, radar.folder))]
    assert len(texts) > 1
    assert " ".join(texts).count("Gemeinsam") == 12 * 9


def test_text_stays_text_in_every_format(radar):
    assert all(AWKWARD in text and "DRAFT" not in text for text in all_texts(letter_of(AWKWARD), radar))


def test_every_format_says_that_it_is_a_draft_or_recorded(radar):
    letter = letter_of("Text.", recorded=True, findings=[Finding(kind="fact", quote="Text.", reason="Untrue.")])
    assert all("DRAFT" in text and "recorded" in text for text in all_texts(letter, radar))


def test_a_bare_profile_and_no_recipient_still_render(radar):
    letter = letter_of("Text.").model_copy(update={"recipient": []})
    assert "Text." in pages(as_pdf(letter, Profile(name="Kim"), radar.folder))[0][1]


def own_template(radar, text):
    radar.folder.config.mkdir()
    template = docx.Document()
    template.add_paragraph(text)
    template.save(radar.folder.config / "letter.docx")


def test_the_users_template_is_used(radar):
    own_template(radar, "Mine: {{ subject }} {{ paragraphs[0] }}")
    word = docx.Document(BytesIO(as_docx(letter_of("R&D <x>"), radar.profile, radar.folder)))
    assert word.paragraphs[0].text == "Mine: Bewerbung als Leiterin R&D <x>"


@pytest.mark.parametrize("text", ["{{ subjct }}", "{% for %}", None])
def test_a_broken_template_is_named(radar, text):
    own_template(radar, text or "")
    if text is None:
        (radar.folder.config / "letter.docx").write_text("no Word file")
    (radar.folder.config / "letter.typ").write_text("#nonsense(")
    for render in (as_docx, as_pdf):
        with pytest.raises(UsageError, match=r"config.letter\."):
            render(letter_of("Text."), radar.profile, radar.folder)


@pytest.mark.parametrize(
    ("company", "expected"),
    [
        ("Müller & Söhne S.à r.l.", "Anschreiben_Zoe-Gross_Mueller-Soehne-S-a-r-l.pdf"),
        ("../../etc", "Anschreiben_Zoe-Gross_etc.pdf"),
        ("株式会社", "Anschreiben_Zoe-Gross.pdf"),
        (COMPANY, "Anschreiben_Zoe-Gross_Internationale-Gesellschaft.pdf"),
    ],
)
def test_the_file_name_is_fit_to_upload(company, expected):
    job = Job(id=1, key="a", title="Lead", company=company, first_seen=date(2027, 1, 4))
    assert file_name(letter_of("Text."), Profile(name="Zoë Groß"), job, ".pdf") == expected


WORDS = ["R&D", "<x>", "*", "a_b", "_", "#", "-", "Müller", "1.", "C++", "\\", "[so]", "gut.", "Dann", ">", "2027"]


@given(
    st.lists(
        st.lists(st.sampled_from(WORDS), max_size=8).map(lambda w: " ".join([*w, "Ende."])), min_size=1, max_size=5
    )
)
def test_markdown_and_body_read_back_as_the_same_letter(texts):
    letter, profile = letter_of(*texts), Profile(name="Kim Berg", address=["Weg 1", "3007 Bern"])
    for text in (as_markdown(letter, profile), as_body(letter)):
        read = with_text(letter, text, {})
        assert paragraphs_of(read) == texts
        assert as_markdown(read, profile) == as_markdown(letter, profile)
