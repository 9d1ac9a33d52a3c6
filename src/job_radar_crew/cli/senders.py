"""`job-radar senders`."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.actions.senders import ANSWERS, SenderList, decide, overview
from job_radar_crew.cli.terminal import plain, print_json, wrapped
from job_radar_crew.knowledge.senders_file import senders_file
from job_radar_crew.radar import Radar

SUBJECTS_SHOWN = 3
CHOICES = {
    "yes": ("it sends job alerts", "{} sends job alerts. The next run reads those that waited."),
    "no": ("it sends none", "Mail from {} is never taken for a job alert."),
    "undo": ("take the answer back", "There is no answer about {} any more."),
}


def senders_arguments(parser: ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    for flag, (meaning, _) in CHOICES.items():
        group.add_argument(f"--{flag}", nargs="+", metavar="SENDER", help=meaning)
    group.add_argument("--json", action="store_true", help="print only JSON")


def senders_command(radar: Radar, args: Namespace) -> None:
    for flag, (_, done) in CHOICES.items():
        if given := getattr(args, flag):
            # "A via B" is one sender, also without quotes.
            for sender in "\n".join(given).replace("\nvia\n", " via ").split("\n"):
                print(plain(done.format(decide(radar, sender, ANSWERS[flag]))))
            return
    found = overview(radar)
    if args.json:
        asked = [
            mail.model_dump(mode="json", include={"sender", "subject", "received"})
            for held in found.asked.values()
            for mail in held
        ]
        print_json({"asked": asked, "confirmed": found.confirmed, "declined": found.declined, "learned": found.learned})
        return
    print_questions(found, with_subjects=True)
    if not found.asked:
        print("No sender waits for your word.")
    for name, senders in (("Confirmed", found.confirmed), ("Declined", found.declined), ("Learned", found.learned)):
        if senders:
            print(wrapped(f"{name}: {', '.join(senders)}"))
    if found.confirmed or found.declined:
        print(f"Your answers are in {senders_file(radar.folder)}.")


def print_questions(found: SenderList, with_subjects: bool) -> None:
    if not found.asked:
        return
    print("Do these send job alerts? Their mails may list jobs; the text was not kept or shown to a model.")
    for sender, held in found.asked.items():
        print(plain(f"  {sender} ({len(held)} {'mail' if len(held) == 1 else 'mails'})"))
        for mail in held[:SUBJECTS_SHOWN] if with_subjects else []:
            print(plain(f"    {mail.received}  {mail.subject}"))
    print("Answer with `job-radar senders --yes SENDER` or `--no SENDER`.")
