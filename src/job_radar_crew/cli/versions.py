"""`job-radar versions`: lists, compares and restores a letter's versions."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from job_radar_crew.actions.edits import restore_version, with_edits
from job_radar_crew.cli.terminal import KEY_HELP, plain, print_json, wrapped
from job_radar_crew.errors import UsageError
from job_radar_crew.guardrails.form import word_count
from job_radar_crew.language.tables import said
from job_radar_crew.letters.versions import Version, difference, numbered, versions_of, wording
from job_radar_crew.radar import open_radar
from job_radar_crew.sample import RECORDED
from job_radar_crew.store import jobs

MARKS = {"removed": ("[-", "-]"), "added": ("{+", "+}")}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--restore", type=int, metavar="N", help="make this version the present one")
    what.add_argument("--compare", type=int, metavar="N", help="show what has changed since this version")
    parser.add_argument("--json", action="store_true", help="print every version with its text as JSON")


def run(args: Namespace) -> int:
    with closing(open_radar()) as radar:
        if args.restore is not None:
            restore_version(radar, args.key, args.restore)
        job = with_edits(radar, jobs.get(radar.db, args.key))
        if not (versions := versions_of(radar, job)):
            raise UsageError(said("letter_errors.no_letter", key=job.key))
        if args.json:
            print_json([_as_json(version, version is versions[-1]) for version in versions])
            return 0
        if args.compare is not None:
            _print_changes(numbered(versions, args.compare), versions[-1])
        for version in versions:
            mark, words = "*" if version is versions[-1] else " ", word_count(version.letter)
            print(plain(f"{mark}{version.number:3}  {version.day}  {words:4} words  {version.described('en')}"))
        print(wrapped(f"{job.status}: {job.reason}"))
        if versions[-1].letter.recorded:
            print(wrapped(RECORDED))
    return 0


def _as_json(version: Version, current: bool) -> dict[str, object]:
    return {
        "number": version.number,
        "date": version.day,
        "cause": version.cause,
        "note": version.note,
        "current": current,
        "words": word_count(version.letter),
        "text": wording(version.letter),
        "recorded": version.letter.recorded,
    }


def _print_changes(old: Version, new: Version) -> None:
    marked = ""
    for kind, text in difference(wording(old.letter), wording(new.letter)):
        opening, closing_mark = MARKS.get(kind, ("", ""))
        marked += f"{opening}{text.rstrip()}{closing_mark}{text[len(text.rstrip()) :] or ' '}"
    print("\n".join(map(wrapped, marked.splitlines())), end="\n\n")
