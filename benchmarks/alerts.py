"""How many jobs the alert reader finds, and how fast: `python -m benchmarks.alerts [FOLDER]`.

FOLDER holds mails with a NAME.expected.json each. Without one, only the invented layouts are read.
"""

import sys
import time
from itertools import cycle, islice
from pathlib import Path

from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mime import read_mail
from tests.support.alert_layouts import HTML, TEXT, alerts
from tests.support.labelled_mails import Score, score_folder, without_portals

REAL_MAILS = Path(__file__).parents[2] / "shared" / "cases" / "mails"


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else REAL_MAILS
    if mails := [path.read_bytes() for path in sorted(folder.glob("*.eml"))]:
        report(f"{len(mails)} real mails", score_folder(folder))
        with without_portals():
            report("the same without portals.yaml", score_folder(folder))
        start = time.process_time()
        for raw in islice(cycle(mails), 1000):
            read_alert(read_mail(raw))
        print(f"1,000 mails (the same in turn): {time.process_time() - start:.1f} s of CPU")
    else:
        print(f"No mails in {folder}.")
    report(f"{len(HTML) + len(TEXT)} invented layouts", score_invented())


def score_invented() -> Score:
    score = Score()
    for alert in alerts():
        postings = read_alert(read_mail(alert.raw)).postings
        right = {
            (title, company)
            for title, company, _, mark in alert.jobs
            if any((job.title, job.company) == (title, company) and mark in job.url for job in postings)
        }
        score.jobs += len(alert.jobs)
        score.missed += [f"{alert.name}: {job[0]}" for job in alert.jobs if job[:2] not in right]
        score.false += [f"{alert.name}: {job.title}" for job in postings if (job.title, job.company) not in right]
    return score


def report(name: str, score: Score) -> None:
    found = score.jobs - len(score.missed)
    print(f"{name}: {found} of {score.jobs} jobs ({found / score.jobs:.1%}), {len(score.false)} false")
    for label, faults in (("missed", score.missed), ("false", score.false), ("kind", score.wrong_kind)):
        for fault in faults:
            print(f"  {label}: {fault}")


if __name__ == "__main__":
    main()
