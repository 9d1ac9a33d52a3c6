"""How well replies are told apart: `python -m benchmarks.replies FILE [--show]`.

FILE is a YAML list of mails, each with `kind`, `from`, `subject` and `text`. No mail is printed without `--show`,
so that a set can be scored and stay unseen.
"""

import argparse
from collections import Counter
from pathlib import Path

import yaml

from job_radar_crew.sources.alerts import read_alert
from support.alert_layouts import mail
from support.inbox import read_mail


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--show", action="store_true", help="print each mail that is read wrongly")
    args = parser.parse_args()
    mails = yaml.safe_load(args.file.read_bytes())
    found = [read_alert(read_mail(mail(one["subject"], one["text"], sender=one["from"]))).kind for one in mails]
    for one, kind in zip(mails, found, strict=True):
        if args.show and kind != one["kind"]:
            print(f"--- {one['kind']}, read as {kind}: {one['from']}\n{one['subject']}\n{one['text'].strip()}\n")
    print(*report([(one["kind"], kind) for one, kind in zip(mails, found, strict=True)]), sep="\n")


def report(results: list[tuple[str, str]]) -> list[str]:
    """From each mail's right kind and the kind that it was given. An invitation given as `reply` is not lost."""
    right = sum(wanted == given for wanted, given in results)
    falsely_rejected = sum(given == "rejection" != wanted for wanted, given in results)
    invitations = [given for wanted, given in results if wanted == "interview"]
    lost = sum(given not in ("interview", "reply") for given in invitations)
    mistakes = Counter(pair for pair in results if pair[0] != pair[1])
    return [
        f"right: {right} of {len(results)} ({right / max(len(results), 1):.1%})",
        f"called a rejection, but none: {falsely_rejected}",
        f"invitations lost: {lost} of {len(invitations)}",
        *(f"  {wanted} read as {given}: {count}" for (wanted, given), count in mistakes.most_common()),
    ]


if __name__ == "__main__":
    main()
