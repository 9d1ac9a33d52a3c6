import re
from datetime import date

import pytest

from job_radar_crew.errors import RadarError, UsageError
from job_radar_crew.knowledge.facts import add_ban, add_fact, read_facts
from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.knowledge.text import read_text

TODAY = date(2027, 1, 4)


@pytest.fixture
def load(radar):
    def load(name, text):
        (radar.folder.knowledge / name).write_text(text, "utf-8")
        return load_knowledge(radar.folder)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["ü", "Jörg", "Genève", "5000 €", "Straße – „neu“", "Zoë\nÄrztin\n"])
def test_even_a_short_file_is_read_right(tmp_path, encoding, text):
    (tmp_path / "file").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("content", [b"PK\x03\x04abc", b"{\\rtf1 text}", b"a\0b\0", b"\xff\xfea"])
def test_what_is_no_text_is_refused(tmp_path, content):
    (tmp_path / "cv.md").write_bytes(content)
    with pytest.raises(RadarError, match=r"cv\.md is (not plain text|cut off)"):
        read_text(tmp_path / "cv.md")


@pytest.mark.parametrize(
    ("lines", "key", "value"),
    [
        ("phone: 0315550142", "phone", "0315550142"),
        ("phone: +41315550142", "phone", "+41315550142"),
        ("phone: “+41 31”", "phone", "+41 31"),
        ("address:\n\t- Am Markt 1\n\t- 01067", "address", ["Am Markt 1", "01067"]),
        ("address: |\n  12, rue Neuve\n  Lyon\n", "address", ["12, rue Neuve", "Lyon"]),
        ("Roles: Nurse, Ward Manager", "roles", ["Nurse", "Ward Manager"]),
        ("places: Austin, TX; remote", "places", ["Austin, TX", "remote"]),
        ("places:", "places", []),
        ("pay: 90000", "pay", "90000"),
        ("Start Date: 2027-03-01", "start_date", "2027-03-01"),
        ("country: NO", "country", "NO"),
        ("country: Österreich", "country", "AT"),
        ("country: uk", "country", "GB"),
        ("language: Français", "language", "fr"),
        ("language: de-CH", "language", "de"),
    ],
)
def test_a_profile_as_people_write_it(load, lines, key, value):
    assert getattr(load("profile.yaml", f"name: A B\n{lines}").profile, key) == value


@pytest.mark.parametrize(
    "feeds",
    [
        "https://a.example/x?q=1,2, b.example",
        "\n  - https://a.example/x?q=1,2\n  - URL: b.example\n    include: data",
    ],
)
def test_a_feed_may_be_a_bare_address(load, feeds):
    profile = load("profile.yaml", f"name: A B\nfeeds: {feeds}").profile
    assert [feed.url for feed in profile.feeds] == ["https://a.example/x?q=1,2", "https://b.example"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("rolse: [Nurse]", "`rolse` is not a key here. Did you mean `roles`?"),
        ("rules:\n  min_scor: 6", "rules: `min_scor` is not a key here. Did you mean `min_score`?"),
        ("min_score: 6", "It belongs indented under `rules:`"),
        ("rules:\n  min_score: 11", "rules, min_score: should be less than or equal to 10"),
        ("rules:\n  max_words: 200", "min_words (250) is above max_words (200)"),
        ("roles: [a]\nRoles: [b]", "line 3: `Roles` is given twice"),
        ("pay: at least: 5", "line 2: mapping values are not allowed"),
        ("roles:\n  - Lead: Data", "roles, entry 1: should be one text"),
        ("feeds:\n  - name: Acme", "feeds, entry 1, url: is missing"),
        ("language: Klingon", "language: should be 'en', 'de' or 'fr'"),
        ("roles: &again [*again]", "line 2"),
    ],
)
def test_a_faulty_profile_is_refused_with_file_and_key(load, lines, message):
    with pytest.raises(UsageError, match=re.escape(message)) as raised:
        load("profile.yaml", f"name: A B\n{lines}")
    assert "profile.yaml" in str(raised.value)


def test_a_profile_without_a_name_takes_the_cvs(load):
    assert load("profile.yaml", "name:\nroles: Nurse").profile.name == "Lena Vogt"


def test_files_are_found_as_windows_names_them(radar):
    expected = load_knowledge(radar.folder)
    for old, new in {
        "cv.md": "CV.md",
        "profile.yaml": "profile.yml",
        "applications.csv": "Applications.csv.txt",
    }.items():
        (radar.folder.knowledge / old).rename(radar.folder.knowledge / new)
    assert load_knowledge(radar.folder) == expected


def test_comments_reach_no_model_and_an_empty_cv_is_refused(load):
    assert load("style.md", "<!-- an\nexample -->\nPlain.").style == "Plain."
    with pytest.raises(UsageError, match="There is no CV"):
        load("cv.md", "<!-- later -->")


@pytest.mark.parametrize(
    ("text", "facts", "bans"),
    [
        ("# Title\nA note.\n## FACTS\n* One\n  more\n\n## never claim:\n• Two", ["One more"], ["Two"]),
        ("**Nie behaupten**\n- Zwei\n\nFakten:\n1. Eins\n2019: Preis", ["Eins", "2019: Preis"], ["Zwei"]),
        ("I drive.\nI cook.", ["I drive.", "I cook."], []),
        ("## Never claim\n### Tools\n- SAP\n<!-- - Java -->", [], ["SAP"]),
    ],
)
def test_facts_as_people_write_them(load, text, facts, bans):
    knowledge = load("facts.md", text)
    assert (knowledge.facts, knowledge.bans) == (facts, bans)


@pytest.mark.parametrize("text", ["## Facts\n- One\n## Leave out\n- SAP", "# Me\n\n## Leave out\n- SAP"])
def test_a_line_under_an_unknown_heading_never_becomes_a_fact(load, text):
    with pytest.raises(UsageError, match="line 4: is this a fact or a ban"):
        load("facts.md", text)


def test_answers_are_added_once_and_the_later_one_stands(radar):
    folder = radar.folder
    (folder.knowledge / "facts.md").unlink()
    add_fact(folder, "I know\n## SAP.", TODAY)
    add_ban(folder, "I have a PhD.", TODAY)
    add_ban(folder, "I sail.", TODAY)
    add_fact(folder, "I sail.", TODAY)
    add_fact(folder, "I sail.", TODAY)
    assert read_facts(folder) == (["I know ## SAP.", "I sail."], ["I have a PhD."])
    assert "- I sail. (added 2027-01-04)" in (folder.knowledge / "facts.md").read_text()


@pytest.mark.parametrize("before", ["I drive.\nI cook.", "# Mine\n- I drive.\n- I cook.\n"])
def test_adding_to_a_file_without_sections_keeps_its_facts(radar, before):
    (radar.folder.knowledge / "facts.md").write_text(before)
    add_ban(radar.folder, "I sail.", TODAY)
    add_fact(radar.folder, "I row.", TODAY)
    assert read_facts(radar.folder) == (["I drive.", "I cook.", "I row."], ["I sail."])


def test_a_file_that_is_a_link_stays_one(radar, tmp_path):
    synced, link = tmp_path / "synced.md", radar.folder.knowledge / "facts.md"
    link.replace(synced)
    link.symlink_to(synced)
    add_ban(radar.folder, "I know SAP.", radar.today)
    assert link.is_symlink()
    assert "I know SAP." in synced.read_text("utf-8")
