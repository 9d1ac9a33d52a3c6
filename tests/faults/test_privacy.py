"""A canary CV and canary keys, from `init` to a backup, in real processes."""

import zipfile

from job_radar_crew.folder import Folder
from job_radar_crew.sample import SAMPLE
from support import process
from support.inbox import alert_mail
from support.model import Http
from support.site import Site

CANARY = "Quillfeather"
SECRETS = {"key": "sk-canary-81f3a6c0d2", "password": "canary-pass-77aa", "topic": "canary-topic-93bd"}
# A temporary file outside the folder is what a crash would leave there, so each gets a copy before it goes.
KEEP_TEMPORARY_FILES = """
import os, shutil
def keep(event, details):
    if event == "os.remove" and str(details[0]).startswith(os.environ["TMPDIR"]) and os.path.isfile(details[0]):
        shutil.copyfile(details[0], f"{details[0]}.kept")
sys.addaudithook(keep)
"""


def contents(path):
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def test_the_cv_stays_in_the_folder_and_the_keys_in_their_file(tmp_path, model):
    folder, outside = Folder(tmp_path / "radar"), tmp_path / "outside"
    outside.mkdir()
    cv = (SAMPLE / "knowledge" / "cv.md").read_text() + f"\n- Restored the {CANARY} organ.\n"
    (tmp_path / "cv.md").write_text(cv)
    places = dict.fromkeys(["HOME", "TMPDIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"], str(outside))
    places["JOB_RADAR_HOME"] = str(folder.root)
    printed = []

    def radar(*arguments):
        code, output = process.command(*arguments, prelude=KEEP_TEMPORARY_FILES, **places)
        printed.append(output)
        return code

    assert radar("init", folder.root, "--cv", "cv.md") == 0
    for name in ("profile.yaml", "criteria.md"):
        (folder.knowledge / name).write_text((SAMPLE / "knowledge" / name).read_text())
    firms = ["Ahorn AG", "Birke AG", "Dattel AG"]
    found = [("Head of Data", firm, "Bern", f"http://jobs.example.com/view/{n}") for n, firm in enumerate(firms, 700)]
    (folder.inbox / "alert.eml").touch(0o600)
    (folder.inbox / "alert.eml").write_bytes(alert_mail(found))
    # One provider error repeats the key and the prompt, and one letter fails with the canary in it.
    echo = {"error": {"message": f"Bad request with {SECRETS['key']}: 'Restored the {CANARY} organ.'"}}
    model.on("match", Http(400, echo), company="Birke")
    model.change("write", "Dattel", paragraphs=[f"I restored 99 {CANARY} organs [C1]."])
    with Site() as site:
        for (_, firm, _, url), page in zip(found, ("helvetra", "quantenblick", "nordlys-health"), strict=True):
            site.serve(url, (SAMPLE / "pages" / f"{page}.html").read_text().replace("ld+json", firm))
        site.serve(f"/{SECRETS['topic']}", "")
        settings = model.environ() | {
            "API_KEY": SECRETS["key"],
            "NOTIFY_URL": f"{site.url.replace('http', 'json')}/{SECRETS['topic']}",
            "IMAP_HOST": "127.0.0.1",
            "IMAP_PORT": site.server_port,
            "IMAP_USER": "lena",
            "IMAP_PASSWORD": SECRETS["password"],
        }
        folder.env.write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
        places |= {"http_proxy": site.url, "no_proxy": "127.0.0.1"}
        assert radar("run") == 1
    keys = [path.name for path in (folder.data / "jobs").iterdir()]
    assert [radar("backup"), *(radar("trace", key) for key in keys)] == [0] * 4
    assert CANARY in model.asked("match")[0].prompt and list(folder.data.rglob("*.pdf"))

    own = [path for path in folder.root.rglob("*") if path.is_file()]
    strays = b"".join(contents(path) for path in outside.rglob("*") if path.is_file())
    sent = b"".join(request.body for request in site.requests)
    logs = b"".join(map(contents, folder.logs.iterdir()))
    kept = b"".join(contents(path) for path in own if path != folder.env) + "".join(printed).encode()
    assert b"failed" in sent
    assert [name for name, secret in SECRETS.items() if secret.encode() in strays + sent + kept] == []
    assert [CANARY.encode() in place for place in (strays, sent, logs)] == [False] * 3
    assert [path for path in [folder.root, *folder.root.rglob("*")] if path.stat().st_mode & 0o077] == []
    assert b"Ahorn" not in strays and (folder.data / "overview.xlsx").exists()
