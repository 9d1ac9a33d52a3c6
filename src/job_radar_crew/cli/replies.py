"""`job-radar replies`."""

import argparse

from job_radar_crew.actions.verdicts import confirm_reply, undo
from job_radar_crew.cli.terminal import plain, print_json, wrapped
from job_radar_crew.errors import UsageError
from job_radar_crew.radar import Radar, open_radar
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Reply
from job_radar_crew.tracker import replies

KINDS = [*replies.OUTCOMES, "reply"]
ACTIONS = ["confirm", "dismiss", "undo"]
LARGEST_NUMBER = 2**63 - 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", metavar="NUMBER", nargs="?", type=int, help="a reply, as the list numbers it")
    parser.add_argument("action", metavar="ACTION", nargs="?", choices=ACTIONS, help=", ".join(ACTIONS))
    parser.add_argument("--kind", choices=KINDS, help="what the reply really is")
    parser.add_argument("--application", metavar="REF", default="", help="which one it is about, to confirm it")
    parser.add_argument("--json", action="store_true", help="print only JSON")


def run(args: argparse.Namespace) -> int:
    radar = open_radar()
    if args.number is None and (args.kind or args.application):
        raise UsageError("Say which reply you mean: `job-radar replies NUMBER ...`.")
    if args.application and args.action != "confirm":
        raise UsageError("--application goes with `confirm`.")
    if args.action:
        done = _act(radar, args)
        print_json({"number": args.number, "done": args.action}) if args.json else print(plain(done))
        return 0
    if args.kind:
        replies.correct(radar, args.number, args.kind)
    shown = replies.waiting(radar) if args.number is None else [replies.open_reply(radar, args.number)]
    if args.json:
        print_json([_as_json(reply) for reply in shown])
        return 0
    for reply in shown:
        _print(reply)
    advice = "Answer with `job-radar replies NUMBER confirm [--kind KIND] [--application REF]`, or `NUMBER dismiss`."
    print(advice if shown else "No reply waits for you.")
    return 0


def _act(radar: Radar, args: argparse.Namespace) -> str:
    if args.action == "undo":
        undo(radar, applications.last_decision_on_reply(radar.db, min(abs(args.number), LARGEST_NUMBER)))
        return f"Reply {args.number} waits for you again."
    if args.action == "dismiss":
        replies.dismiss(radar, args.number)
        return f"Reply {args.number} is dismissed."
    made = applications.decision(radar.db, confirm_reply(radar, args.number, args.application, args.kind))
    effort = made and applications.by_id(radar.db, made.application_id)
    return f"{effort.name}: {effort.result}" if effort else ""


def _as_json(reply: Reply) -> dict[str, object]:
    told = {"company", "title", "sent", "method", "result", "job_key"}
    return {
        "number": reply.id,
        **reply.model_dump(include={"kind", "received", "sender", "subject", "excerpt", "sure"}),
        "applications": [{"ref": effort.ref, **effort.model_dump(include=told)} for effort in reply.candidates],
    }


def _print(reply: Reply) -> None:
    print(plain(f"{reply.id}  {reply.kind}  {reply.received}  {reply.sender}"))
    for text in filter(None, (reply.subject, reply.excerpt)):
        print(wrapped(text, "   "))
    for effort in reply.candidates:
        details = filter(None, (effort.name, effort.sent, effort.method != "written" and effort.method))
        print(plain(f"   {'about' if reply.sure else 'perhaps about'} [{effort.ref}] {', '.join(map(str, details))}"))
    print("" if reply.candidates else "   It fits no application on record.\n")
