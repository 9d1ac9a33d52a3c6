"""Verdicts, the employers' replies, and the proof of efforts."""

import sys
from argparse import ArgumentParser, Namespace
from typing import get_args

from job_radar_crew.actions.efforts import proof_to_hand_in
from job_radar_crew.actions.verdicts import confirm_reply, give_verdict, take_back, undo
from job_radar_crew.cli.terminal import KEY_HELP, joined, plain, print_json, wrapped
from job_radar_crew.errors import UsageError
from job_radar_crew.folder import write_atomically
from job_radar_crew.models import Verdict
from job_radar_crew.outputs.efforts import as_csv, as_pdf
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Reply
from job_radar_crew.tracker import replies
from job_radar_crew.tracker.history import badly_dated

KINDS = [*replies.OUTCOMES, "reply"]
ACTIONS = ["confirm", "dismiss", "undo"]
LARGEST_NUMBER = 2**63 - 1


def mark_arguments(parser: ArgumentParser) -> None:
    choices = [*get_args(Verdict), "undo"]
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("verdict", metavar="VERDICT", choices=choices, help=", ".join(choices))
    parser.add_argument("--note", default="", help="why you are not interested, or the reason for a rejection")


def mark_command(radar: Radar, args: Namespace) -> None:
    if args.verdict == "undo":
        take_back(radar, args.key)
    else:
        give_verdict(radar, args.key, args.verdict, args.note)
    job = jobs.get(radar.db, args.key)
    print(f"{job.key} {joined(job.title, job.company)}: {job.verdict or 'no verdict'}")


def replies_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", metavar="NUMBER", nargs="?", type=int, help="a reply, as the list numbers it")
    parser.add_argument("action", metavar="ACTION", nargs="?", choices=ACTIONS, help=", ".join(ACTIONS))
    parser.add_argument("--kind", choices=KINDS, help="what the reply really is")
    parser.add_argument("--application", metavar="REF", default="", help="which one it is about, to confirm it")
    parser.add_argument("--json", action="store_true", help="print only JSON")


def replies_command(radar: Radar, args: Namespace) -> None:
    if args.number is None and (args.kind or args.application):
        raise UsageError("Say which reply you mean: `job-radar replies NUMBER ...`.")
    if args.application and args.action != "confirm":
        raise UsageError("--application goes with `confirm`.")
    if args.action:
        done = _act(radar, args)
        print_json({"number": args.number, "done": args.action}) if args.json else print(plain(done))
        return
    if args.kind:
        replies.correct(radar, args.number, args.kind)
    shown = replies.waiting(radar) if args.number is None else [replies.open_reply(radar, args.number)]
    if args.json:
        print_json([_reply_as_json(reply) for reply in shown])
        return
    for reply in shown:
        _print_reply(reply)
    advice = "Answer with `job-radar replies NUMBER confirm [--kind KIND] [--application REF]`, or `NUMBER dismiss`."
    print(advice if shown else "No reply waits for you.")


def _act(radar: Radar, args: Namespace) -> str:
    if args.action == "undo":
        undo(radar, applications.last_decision_on_reply(radar.db, min(abs(args.number), LARGEST_NUMBER)))
        return f"Reply {args.number} waits for you again."
    if args.action == "dismiss":
        replies.dismiss(radar, args.number)
        return f"Reply {args.number} is dismissed."
    made = applications.decision(radar.db, confirm_reply(radar, args.number, args.application, args.kind))
    effort = made and applications.by_id(radar.db, made.application_id)
    return f"{effort.name}: {effort.result}" if effort else ""


def _reply_as_json(reply: Reply) -> dict[str, object]:
    told = {"company", "title", "sent", "method", "result", "job_key"}
    return {
        "number": reply.id,
        **reply.model_dump(include={"kind", "received", "sender", "subject", "excerpt", "sure"}),
        "applications": [{"ref": effort.ref, **effort.model_dump(include=told)} for effort in reply.candidates],
    }


def _print_reply(reply: Reply) -> None:
    print(plain(f"{reply.id}  {reply.kind}  {reply.received}  {reply.sender}"))
    for text in filter(None, (reply.subject, reply.excerpt)):
        print(wrapped(text, "   "))
    for effort in reply.candidates:
        details = joined(effort.name, effort.sent, effort.method != "written" and effort.method)
        print(plain(f"   {'about' if reply.sure else 'perhaps about'} [{effort.ref}] {details}"))
    print("" if reply.candidates else "   It fits no application on record.\n")


def efforts_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--month", metavar="YYYY-MM", help="this month unless given")
    parser.add_argument(
        "--format", choices=["csv", "pdf"], default="csv", help="CSV goes to standard output, a PDF to data/efforts/"
    )


def efforts_command(radar: Radar, args: Namespace) -> int:
    proof = proof_to_hand_in(radar, args.month)
    target = radar.profile.efforts.monthly_target
    summary = f"Efforts in {proof.month:%Y-%m}: {len(proof.efforts)}{f' of {target}' if target else ''}."
    if args.format == "csv":
        sys.stdout.buffer.write(as_csv(proof).encode())
    else:
        path, pdf = radar.folder.data / "efforts" / proof.file_name("pdf"), as_pdf(proof)
        write_atomically(path, pdf)
        summary += f" Saved as {path}"
        if not sys.stdout.isatty():
            sys.stdout.buffer.write(pdf)
    sys.stdout.flush()
    undated = badly_dated(radar).values()
    print(summary, *map(plain, undated), sep="\n", file=sys.stderr)
    return 2 if undated else 0  # the proof may lack a line
