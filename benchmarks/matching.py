"""How long a reply takes to find its application among few and many: `python -m benchmarks.matching`."""

import random
import shutil
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from job_radar_crew.folder import Folder
from job_radar_crew.models import Mail
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker.replies import note_reply
from support.checkout import ROOT

SYLLABLES = ["al", "ber", "cor", "dun", "fel", "gra", "hol", "kin", "lum", "mar", "nor", "pel", "tas", "vik", "wex"]
TRADES = ["Logistik AG", "Health Ltd", "Versicherungen AG", "Systems GmbH"]
TEXT = "Thank you for applying to {} as a Data Engineer. " + "We have looked at many good applications. " * 15
REPLIES = 20


def main() -> None:
    for count in (50, 5000):
        with TemporaryDirectory() as root, closing(Radar(Folder(Path(root)), Settings())) as radar:
            shutil.copytree(ROOT / "knowledge", radar.folder.knowledge)
            chance = random.Random(1)
            names = [f"{''.join(chance.sample(SYLLABLES, 4)).title()} {chance.choice(TRADES)}" for _ in range(count)]
            with radar.db.transaction():
                for name in names:
                    applications.save(radar.db, Effort(company=name, title="Data Engineer", sent=radar.today))
            seconds = []
            for name in names[: REPLIES + 1]:
                start = time.process_time()
                note_reply(radar, Mail(id=name, text=TEXT.format(name)), "rejection")
                seconds.append(time.process_time() - start)
            right = sum(reply.candidates[0].company == reply.mail_id for reply in applications.open_replies(radar.db))
            print(
                f"{count} applications: {1000 * sum(seconds[1:]) / REPLIES:.0f} ms a reply, {right} of {len(seconds)} "
                f"right; the first, which makes the index, {seconds[0]:.2f} s"
            )


if __name__ == "__main__":
    main()
