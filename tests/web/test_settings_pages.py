import html
import os
import re
import shutil
from datetime import time

import pytest
from filelock import FileLock

from job_radar_crew.actions.schedule import DailySchedule
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.env_file import read_env
from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.onboarding.checks import check_all
from job_radar_crew.onboarding.editing import EDITORS
from job_radar_crew.outputs.cv.joining import as_pages
from job_radar_crew.radar import Radar
from job_radar_crew.sample.play import sample_radar
from job_radar_crew.settings import Settings, load_settings
from job_radar_crew.store import jobs
from support.dashboard import signed_in
from support.days import job_at

KEY, PASSWORD = "sk-stored-0123456789", "stored password"
OLD, NEW = "http://127.0.0.1:9/v1", "http://127.0.0.1:10/v1"
MAILBOX = f"IMAP_HOST=localhost\nIMAP_USER=lena\nIMAP_PASSWORD='{PASSWORD}'\n"


@pytest.fixture
def own(radar):
    """The invented applicant, made a real one."""
    cv = radar.folder.knowledge / "cv.md"
    cv.write_text(cv.read_text() + "\n<!-- mine -->\n")
    return radar


def version_in(page):
    return re.search(r'name="version" value="([^"]*)"', page.text)[1]


def send(client, section, typed, version=None):
    path = f"/settings/{section}"
    return client.post(path, data={"version": version or version_in(client.get(path)), **typed})


def test_every_page_opens_in_every_language_and_none_holds_a_secret(own, client):
    secrets = {"API_KEY": KEY, "API_KEY_WRITER": KEY + "w", "NOTIFY_URL": "ntfy://127.0.0.1/long-topic"}
    lines = "".join(f"{name}={value}\n" for name, value in secrets.items())
    own.folder.env.write_text(f"{lines}{MAILBOX}MODEL=openai/m\nBASE_URL=http://me:in-the-url@127.0.0.1:9\n")
    for language, heading in [("de", "Einstellungen"), ("fr", "Réglages"), ("en", "Settings")]:
        send(client, "profile", {"language": language})
        for path in ["", "/senders", "/attachments", *(f"/{section}" for section in EDITORS)]:
            page = client.get(f"/settings{path}")
            assert (page.status_code, heading in page.text) == (200, True), path
            assert not any(secret in page.text for secret in (KEY, PASSWORD, "long-topic", "in-the-url")), path


def test_a_form_changes_only_its_lines(own, client):
    path = own.folder.knowledge / "profile.yaml"
    path.write_text("# mine\nName: Lena  # legal\nphone: 0315550142\nplaces:\n  - Bern  # home\n  - Basel\n")
    send(client, "wishes", {"places": "Bern\r\nGenève: Plainpalais", "rules.min_score": "8", "pay": ""})
    assert path.read_text() == (
        "# mine\nName: Lena  # legal\nphone: 0315550142\nplaces:\n  - Bern  # home\n  - 'Genève: Plainpalais'\n"
        "rules:\n  min_score: 8\n"
    )


@pytest.mark.parametrize(
    ("section", "typed"),
    [
        ("wishes", {"rules.min_score": "11", "roles": "Kept <role>"}),
        ("wishes", {"rules.min_words": "900", "roles": "Kept <role>"}),
        ("profile", {"country": "Atlantis"}),
        ("feeds", {"url-1": "not an address"}),
        ("facts", {"facts": "I sail.", "bans": "i sail."}),
        ("cv", {"text": "<!-- nothing -->"}),
        ("profile_file", {"text": "name: [Lena"}),
        ("facts_file", {"text": "## Facts\n- a\n## Other\n- b"}),
        ("senders_file", {"text": "maybe a@b.example"}),
        ("model", {"BASE_URL": "ftp://127.0.0.1"}),
        ("model", {"MODEL": "a\nDAILY_BUDGET_USD=99"}),
        ("model", {"MODEL": "vertex_ai/gemini", "BASE_URL": NEW}),
        ("mailbox", {"IMAP_USER": "lena@hotmail.example"}),
        ("schedule", {"RUN_AT": "25:61"}),
    ],
)
def test_bad_input_is_given_back_and_changes_no_file(own, client, section, typed):
    def files():
        return {path: path.read_bytes() for path in [*own.folder.knowledge.iterdir(), *own.folder.root.glob(".env")]}

    before = files()
    page = send(client, section, typed)
    assert (page.status_code, files()) == (400, before)
    assert all(text in html.unescape(page.text) for text in typed.values())


def test_a_stale_form_saves_nothing_until_the_user_has_seen_the_newer_text(own, client):
    path, opened = own.folder.knowledge / "style.md", version_in(client.get("/settings/style"))
    path.write_text("From the editor.")
    page = send(client, "style", {"text": "From the phone."}, opened)
    assert (page.status_code, path.read_text()) == (409, "From the editor.")
    assert "From the editor." in page.text and "From the phone." in page.text
    for _ in range(2):  # a double tap
        assert send(client, "style", {"text": "From the phone."}, version_in(page)).status_code == 200
    assert path.read_text() == "From the phone.\n"


@pytest.mark.parametrize(
    ("saved", "section", "typed"),
    [
        (f"MODEL=openai/m\nBASE_URL={OLD}\nAPI_KEY={KEY}", "model", {"BASE_URL": NEW}),
        (f"MODEL=openai/m\nBASE_URL={OLD}\nAPI_KEY={KEY}", "model", {"BASE_URL": ""}),
        (f"MODEL=openrouter/m\nAPI_KEY={KEY}", "model", {"MODEL": "deepseek/m"}),
        (f"MODEL=gpt-5\nAPI_KEY={KEY}", "model", {"MODEL": "claude-5"}),
        (f"API_KEY={KEY}", "model", {"MODEL": "openai/m", "BASE_URL": NEW}),
        (f"MODEL=openai/m\nAPI_KEY_WRITER={KEY}", "model", {"BASE_URL": NEW, "API_KEY": "typed-key"}),
        (f"MODEL=a/m\nMODEL_SKEPTIC=b/m\nAPI_KEY_SKEPTIC={KEY}", "model", {"MODEL_SKEPTIC": "c/m"}),
        (MAILBOX, "mailbox", {"IMAP_HOST": "127.0.0.2"}),
        (MAILBOX, "mailbox", {"IMAP_PORT": "1993"}),
        (MAILBOX, "mailbox", {"IMAP_HOST": "", "IMAP_USER": "lena@other.example"}),
        (f"IMAP_PASSWORD={KEY}", "mailbox", {"IMAP_HOST": "127.0.0.2", "IMAP_USER": "lena"}),
    ],
)
def test_a_stored_secret_does_not_follow_a_changed_address(own, client, saved, section, typed):
    own.folder.env.write_text(saved)
    page = send(client, section, typed)
    assert (page.status_code, own.folder.env.read_text()) == (400, saved)
    assert "typed-key" not in page.text
    field = re.search(r'name="(\w+)"[^>]*aria-invalid', page.text)[1]
    assert send(client, section, typed | {field: "entered again"}).status_code == 200
    assert read_env(own.folder.env)[field] == "entered again"


def test_nor_does_a_key_from_the_environment(own, client, monkeypatch):
    monkeypatch.setenv("API_KEY", KEY)
    own.folder.env.write_text("MODEL=openai/m\n")
    assert send(client, "model", {"BASE_URL": NEW, "API_KEY": "ignored", "remove-API_KEY": "on"}).status_code == 400


def test_another_model_of_the_provider_keeps_the_key_and_the_comments(own, client):
    own.folder.env.write_text(f"# mine\nMODEL=openrouter/a # cheap\nAPI_KEY={KEY}\n")
    send(client, "model", {"MODEL": "openrouter/b", "API_KEY": ""})
    assert own.folder.env.read_text() == f"# mine\nMODEL='openrouter/b' # cheap\nAPI_KEY={KEY}\n"
    assert os.name != "posix" or own.folder.env.stat().st_mode & 0o077 == 0
    send(client, "model", {"remove-API_KEY": "on"})
    assert "API_KEY" not in read_env(own.folder.env)


@pytest.mark.parametrize("provider", ["openai", "openrouter", "hosted_vllm"])
def test_a_providers_own_variable_never_reaches_a_new_address(own, client, model, monkeypatch, provider):
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY)
    heard, respond = [], model.respond
    model.respond = lambda request, handler: (heard.append(str(handler.headers)), respond(request, handler))
    send(client, "model", {"MODEL": f"{provider}/m", "BASE_URL": model.base_url})
    list(check_all(Radar(own.folder, load_settings(own.folder)), "model"))
    assert heard and not any(KEY in headers for headers in heard)


@pytest.mark.parametrize("running", [False, True])
def test_saving_shows_the_jobs_that_change(played, client, running):
    with FileLock(played.folder.run_lock if running else played.folder.data / "other.lock"):
        page = send(client, "wishes", {"exclude": "Machine Learning"})
    assert job_at(played, "Nordlys").title in page.text
    assert ("A run is under way" in page.text) == running
    assert job_at(played, "Nordlys").status == ("letter" if running else "filtered")


def test_facts_keep_their_dates_and_a_ban_shows_the_letter_that_it_changes(played, client):
    path, job = played.folder.knowledge / "facts.md", job_at(played, "Nordlys")
    path.write_text("<!-- mine -->\n## Facts\n- I sail. (added 2026-01-02)\n- I ski.\n## Never claim\n")
    claim = next(one.text for one in jobs.steps(played.db, job).letter.sentences if "46 depots" in one.text)
    page = send(client, "facts", {"facts": "I sail.\n- I row.", "bans": claim})
    assert path.read_text().startswith("<!-- mine -->\n## Facts\n- I sail. (added 2026-01-02)\n- I row. (added 2027")
    assert job.title in page.text and "This changes" in page.text


def test_feeds_keep_their_filters_and_take_a_proposed_search(own, client):
    (own.folder.knowledge / "profile.yaml").write_text(
        "name: Lena\nroles: Koch\nplaces: Bern\ncountry: CH\nfeeds:\n"
        "- url: https://a.example/jobs  # asked in May\n  include: [chef]\n- b.example/jobs\n"
    )
    proposed = html.unescape(re.search(r'name="search-1"[^>]*value="([^"]+)', client.get("/settings/feeds").text)[1])
    send(client, "feeds", {"url-2": "", "url-3": "c.example/x?a=1,2#b", "search-1": proposed})
    feeds = [(feed.url, feed.include) for feed in load_knowledge(own.folder).profile.feeds]
    assert feeds == [("https://a.example/jobs", ["chef"]), ("https://c.example/x?a=1,2#b", []), (proposed, [])]
    assert "jobs  # asked in May" in (own.folder.knowledge / "profile.yaml").read_text()


def test_attachments_stay_in_their_folder_and_replace_nothing(own, client, tmp_path):
    from PIL import Image

    def attach(*files):
        return client.post("/settings/attachments", files=[("files", file) for file in files]).status_code

    Image.effect_noise((1400, 1400), 90).save(scan := tmp_path / "scan.png")
    home, pdf = own.folder.knowledge / "attachments", as_pages(scan)
    assert attach(("good.pdf", pdf), ("bad.pdf", b"no PDF")) == 400 and not home.exists()
    assert attach(("../../Zeugnis Müller.png", scan.read_bytes()), ("a.pdf", pdf)) == 200
    assert attach(("a.pdf", pdf + b"\n")) == 400
    for name in ("../cv.md", "a.pdf"):
        client.post("/settings/attachments/remove", data={"name": name})
    assert [path.name for path in home.iterdir()] == ["Zeugnis Müller.png"]
    assert (own.folder.knowledge / "cv.md").exists()


def test_an_empty_folder_says_what_is_missing_in_the_browsers_language(tmp_path):
    client = signed_in(Radar(Folder(tmp_path / "new"), Settings()))
    client.headers["accept-language"] = "it-CH,fr;q=0.8"
    for path in ("/", "/jobs", "/efforts"):
        assert "Votre propre CV manque" in client.get(path).text
    page = client.post("/settings/cv/upload", files={"file": ("cv.pdf", b"%PDF-cut off")})
    assert ">cv.pdf ne peut pas être lu" in page.text
    assert page.status_code == 400 and not (tmp_path / "new" / "knowledge").exists()
    send(client, "cv", {"text": "Des années de cuisine."})
    assert send(client, "profile", {"phone": "1"}).status_code == 400  # the CV gives no name
    send(client, "profile", {"name": "Aline Rey"})
    page = client.get("/").text
    assert "Aucun poste" in page and "CV manque" not in page


def test_a_real_cv_never_goes_into_the_checkout_or_beside_the_samples_facts(radar, client):
    upload = {"file": ("cv.md", b"# Kim Aebi")}
    assert "sample applicant" in client.post("/settings/cv/upload", files=upload).text
    (radar.folder.root / "pyproject.toml").write_text('[project]\nname = "job_radar_crew"')
    assert "repository" in send(client, "profile", {"name": "Kim Aebi"}).text
    shutil.rmtree(radar.folder.knowledge)
    assert "repository" in send(client, "cv", {"text": "# Kim Aebi"}).text
    assert not radar.folder.knowledge.exists()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", b"[1"),
        ("a.json", b"{}"),
        ("a.docx", b"x"),
        ("a.md", b""),
        ("a.md", b"\0"),
        ("..", b"%PDF-"),
        ("a.exe", b"x"),
    ],
)
def test_a_file_that_is_no_cv_is_refused_and_not_kept(own, client, name, content):
    assert client.post("/settings/cv/upload", files={"file": (name, content)}).status_code == 400
    assert client.get("/settings/cv/original").status_code == 404


def test_a_saved_time_reaches_the_running_schedule(own, client):
    scheduler = DailySchedule(own.folder, own.settings)
    send(client, "schedule", {"RUN_AT": "05:45"})
    scheduler.start()
    scheduler.stop()
    assert scheduler.chores["run"] == time(5, 45)


def test_the_sample_day_is_shown_in_the_browsers_language(tmp_path):
    with sample_radar(Folder(tmp_path), Settings()) as radar:
        client = signed_in(radar)
        assert "Ihr eigener Lebenslauf fehlt" in client.get("/", headers={"accept-language": "de-CH"}).text


def test_half_an_email_address_is_refused(own, client):
    assert send(client, "profile", {"email": "lena"}).status_code == 400
    assert send(client, "profile", {"email": "léna+jobs@example.org"}).status_code == 200
