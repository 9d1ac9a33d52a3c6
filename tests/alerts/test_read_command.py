import json

import pytest

from job_radar_crew.main import main
from support.alert_layouts import alert, mail


def read(tmp_path, capsys, name, content, *flags):
    (tmp_path / name).write_bytes(content)
    code = main(["read", name, *flags])
    assert [path.name for path in tmp_path.iterdir()] == [name]
    return code, capsys.readouterr()


@pytest.mark.parametrize("name", ["alert.eml", "ALERT.EML", "alert.txt"])
def test_a_mail_gives_its_kind_and_jobs(tmp_path, capsys, name):
    code, printed = read(tmp_path, capsys, name, alert("html", "columns", count=1).raw, "--json")
    job = {
        "title": "Senior Data Engineer",
        "company": "Harbour Analytics Ltd",
        "location": "Leeds",
        "url": "https://werkplatz.example/job/7301",
    }
    assert (code, json.loads(printed.out)) == (0, {"kind": "alert", "jobs": [job]})


def test_a_broken_mail_in_a_mailbox_is_named_and_the_rest_are_shown(tmp_path, capsys):
    mails = [alert("plain", "numbered", count=1).raw, b"\x00\x01\n", mail("Hi \x1b[31m", "Lunch?")]
    content = b"".join(b"From a Mon Jan  4 07:00:00 2027\n" + raw for raw in mails)
    code, printed = read(tmp_path, capsys, "all.mbox", content)
    assert code == 1
    assert "1. Senior Data Engineer" in printed.out
    assert "Kind:    other" in printed.out
    assert "\x1b" not in printed.out
    assert "all.mbox, mail 2: This is no mail" in printed.err


def test_a_page_gives_its_state(tmp_path, capsys):
    code, printed = read(tmp_path, capsys, "ad.html", b"<main>This position has been filled.</main>", "--json")
    page = json.loads(printed.out)
    assert (code, page["state"]) == (0, "expired")
    assert {"title", "company", "agency", "text", "salary"} <= set(page)


def test_an_unreadable_file_is_wrong_use(tmp_path, capsys):
    code, printed = read(tmp_path, capsys, "empty.eml", b"", "--json")
    assert (code, printed.out) == (2, "")
    assert main(["read", "missing.eml"]) == 2


@pytest.mark.parametrize("name", ["ad.txt", "AD.MD"])
def test_an_ad_saved_as_text_keeps_its_lines_and_names_its_job(tmp_path, capsys, name):
    text = "Leitung Notaufnahme (m/w/d)\nKlinikum Süd GmbH\n\nSie führen ein Team von 20 Pflegekräften."
    code, printed = read(tmp_path, capsys, name, text.encode("cp1252"), "--json")
    ad = json.loads(printed.out)
    assert (code, ad["title"], ad["company"]) == (0, "Leitung Notaufnahme (m/w/d)", "Klinikum Süd GmbH")
    assert ad["text"].splitlines()[-1] == "Sie führen ein Team von 20 Pflegekräften."
