"""How quickly mail is taken in, and how dedupe grows with the store: `python -m benchmarks.intake`."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from job_radar_crew.folder import Folder
from job_radar_crew.intake.collecting import store_postings, take_in
from job_radar_crew.models import Ad, Posting
from job_radar_crew.radar import Radar
from job_radar_crew.settings import load_settings
from job_radar_crew.store import jobs
from support.inbox import ad_text, alert_mail, numbered_jobs, plain_mail

ROOT = Path(__file__).parent.parent
MAILS, JOBS_IN_A_MAIL = 1000, 6
TWO_YEARS = 7300  # files, at ten a day
STORED = (5_000, 50_000)
PROBES = 500


def town(number: int) -> str:
    return "Ort" + "".join("bcdfgklmnp"[int(digit)] for digit in str(number))


# Title, company, place and link of the nth job. All but the first defeat an index on any one field.
STORES: dict[str, Callable[[int], tuple[str, str, str, str]]] = {
    "many employers": lambda n: (f"Engineer {n % 97}", f"Firma {n} AG", town(n % 50), f"https://a.example/job/{n}"),
    "one employer": lambda n: (f"Engineer Unit {n}", "Nordlicht AG", "Bern", f"https://a.example/job/{n}"),
    "one employer and title": lambda n: ("Verkäufer", "Nordlicht AG", town(n), f"https://a.example/job/{n}"),
    "only the board's id differs": lambda n: ("Koch", "Nordlicht AG", "Bern", f"https://example.com/jobs?gh_jid={n}"),
}


@contextmanager
def fresh_radar() -> Iterator[Radar]:
    with tempfile.TemporaryDirectory() as root:
        folder = Folder(Path(root))
        shutil.copytree(ROOT / "knowledge", folder.knowledge)
        folder.inbox.mkdir()
        with closing(Radar(folder, load_settings(folder, {}))) as radar:
            yield radar


@contextmanager
def timed(label: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{label}: {time.perf_counter() - wall:.2f} s ({time.process_time() - cpu:.2f} s of CPU)")


def count(radar: Radar) -> int:
    return sum(jobs.counts(radar.db).values())


def read_inbox(radar: Radar) -> None:
    problems = take_in(radar, None, lambda: None)
    assert not problems, problems


def mails() -> None:
    with fresh_radar() as radar:
        for n in range(MAILS):  # each repeats two jobs of the one before
            (radar.folder.inbox / f"{n}.eml").write_bytes(alert_mail(numbered_jobs(JOBS_IN_A_MAIL, 4 * n)))
        with timed(f"{MAILS:,} invented alerts of {JOBS_IN_A_MAIL} jobs"):
            read_inbox(radar)
        assert count(radar) == 4 * MAILS + 2
        private = plain_mail("Lunch", "Shall we?")
        for n in range(MAILS, TWO_YEARS):
            (radar.folder.inbox / f"{n}.eml").write_bytes(private)
        read_inbox(radar)
        with timed(f"nothing new among {TWO_YEARS:,} files"):
            read_inbox(radar)


def real_mails() -> None:
    real = [path.read_bytes() for path in sorted((ROOT.parent / "shared/cases/mails").glob("*.eml"))]
    if not real:
        return
    with fresh_radar() as radar:
        for n in range(MAILS):  # a header of its own, so that each copy is parsed
            (radar.folder.inbox / f"{n}.eml").write_bytes(b"X-Copy: %d\n" % n + real[n % len(real)])
        with timed(f"{MAILS:,} copies of {len(real)} real mails"):
            read_inbox(radar)


def dedupe(name: str, fields: Callable[[int], tuple[str, str, str, str]]) -> None:
    def posting(n: int) -> Posting:
        return Posting(**dict(zip(("title", "company", "location", "url"), fields(n), strict=True)))

    def copy(n: int) -> Posting:
        original = posting(n)
        return original.model_copy(update={"title": f"{original.title} (m/w/d)", "url": f"https://b.example/ad/{n}"})

    with fresh_radar() as radar:
        for size in STORED:
            store_postings(radar, map(posting, range(count(radar), size)))
            copies = map(copy, range(0, size, size // PROBES))
            with timed(f"{name}, {size:,} stored: {PROBES} new postings and {PROBES} copies"):
                store_postings(radar, [*map(posting, range(size, size + PROBES)), *copies])
            assert count(radar) == size + PROBES


def texts() -> None:
    def posting(n: int) -> Posting:
        ad = Ad(state="live", text=f"{ad_text('about us')}\n{ad_text(n)}")
        return Posting(title=f"Engineer Unit {n}", company="Nordlicht AG", url=f"https://a.example/job/{n}", ad=ad)

    with fresh_radar() as radar:
        for size in (500, 5_000):
            store_postings(radar, map(posting, range(count(radar), size)))
            new = list(map(posting, range(size, size + PROBES)))
            with timed(f"ads that share half their text, {size:,} stored: {PROBES} new"):
                store_postings(radar, new)


if __name__ == "__main__":
    mails()
    real_mails()
    for store in STORES.items():
        dedupe(*store)
    texts()
