import json
import os
import re
import shutil
import stat
from pathlib import Path

import pytest
import typst

from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.load import load_knowledge, read_profile
from job_radar_crew.knowledge.profile import Efforts, Feed, Profile, Rules
from job_radar_crew.main import main
from job_radar_crew.onboarding.questions import RECOMMENDED_MODEL
from job_radar_crew.sample import SAMPLE, is_sample_applicant
from job_radar_crew.settings import find_folder, load_settings
from support.checkout import ROOT
from support.dovecot import Dovecot, needs_dovecot

CV = """#text(20pt)[Jörg Weiß] \\
Am Markt 4, 3600 Thun · +41 33 555 01 23 · joerg\\@example.org
== Berufserfahrung
- Leitung eines Teams für Data Science und Analytics mit 8 Personen
"""


@pytest.fixture
def cv(tmp_path):
    (tmp_path / "cv.pdf").write_bytes(typst.compile(CV.encode()))
    return str(tmp_path / "cv.pdf")


@pytest.fixture
def home(tmp_path):
    return Folder(tmp_path / "my radar")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "checkout").mkdir()
    shutil.copy(ROOT / "pyproject.toml", tmp_path / "checkout")
    monkeypatch.chdir(tmp_path / "checkout")
    return tmp_path / "checkout"


def init(folder, *flags):
    return main(["init", str(folder.root), *flags])


def contents(folder):
    return {path: path.read_bytes() for path in folder.root.rglob("*") if path.is_file()}


def test_a_cv_alone_makes_a_private_folder_with_nothing_that_costs_money(home, cv, capsys):
    assert init(home, "--cv", cv) == 0
    knowledge = load_knowledge(home)
    assert knowledge.profile == Profile(
        name="Jörg Weiß",
        address=["Am Markt 4", "3600 Thun"],
        phone="+41 33 555 01 23",
        email="joerg@example.org",
        country="CH",
        language="de",
    )
    assert (knowledge.criteria, knowledge.context, knowledge.style, knowledge.facts) == ("", "", "", [])
    assert load_settings(home, {}).variables == {}
    assert os.name != "posix" or [stat.S_IMODE(path.stat().st_mode) for path in (home.root, home.env)] == [0o700, 0o600]
    assert knowledge.cv in capsys.readouterr().out
    assert not Path(".env").exists()


def test_flags_answer_the_questions_and_no_secret_is_shown(home, cv, capsys):
    flags = {"roles": "Lead: Data, #1 Cook", "pay": "90'000", "language": "French", "feeds": "jobs.example.org"}
    flags |= {"model": "a/b", "api-key": "sk-hunter22", "imap-user": "j@gmx.ch", "imap-password": "it's $5 #hunter22"}
    assert init(home, "--cv", cv, *(f"--{name}={value}" for name, value in flags.items())) == 0
    profile, settings = load_knowledge(home).profile, load_settings(home)
    assert (profile.roles, profile.pay, profile.language) == (["Lead: Data", "#1 Cook"], "90'000", "fr")
    assert profile.feeds == [Feed(url="https://jobs.example.org")]
    assert (settings.imap_host, settings.imap_password) == ("imap.gmx.net", "it's $5 #hunter22")
    assert "hunter22" not in capsys.readouterr().out


def test_in_a_terminal_it_proposes_and_asks_again_after_a_bad_answer(home, cv, monkeypatch):
    typed = {"Your CV": [f"'{cv}'"], "Phone": ["-"], "Roles": ["Cook"], "Language": ["Klingon", "en"]}
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr(
        "builtins.input", lambda text: next((v.pop(0) for k, v in typed.items() if text.startswith(k)), "")
    )
    monkeypatch.setattr("job_radar_crew.cli.init.getpass", lambda text: "sk-hunter22")
    assert init(home) == 0
    profile, settings = load_knowledge(home).profile, load_settings(home, {})
    assert (profile.name, profile.phone, profile.roles, profile.language) == ("Jörg Weiß", "", ["Cook"], "en")
    assert settings.variables == {"MODEL": RECOMMENDED_MODEL, "API_KEY": "sk-hunter22"}


def test_a_second_time_it_overwrites_nothing_and_says_so(home, cv, capsys):
    init(home, "--cv", cv)
    (home.knowledge / "cv.md").write_text("# Corrected By Me")
    before = contents(home)
    assert init(home, "--cv", cv, "--roles", "Cook", "--model", "a/b") == 0
    assert contents(home) == before
    assert re.search("(?s)Not saved.*--roles.*Not saved.*--model", capsys.readouterr().out)


def test_the_cv_can_follow_later(home, cv):
    assert init(home, "--roles", "Cook") == init(home, "--cv", cv) == 0
    profile = load_knowledge(home).profile
    assert (profile.name, profile.roles) == ("Jörg Weiß", ["Cook"])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--cv", "missing.pdf"], "missing.pdf cannot be read"),
        (["--language", "Klingon"], "language: should be"),
        (["--imap-port", "many"], "imap_port: should be"),
        (["--imap-user", "j@hotmail.de"], "Forward the alerts"),
        (["--api-key", "a\nMODEL=b"], "one line"),
        (["--sample", "--imap-user", "j@example.org"], "needs your own CV"),
    ],
)
def test_a_refusal_leaves_nothing_behind(home, flags, message, capsys):
    assert init(home, *flags) == 2
    assert message in capsys.readouterr().err
    assert not home.root.exists()


def test_the_sample_and_a_real_applicant_never_share_a_folder(home, cv, tmp_path):
    sample = Folder(tmp_path / "sample")
    assert init(sample, "--sample") == init(sample, "--sample") == init(home, "--cv", cv) == 0
    assert is_sample_applicant(sample)
    assert load_settings(sample).model == ""
    assert init(sample, "--cv", cv) == init(home, "--sample") == 2


@pytest.mark.skipif(os.name != "posix", reason="on Windows a link takes special rights")
def test_a_real_applicant_is_not_put_into_the_repository(checkout, cv, tmp_path):
    (tmp_path / "link").symlink_to(checkout)
    for inside in (checkout, checkout / "a" / "b", tmp_path / "link" / "radar"):
        assert init(Folder(inside), "--cv", cv) == 2
    assert [path.name for path in checkout.iterdir()] == ["pyproject.toml"]


def test_the_checkout_points_at_the_new_folder_and_at_a_sample_only_if_at_nothing(checkout, home, cv, tmp_path):
    (checkout / ".env").write_text("# mine\nTZ=Europe/Zurich")
    init(Folder(tmp_path / "first"), "--sample")
    assert find_folder().root == tmp_path / "first"
    init(home, "--cv", cv)
    init(Folder(tmp_path / "second"), "--sample")
    assert find_folder() == home
    assert (checkout / ".env").read_text() == f"# mine\nTZ=Europe/Zurich\nJOB_RADAR_HOME={str(home.root)!r}\n"


@needs_dovecot
def test_from_a_pdf_and_a_mailbox_to_a_list_with_no_file_edited(checkout, home, cv, capsys):
    with Dovecot() as server:
        server.append(*(path.read_bytes() for path in sorted((SAMPLE / "inbox").iterdir())))
        mailbox = [f"--{name.lower().replace('_', '-')}={value}" for name, value in server.env().items()]
        assert init(home, "--cv", cv, "--roles", "Head of Data", *mailbox) == 0
        assert main(["doctor"]) == 0
        assert main(["run", "--offline"]) == 0
    capsys.readouterr()
    main(["list", "--json"])
    jobs = json.loads(capsys.readouterr().out)
    assert [job["status"] for job in jobs] == ["new"] * 18
    assert "Data" in jobs[0]["title"]


def test_the_manual_names_every_key_and_its_example_is_valid(radar):
    manual = (ROOT / "docs" / "profile.md").read_text()
    keys = [key for section in (Profile, Rules, Efforts, Feed) for key in section.model_fields]
    assert [key for key in keys if f"`{key}`" not in manual] == []
    (radar.folder.knowledge / "profile.yaml").write_text(manual.split("```yaml")[1].split("```")[0])
    assert read_profile(radar.folder).rules.letters_per_day == 2


@pytest.mark.parametrize(
    ("flags", "count"), [([], 2), (["--feeds", ""], 0), (["--imap-user", "kim@example.org"], 0), (["--roles", ""], 0)]
)
def test_searches_are_saved_unasked_only_for_someone_without_another_source(home, flags, count):
    assert init(home, "--name", "Kim", "--roles", "Koch", "--places", "Bern, remote", "--no-input", *flags) == 0
    assert len(read_profile(home).feeds) == count


@pytest.mark.parametrize(("reply", "count"), [("", 1), ("no", 0)])
def test_at_a_terminal_searches_are_offered(home, monkeypatch, reply, count):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda text: reply if text.startswith("Read them") else "")
    assert init(home, "--name", "Kim", "--roles", "Koch", "--places", "Ulm", "--country", "DE", "--model", "") == 0
    assert len(read_profile(home).feeds) == count
