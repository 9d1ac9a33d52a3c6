"""How many jobs the alert reader finds, and how fast: `python -m benchmarks.alerts [FOLDER]`.

FOLDER holds mails with a NAME.expected.json each. Without one, only invented mails are read.
The mails in `held_out/` are model-labelled and were never tuned on. Whoever tunes on them must write new ones.
"""

import sys
import time
from itertools import cycle, islice
from pathlib import Path

import yaml

from job_radar_crew.sources.alerts import read_alert
from support.alert_layouts import HTML, TEXT, alerts, mail
from support.inbox import read_mail
from support.labelled_mails import Score, score_folder, without_portals
from support.template_alerts import templates_in

HELD_OUT = Path(__file__).with_name("held_out")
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
    templates = templates_in(HELD_OUT / "alerts.yaml")
    for name, count in (("held-out alerts and look-alikes", None), ("of the same, cut to one job", 1)):
        score = Score()
        for template in templates:
            template.score(score, count)
        report(f"{len(templates)} {name}", score)
    report_replies()


def report_replies() -> None:
    kinds = yaml.safe_load((HELD_OUT / "replies.yaml").read_bytes())
    results = [
        (subject, kind, read_alert(read_mail(mail(subject, text, sender=sender))).kind)
        for kind, mails in kinds.items()
        for sender, subject, text in mails
    ]
    wrong = [f"  {subject}: {found}, not {kind}" for subject, kind, found in results if found != kind]
    right = len(results) - len(wrong)
    print(
        f"held-out replies and other mail: {right} of {len(results)} kinds ({right / len(results):.1%})",
        *wrong,
        sep="\n",
    )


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
    kinds = {"missed": score.missed, "false": score.false, "place": score.wrong_place, "kind": score.wrong_kind}
    for label, faults in kinds.items():
        for fault in faults:
            print(f"  {label}: {fault}")


if __name__ == "__main__":
    main()
