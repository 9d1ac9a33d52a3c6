"""`job-radar cv`."""

import sys
from argparse import ArgumentParser, Namespace

from job_radar_crew.actions.cv import CvStatus, make_cv, make_dossier, mark_lines, set_tailored
from job_radar_crew.actions.edits import with_edits
from job_radar_crew.cli.terminal import KEY_HELP, plain, print_json, wrapped
from job_radar_crew.language.tables import say
from job_radar_crew.radar import open_radar
from job_radar_crew.store import jobs
from job_radar_crew.tailoring.selection import Mark
from job_radar_crew.tailoring.tailor import Placed, TailoredCv

MARKS: dict[str, tuple[Mark | None, str]] = {
    "pin": ("pin", "keep a line and put it first in its post, or add a confirmed fact"),
    "drop": ("drop", "leave a line out"),
    "release": (None, "take a pin or a drop back"),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--json", action="store_true", help="print the files, lines and gaps as JSON")
    parser.add_argument("--lines", action="store_true", help="list every line with its id")
    parser.add_argument("--dossier", action="store_true", help="join letter and CV even if there are no attachments")
    lines = parser.add_argument_group(
        "choices", "They are kept for this job. LINE is a line's id or some of its words."
    )
    for flag, (_, meaning) in MARKS.items():
        lines.add_argument(f"--{flag}", metavar="LINE", action="append", default=[], help=meaning)
    whole = lines.add_mutually_exclusive_group()
    whole.add_argument("--untailored", action="store_true", help="all your lines, in your order")
    whole.add_argument("--tailored", action="store_true", help="back to the tailored CV")
    whole.add_argument("--reset", action="store_true", help="forget all choices")


def run(args: Namespace) -> int:
    radar = open_radar()
    job = with_edits(radar, jobs.get(radar.db, args.key))
    if args.untailored or args.tailored or args.reset:
        set_tailored(radar, job, not args.untailored, afresh=args.reset)
    if marks := {line: mark for flag, (mark, _) in MARKS.items() for line in getattr(args, flag)}:
        mark_lines(radar, job, marks)
    cv, status = make_cv(radar, job)
    if args.dossier or (status.attachments and status.dossier_ready and not status.sent):
        make_dossier(radar, job)
        cv, status = make_cv(radar, job)
    if args.json:
        print_json(_as_json(cv, status))
    else:
        _print(cv, status, radar.profile.language, args.lines)
    for warning in filter(None, (status.dossier_failure, status.dossier_warning)):
        print(f"job-radar: {plain(warning)}", file=sys.stderr)
    return 0


def _as_json(cv: TailoredCv, status: CvStatus) -> dict[str, object]:
    return {
        **{kind: status.files.get(kind) for kind in ("pdf", "docx", "dossier")},
        "lines": cv.lines,
        "left_out": [line.text for line in cv.left_out],
        "missing": cv.missing,
        "moved_up": [line.text for line in cv.moved_up],
        "facts": [line.text for line in cv.facts if not line.shown],
        "source": cv.source,
        "market": cv.market,
        "tailored": cv.tailored,
        "sent": status.sent,
        "warnings": [*cv.notes, *filter(None, (status.dossier_failure, status.dossier_warning))],
    }


def _print(cv: TailoredCv, status: CvStatus, language: str, every_line: bool) -> None:
    def tell(phrase: str, **values: object) -> str:
        return say(language, f"web/cv.{phrase}", **values)

    def listed(phrase: str, lines: list[Placed]) -> None:
        if lines:
            print(f"\n{tell(phrase)}")
        for line in lines:
            remark = line.why or ("pinned" if line.mark == "pin" else "")
            label = " " * len(line.id) if line.essential else line.id
            print(wrapped(line.text + (f" ({tell(remark)})" if remark else ""), f"  {label}  "))

    about = "about_sent" if status.sent else "about" if cv.tailored else "about_untailored"
    print(wrapped(tell(about, file=cv.source)))
    if every_line:
        listed("all_lines", [line for line in cv.placed if line.shown])
    else:
        listed("moved_up", cv.moved_up)
    listed("left_out", cv.left_out)
    listed("facts", cv.facts)
    if cv.missing:
        print(f"\n{tell('missing')}", *(wrapped(need, "  - ") for need in cv.missing), sep="\n")
    print()
    for note in cv.notes:
        print(wrapped(note))
    for kind, path in status.files.items():
        print(f"{kind.upper() if kind != 'dossier' else 'Dossier'}: {plain(path)}")
