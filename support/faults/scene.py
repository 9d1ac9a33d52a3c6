"""One radar folder with its own model, web site, Google account and push service."""

import json
import random
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from job_radar_crew.folder import Folder
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Ad, Posting, Prefiltered
from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.radar import Radar
from job_radar_crew.sample import SAMPLE
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs
from job_radar_crew.tracker.verdicts import mark
from support.faults.provider import PRICE_INPUT, PRICE_OUTPUT, Provider
from support.faults.runs import Ended, Run
from support.google import FakeGoogle
from support.inbox import ad_text, plain_mail
from support.site import Site

MORNING = datetime(2027, 1, 4, 7)
MAILS = [path.read_bytes() for path in sorted((SAMPLE / "inbox").iterdir())]
PUSH = "/push-topic-canary"
KEY = "sk-canary-5e1f0c2d9b7a"
EARLIER_VERDICTS = {"Ahorn AG": "applied", "Birke AG": "not_interested"}
NEW_AD = "https://portal.example/job/2000"  # under the names of an earlier job
PRIVATE = "canary-7c41-private"
# They sound like alerts, and are none.
PRIVATE_MAILS = [
    ("Seebank <noreply@seebank.example>", "New positions in your portfolio"),
    ("Praxis am Park <noreply@praxis.example>", "Neue Stellen auf Ihrem Röntgenbild"),
    ("Banque du Lac <alertes@banque.example>", "Nouveaux postes de dépenses"),
]


@dataclass(frozen=True)
class Caps:
    matches: int
    letters: int


SNUG = Caps(6, 2)  # just what the sample needs
TIGHT = Caps(5, 1)  # leaves a match and a letter waiting


class Scene(ExitStack):
    def __init__(self, chance: random.Random, caps: Caps) -> None:
        super().__init__()
        self.chance, self.caps, self.clock = chance, caps, MORNING
        self.folder = Folder(Path(self.enter_context(tempfile.TemporaryDirectory(prefix="faults-"))))
        self.model = self.enter_context(Provider().running())
        self.site = self.enter_context(Site())
        self.google = self.enter_context(FakeGoogle())
        self.ads: list[str] = []  # their paths on the site
        self.verdicts: dict[str, str] = {}
        self.runs: list[Ended] = []
        self.environ = self.model.environ() | {
            "JOB_RADAR_HOME": str(self.folder.root),
            "API_KEY": KEY,
            "PRICE_INPUT": str(PRICE_INPUT),
            "PRICE_OUTPUT": str(PRICE_OUTPUT),
            "DAILY_BUDGET_USD": "0.5",
            "GMAIL": "true",
            "GOOGLE_DRIVE": "true",
            "NOTIFY_URL": self.site.url.replace("http", "json") + PUSH,
        }
        self._furnish()
        self._get_private_mail()
        self._live_through_yesterday()

    def start(self, *arguments: str, **environ: str) -> Run:
        return Run(list(arguments or ["run"]), self.environ | environ, self.clock, self.site.url)

    def finish(self, run: Run) -> Ended:
        self.runs.append(run.end())
        return self.runs[-1]

    def run(self, *arguments: str, **environ: str) -> Ended:
        return self.finish(self.start(*arguments, **environ))

    def post(self, in_folder: int) -> None:
        """The day's mails, the later ones through Gmail. Their order stays, since a job's key is from the first."""
        self.put_in_inbox(*MAILS[:in_folder])
        for raw in MAILS[in_folder:]:
            self.google.add_mail(raw)

    def put_in_inbox(self, *mails: bytes) -> None:
        for raw in mails:
            (self.folder.inbox / f"{len(list(self.folder.inbox.iterdir()))}.eml").write_bytes(raw)

    def mark(self, radar: Radar, key: str, verdict: str) -> None:
        mark(radar, key, verdict)
        self.verdicts[key] = verdict

    @contextmanager
    def radar(self, moment: datetime = MORNING) -> Iterator[Radar]:
        with closing(Radar(self.folder, Settings(), now=moment.astimezone)) as radar:
            yield radar

    @property
    def pushes(self) -> list[str]:
        sent = (json.loads(request.body) for request in self.site.requests if request.path == PUSH and request.body)
        return [f"{push['title']}\n{push['message']}" for push in sent]

    def _furnish(self) -> None:
        shutil.copytree(SAMPLE / "knowledge", self.folder.knowledge)
        with (self.folder.knowledge / "profile.yaml").open("a") as profile:
            profile.write(f"\nrules: {{matches_per_day: {self.caps.matches}, letters_per_day: {self.caps.letters}}}\n")
        with (self.folder.knowledge / "cv.md").open("a") as cv:
            cv.write("\n- Plays the marimba.\n")  # the sample's own applicant is refused a mailbox
        self.folder.inbox.mkdir()
        self.google.sign_in(self.folder)
        self.site.serve(PUSH, "")
        for page in sorted((SAMPLE / "pages").iterdir()):
            self.ads.append(re.search(r'rel="canonical" href="https:/(.*?)"', page.read_text("utf-8"))[1])
            self.site.serve(self.ads[-1], page.read_bytes())

    def _get_private_mail(self) -> None:
        body = f'<p>{PRIVATE}</p><a href="https://t.example.com/unsubscribe">Unsubscribe</a>'
        first, *others = (plain_mail(subject, body, sender=sender, subtype="html") for sender, subject in PRIVATE_MAILS)
        self.google.add_mail(first)
        self.put_in_inbox(*others)

    def _live_through_yesterday(self) -> None:
        with self.radar(MORNING - timedelta(1)) as radar:
            for number, (company, verdict) in enumerate(EARLIER_VERDICTS.items(), 1000):
                url, ad = f"https://portal.example/job/{number}", Ad(state="live", text=ad_text(number))
                posting = Posting(title="Head of Data", company=company, location="Bern", url=url, ad=ad)
                (job,) = store_postings(radar, [posting])
                jobs.save_step(radar.db, job, "prefilter", Prefiltered(keep=True))
                self.mark(radar, job.key, verdict)
            store_postings(radar, [posting.model_copy(update={"url": NEW_AD, "ad": None})])
            self.site.serve(NEW_AD.removeprefix("https:/"), "<div id=app></div>")  # so it takes no other job's match
            make_backup(radar)
