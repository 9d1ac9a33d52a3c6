import json
import re
import zipfile

import docx
import pytest
import typst
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from job_radar_crew.errors import InputError
from job_radar_crew.knowledge.cv_text import contact_in
from job_radar_crew.language.tables import translated
from job_radar_crew.main import main
from job_radar_crew.onboarding.cv import import_cv, read_cv

LONG = (
    "Led 24 nurses on the ward for Internal Medicine and was responsible for Rosters, Budgets and the Training of "
    "Students from Leeds, York and Hull, which cut the use of agency staff by 31% within two years"
)


@pytest.fixture
def pdf(tmp_path):
    def lines(source):
        (tmp_path / "cv.pdf").write_bytes(typst.compile(source.encode()))
        text, doubts = import_cv(tmp_path / "cv.pdf")
        assert doubts == []
        return [line for line in text.splitlines() if line]

    return lines


@pytest.mark.parametrize("style", ["", "#set par(justify: true)", "#set page(width: 9cm)\n#set par(justify: true)"])
def test_wrapped_lines_are_whole_again(pdf, style):
    lines = pdf(f"{style}\n#text(20pt)[Ada Okoro]\n== Profile\n{LONG}.\n== Experience\n- {LONG}\n- Taught first aid")
    assert lines == ["# Ada Okoro", "## Profile", f"{LONG}.", "## Experience", f"- {LONG}", "- Taught first aid"]


def test_a_sidebar_is_read_after_the_main_column_across_pages(pdf):
    jobs = [f"- Job {number}: {LONG}" for number in range(6)]
    lines = pdf(
        '#set page(height: 9cm, numbering: "1 / 1")\n#grid(columns: (1fr, 2fr), gutter: 1cm,'
        "[== Skills\nTriage \\\nWound care\n== Languages\nIgbo],"
        "[#text(20pt)[Ada Okoro]\n== Experience\n" + "\n".join(jobs) + "])"
    )
    assert lines == ["# Ada Okoro", "## Experience", *jobs, "## Skills", "Triage", "Wound care", "## Languages", "Igbo"]


SIDEBAR = ["Seeweg 101", "8002 Zürich", "ada@example.org"]
WITH_SIDEBAR = ["# Ada Okoro", *SIDEBAR, "## Experience", f"- {LONG}", "## Skills", "Triage"]


def test_contact_details_that_open_a_sidebar_go_to_the_top(pdf):
    details = " \\ ".join(SIDEBAR).replace("@", "\\@")
    main = f"#text(20pt)[Ada Okoro]\n== Experience\n- {LONG}"
    assert pdf(f"#grid(columns: (1fr, 2fr), gutter: 1cm, [{details}\n== Skills\nTriage], [{main}])") == WITH_SIDEBAR


def test_contact_details_that_open_a_sidebar_in_word_go_to_the_top(tmp_path):
    document = docx.Document()
    sidebar, main = document.add_table(1, 2).rows[0].cells
    sidebar.text = "\n".join([*SIDEBAR, "Skills", "Triage"])
    for text, style in (("Ada Okoro", "Title"), ("Experience", "Heading 1"), (LONG, "List Bullet")):
        main.add_paragraph(text, style)
    document.save(tmp_path / "cv.docx")
    assert list(filter(None, read_cv(tmp_path / "cv.docx").splitlines())) == WITH_SIDEBAR


@pytest.mark.parametrize("dates", ["3cm", "1fr"])
def test_a_table_of_dates_right_above_two_lists(pdf, dates):
    lines = pdf(
        f"== Profile\n{LONG}\n== Education\n"
        f"#grid(columns: ({dates}, 1fr), row-gutter: 8pt, [2012], [MSc Nursing and Health Science, University of Hull],"
        "[2008], [BA Economics and Management, University of York])\n#set list(indent: 1cm)\n"
        "#grid(columns: (1fr, 1fr), [== Skills\n- Triage\n- SAP], [== Languages\n- Igbo\n- French])"
    )
    assert [line[:10] for line in lines[3:]] == [
        "2012 · MSc", "2008 · BA ", "## Skills", "- Triage", "- SAP", "## Languag", "- Igbo", "- French"
    ]  # fmt: skip


def test_the_wide_spaces_of_a_justified_line_are_no_cells(pdf):
    start, end = "Fachliche und personelle Führung von 18", "Mitarbeitenden im Schichtbetrieb"
    assert pdf(f"- {start} #linebreak(justify: true) {end}") == [f"- {start} {end}"]


def test_a_column_of_dates_stays_with_its_entries(pdf):
    lines = pdf(
        "== Berufserfahrung\n#grid(columns: (1.9cm, 1fr), gutter: 0.6cm,"
        f"[03/2019 -- heute], [{LONG}], [2012], [Pflegerin, Spital Thun])"
    )
    assert lines == ["## Berufserfahrung", f"03/2019 – heute · {LONG}", "2012 · Pflegerin, Spital Thun"]


def test_dates_stay_with_their_entries_above_sections_of_short_lines(pdf):
    entry = "[{0}], [Pflegerin \\ Spital Thun \\ Leitung der Station \\ Ausbildung der Lernenden],"
    lines = pdf(
        "== Berufserfahrung\n#grid(columns: (4cm, 1fr), gutter: 0.6cm,"
        + "".join(entry.format(year) for year in (2021, 2016, 2012))
        + ")\n== Sprachen\n"
        + "\n\n".join(["Deutsch", "Englisch", "Igbo", "Spanisch", "Tamil"] * 2)
    )
    assert [line for line in lines if "Pflegerin" in line] == [f"{year} · Pflegerin" for year in (2021, 2016, 2012)]


def test_columns_with_unusual_headings_and_level_lines(pdf):
    lines = pdf(
        "#text(20pt)[Ada Okoro]\n#grid(columns: (2fr, 1fr), gutter: 1cm,"
        f"[== Dove ho lavorato\n- {LONG}\n== Studi\nInfermiera], [== Strumenti\nTriage \\ Excel \\ SAP])"
    )
    assert lines[1:6] == ["## Dove ho lavorato", f"- {LONG}", "## Studi", "Infermiera", "## Strumenti"]


def test_contact_details_beside_the_name_and_a_label_that_wraps(pdf):
    lines = pdf(
        "#grid(columns: (1fr, auto), [#text(20pt)[Ada Okoro] \\ Nurse], align(right)[Seeweg 101 \\ 8002 Zürich])\n"
        f"== Profile\n#grid(columns: (1.8cm, 1fr), gutter: 0.6cm, [Proudest moment], [{LONG}])"
    )
    assert lines == ["# Ada Okoro", "Nurse", "Seeweg 101", "8002 Zürich", "## Profile", f"Proudest moment · {LONG}"]


def test_two_columns_in_the_middle_of_a_page(pdf):
    lines = pdf(
        f"== Experience\n- {LONG}\nNurse #h(1fr) 2015\n"
        f"#grid(columns: (1fr, 1fr), [== Skills\n- Triage], [== Languages\n- Igbo])\n== Awaydays\n{LONG}"
    )
    assert lines[2:] == ["Nurse · 2015", "## Skills", "- Triage", "## Languages", "- Igbo", "## Awaydays", LONG]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [("manage-\\ ment", "management"), ("cross-\\ functional", "cross-functional"), ("SAP-\\ Team", "SAP-Team"),
     ("Personal-\\ und Budget", "Personal- und Budget")],
)  # fmt: skip
def test_a_hyphen_at_a_lines_end(pdf, broken, whole):
    assert pdf(f"- Carried for many years the whole responsibility for {broken}")[0].endswith(f"for {whole}")


def test_a_centred_sidebar_is_read_after_the_main_column(pdf):
    lines = pdf(
        f"#grid(columns: (2fr, 1fr), gutter: 1cm, [#text(22pt)[Ada Okoro]\n== Experience\n- {LONG}\n- First aid],"
        "align(center)[== Skills\nTriage \\ Wound care and dressing \\ Rostering \\ SAP])"
    )
    assert lines[2:] == [
        f"- {LONG}", "- First aid", "## Skills", "Triage", "Wound care and dressing", "Rostering", "SAP"
    ]  # fmt: skip


def test_labels_stay_beside_their_values(pdf):
    lines = pdf(
        "#let r(a, b) = (align(right, a), b)\n#let big(a) = text(13pt, weight: 700, a)\n"
        "#grid(columns: (5cm, 1fr), column-gutter: 0.4cm, row-gutter: 6pt, ..r(big[Informations personnelles])[],"
        "..r[Nom][#big[Roux]], ..r[Prénom][Chloé], ..r(big[Formation])[], ..r[Dates][2013 – 2016],"
        "..r[Diplôme obtenu][#big[Licence]], ..r[Établissement fréquenté][Université de Lyon])"
    )
    assert [line.strip("*") for line in lines] == [
        "## Informations personnelles", "Nom · Roux", "Prénom · Chloé", "## Formation", "Dates · 2013 – 2016",
        "Diplôme obtenu · Licence", "Établissement fréquenté · Université de Lyon",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("months", "period"), [("[mars], [], [juin]", "mars 2021 – juin 2026"), ("[04], [], [02]", "04/2021 – 02/2026")]
)
def test_months_in_small_type_join_their_years(pdf, months, period):
    dates = f"grid(columns: 3, gutter: 3pt, ..({months}).map(text.with(6pt)), [2021], [–], [2026])"
    assert pdf(
        f"#grid(columns: (3cm, 1fr), align: bottom, {dates}, [Achats internationaux et logistique, Lanterne SA])"
    ) == [f"{period} · Achats internationaux et logistique, Lanterne SA"]


@pytest.mark.parametrize("gaps", ["0.1em", "0.14em", "0.13em, 0.17em"])
def test_a_tight_line_keeps_its_words_apart(pdf, gaps):
    line = "Aufbau der Plattform für 15 Teams mit Ansible und GitLab"
    spaced = f'for (n, word) in "{line}".split(" ").enumerate() {{ word + h(gaps.at(calc.rem(n, gaps.len()))) }}'
    assert pdf(f"#let gaps = ({gaps},)\n- #{spaced}\n- #text(tracking: 0.08em)[Gesperrt bleibt es auch]") == [
        f"- {line}",
        "- Gesperrt bleibt es auch",
    ]


def test_only_a_drawn_dot_with_room_of_its_own_is_a_bullet(pdf):
    lines = pdf(
        "#let o = box(baseline: -2pt, circle(radius: 1.3pt, fill: black))\n== Skills\n"
        "Python #h(3pt) #o #h(3pt) Structured Query Language\n\nGerman #h(1cm) #o #o #o #h(4pt) fluent\n\n"
        "#o #h(2pt) First aid"
    )
    assert lines[1:] == ["Python • Structured Query Language", "German · fluent", "- First aid"]


def test_a_spaced_name_on_two_lines_and_points_below_a_point(pdf):
    lines = pdf(f"#text(24pt, tracking: 6pt)[JO \\ MARCHAND]\n== Experience\n- {LONG}\n  - By night\n- By day")
    assert lines == ["# JO MARCHAND", "## Experience", f"- {LONG}", "  - By night", "- By day"]


@pytest.mark.parametrize(
    ("name", "lines", "applicant"),
    [
        ("soft-hyphen.pdf", ["Mar. 2021 - Jun. 2026", "cross-cluster", "15-20 teams"], "Robin Calder"),
        ("label-column.pdf", ["Dates · 2013 – 2016", "Position held · Analyst", "tongue · English"], "Robin Calder"),
        ("two-line-dates.pdf", ["März 2021 – Juni 2026 · Talwerk", "Juni 2006 · Sekundarschule"], "Kim Aebi"),
        ("tight-spaces.pdf", ["easy to run with tools like Ansible and Terraform."], "Robin Calder"),
        ("drawn-dots.pdf", ["January 2021 to Present", "AWS Certified Developer"], "Robin Calder"),
        ("spaced-name.pdf", ["# KIM AEBI"], "Kim Aebi"),
        ("one-word-name.md", [], "Robin"),
    ],
)
def test_layouts_that_were_misread(cases, name, lines, applicant):
    cv, doubts = import_cv(cases / "found" / "cvs" / name)
    assert ([line for line in lines if line not in cv], contact_in(cv)["name"], doubts) == ([], applicant, [])


@pytest.mark.parametrize(
    ("source", "doubt"),
    [
        (
            LONG.replace("ti", "5") + " in informa5on and educa5on, with a rota5on of the sta5ons",
            "“5” seems to stand for",
        ),
        (
            "Leitung der Qbteilung, Qufbau der Qusbildung und Planung der Dienste im Spital",
            "“Q” seems to stand for “A”",
        ),
        ("".join(chr(ord(c) + 1) if c.isalpha() and c != "z" else c for c in LONG), "Hardly a word"),
        (f"{LONG}\n\n2019 – 2026\n\n2012 – 2019\n\nseit Mai 2008", "Dates stand apart"),
        (f"{LONG}\n\nSetupahybridplatformwithAnsibleandTerraform", "run together"),
        (
            "#grid(columns: (1fr, 1fr), [Ward manager, St Luke \\ Ran the night service \\ Taught first aid"
            "\\ Chaired the ethics group \\ Audited the medicine stock], [Triage nursing \\ Wound dressing \\ "
            "Rostering by hand \\ Palliative care at home \\ Spreadsheets])",
            "Two columns seem to be mixed",
        ),
    ],
)
def test_init_says_when_the_text_looks_damaged(tmp_path, capsys, source, doubt):
    (tmp_path / "cv.pdf").write_bytes(typst.compile(source.encode()))
    assert main(["init", "radar", "--cv", "cv.pdf", "--no-input", "--name", "Ada Okoro"]) == 0
    assert doubt in capsys.readouterr().out.partition("looks damaged")[2]


def test_a_garbled_font_is_doubted_and_another_language_is_not(cases, pdf):
    assert "“Tatabase”" in import_cv(cases / "found" / "cvs" / "garbled-font.pdf").doubts[0]
    assert pdf(
        "Responsabile della gestione degli acquisti presso ospedale cantonale, coordinamento del personale "
        "infermieristico, pianificazione dei turni, formazione degli studenti, controllo della qualità"
    )


def test_the_second_reading_shows_what_the_first_has_lost():
    from job_radar_crew.onboarding.cv.damage import doubts_about_pdf

    lost, invented = doubts_about_pdf("Ran storage for 1520 teams", "Ran storage for 15-20 teams in Glasgow", [])
    assert "“Glasgow”" in lost
    assert "“1520”" in invented


def test_a_converters_backslashes_go(tmp_path):
    (tmp_path / "cv.md").write_text("# Ada Okoro\nada\\_o\\@example.org\\\nSaved \\$40,000 in C:\\Users with C\\#")
    cv = read_cv(tmp_path / "cv.md")
    assert cv == "# Ada Okoro\nada_o@example.org\nSaved $40,000 in C:\\Users with C#\n"
    assert contact_in(cv)["email"] == "ada_o@example.org"


def test_dates_in_a_text_box_come_before_their_job(tmp_path):
    document = docx.Document()
    for job, dates in (("Stationsleitung, Spital Thun", ["seit März 2019"]), ("Pfleger, Bern", ["01/2012 –", "2019"])):
        box = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in dates)
        anchor = f"<w:r {nsdecls('w')}><w:pict><w:txbxContent>{box}</w:txbxContent></w:pict></w:r>"
        document.add_paragraph(job)._p.append(parse_xml(anchor))
    document.add_paragraph("Führung von 24 Personen", "List Bullet")
    document.add_paragraph("davon 4 Lernende", "List Bullet 2")
    document.save(tmp_path / "cv.docx")
    assert read_cv(tmp_path / "cv.docx").splitlines() == [
        "seit März 2019 · Stationsleitung, Spital Thun",
        "01/2012 – 2019 · Pfleger, Bern",
        "- Führung von 24 Personen",
        "  - davon 4 Lernende",
    ]


def test_word_tables_headers_and_text_boxes(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "joerg@example.de"
    document.sections[0].footer.paragraphs[0].text = "Seite 1 von 2"
    document.add_heading("Jörg Weiß", 0)
    document.add_heading("Berufserfahrung", 1)
    period, entry = document.add_table(1, 2).rows[0].cells
    period.text, entry.text = "2019 – 2026", "Stationsleitung"
    entry.add_paragraph("Führung von 24 Personen", "List Bullet")
    box = "<w:txbxContent><w:p><w:r><w:t>Führerschein B</w:t></w:r></w:p></w:txbxContent>"
    document.add_paragraph()._p.append(
        parse_xml(
            '<w:r xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
            'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"><mc:AlternateContent>'
            f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>"
        )
    )
    document.save(tmp_path / "cv.docx")
    assert read_cv(tmp_path / "cv.docx") == (
        "# Jörg Weiß\njoerg@example.de\n\n## Berufserfahrung\n2019 – 2026 · Stationsleitung\n"
        "- Führung von 24 Personen\n\nFührerschein B\n"
    )


def test_json_resume_keeps_sections_that_the_schema_does_not_know(tmp_path):
    resume = {
        "basics": {"name": "Ada Okoro", "image": "a.png"},
        "work": [{"name": "St Luke", "position": "Nurse", "startDate": "2019-03", "highlights": ["Led 24"]}],
        "awards": [],
        "licences": ["Driving"],
    }
    (tmp_path / "cv.json").write_text(json.dumps(resume), "utf-16")
    assert read_cv(tmp_path / "cv.json") == (
        "# Ada Okoro\n\n## Experience\n\n**Nurse, St Luke** (2019-03 – present)\n- Led 24\n\n## Licences\n- Driving\n"
    )


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cv.pdf", lambda: typst.compile(b"#rect(width: 5cm, height: 9cm, fill: gray) Scanner 3000"), "a scan"),
        ("cv.pdf", lambda: typst.compile(b"#for _ in range(31) [a #pagebreak()]"), "more than 30 pages"),
        ("cv.pdf", lambda: typst.compile(LONG.encode())[:900], "damaged or has a password"),
        ("cv.pdf", lambda: bytes(10 * 1024 * 1024 + 1), "limit of 10 MB"),
        ("cv.docx", lambda: b"\xd0\xcf\x11\xe0", "cannot be read as a Word document"),
        ("cv.doc", lambda: b"\xd0\xcf\x11\xe0", "Save the CV as PDF, DOCX"),
        ("cv.json", lambda: b'{"basics": ', "not valid JSON"),
        ("cv.json", lambda: b"[1]", "not a JSON Resume"),
        ("cv.json", lambda: b'{"basics": {}}', "is empty"),
        ("cv.md", lambda: b" \n", "is empty"),
    ],
)
def test_a_cv_that_cannot_be_read_is_refused_with_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content())
    with pytest.raises(InputError, match=message):
        read_cv(tmp_path / name)


def test_a_compression_bomb_is_not_unpacked(tmp_path):
    docx.Document().save(tmp_path / "cv.docx")
    with zipfile.ZipFile(tmp_path / "cv.docx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/more.xml", bytes(6_000_000))
    with pytest.raises(InputError, match="too large when unpacked"):
        read_cv(tmp_path / "cv.docx")


@pytest.mark.parametrize(
    ("cv", "found"),
    [
        (
            "# Lebenslauf\nName: Jörg von Arx\nGeboren: 03.04.1985\nAm Markt 4a, 3600 Thun | 0041 33 555 01 23",
            {
                "name": "Jörg von Arx",
                "address": "Am Markt 4a; 3600 Thun",
                "phone": "0041 33 555 01 23",
                "country": "CH",
            },
        ),
        (
            "# ZOË O'NEIL, RN\n[site](https://zoe.example) · linkedin.com/in/zoe\n## Experience\n01/2016 - 03/2020\n"
            "## References\nboss@example.org, +44 20 7946 0000",
            {"name": "Zoë O'Neil", "website": "https://zoe.example"},
        ),
        (
            "CV – Chloé Roux\n## Profil\nAchats\n## Coordonnées\n12, rue Neuve\n69003 Lyon\nc@example.fr",
            {"name": "Chloé Roux", "address": "12, rue Neuve; 69003 Lyon", "email": "c@example.fr"},
        ),
        ("# Björk\nSenior Designer\nNew York", {"name": "Björk"}),
        (
            "Data Analyst\nUnited States\nTariq Aziz\ntaziz@example.org",
            {"name": "Tariq Aziz", "email": "taziz@example.org"},
        ),
        ("## État civil\nNom : ROUX\nPrénom : Chloé", {"name": "Chloé Roux"}),
    ],
)
def test_only_the_applicants_own_details_are_proposed(cv, found):
    assert contact_in(cv) == found


@pytest.mark.parametrize(
    ("name", "sections"),
    [
        ("json-resume.json", 11),
        ("markdown-cv.md", 5),
        ("open-resume.pdf", 4),
        ("rendercv-moderncv.pdf", 9),
        ("single-column.docx", 3),
        ("table-layout.docx", 2),
    ],
)
def test_other_peoples_cvs_lose_no_section_and_no_word(cases, name, sections):
    path = cases / "cvs" / name
    cv, doubts = import_cv(path)
    assert doubts == []
    assert len(re.findall(r"(?m)^## ", cv)) == sections
    assert {"name", "email"} <= set(contact_in(cv))
    assert [word for word in re.findall(r"[A-Za-z]{4,}", raw_text(path)) if word not in cv] == []


def raw_text(path):
    """The file's words, by another route than the importer's."""
    if path.suffix == ".pdf":
        import pypdfium2

        return " ".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(path))
    if path.suffix == ".docx":
        return re.sub("<[^>]+>", " ", zipfile.ZipFile(path).read("word/document.xml").decode())
    if path.suffix == ".json":
        content = {key: value for key, value in json.loads(path.read_bytes()).items() if key not in ("$schema", "meta")}
        return re.sub(r'"\w+":', "", json.dumps(content, ensure_ascii=False))
    return path.read_text()


def test_an_empty_json_resume_is_refused_in_the_users_language(tmp_path):
    (path := tmp_path / "cv.json").write_text('{"basics": {}}')
    with pytest.raises(InputError) as refusal:
        read_cv(path)
    assert translated(refusal.value, "de").endswith("ist leer.")
