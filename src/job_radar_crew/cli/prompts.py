"""`job-radar prompts`."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.actions import prompts as actions
from job_radar_crew.cli.terminal import KEY_HELP, plain, print_messages
from job_radar_crew.models import TASKS
from job_radar_crew.radar import Radar, open_radar
from job_radar_crew.store import prompt_versions
from job_radar_crew.tasks.prompts import load_prompts


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    choices = parser.add_subparsers(metavar="ACTION")
    choices.add_parser("list", help="the versions that ran (the default)")
    choices.add_parser("copy", help="copy the packaged prompts to config/, to edit them").set_defaults(action=_copy)
    diff = choices.add_parser("diff", help="what changed between two versions")
    diff.add_argument("old", nargs="?", metavar="OLD", help="a version or `packaged` (default: the one before)")
    diff.add_argument("new", nargs="?", metavar="NEW", default=actions.CURRENT, help="default: the files in use")
    diff.set_defaults(action=_diff)
    restore = choices.add_parser("restore", help="go back to a version")
    restore.add_argument("version", metavar="VERSION", help="a version or `packaged`")
    restore.set_defaults(action=_restore)
    show = choices.add_parser("show", help="the exact prompt for a job and task, with no model call")
    show.add_argument("key", metavar="KEY", help=KEY_HELP)
    show.add_argument("task", choices=TASKS)
    show.set_defaults(action=_show)


def run(args: Namespace) -> int:
    radar = open_radar()
    args.action(radar, args)
    return 0


def _list(radar: Radar, _: Namespace) -> None:
    current, packaged = load_prompts(radar.folder).version, load_prompts().version
    history = prompt_versions.history(radar.db) if radar.folder.database.exists() else []
    known = {row["version"]: row for row in history}
    for version in dict.fromkeys([current, *known]):
        row = known.get(version)
        ran = f"{row['calls']:,} calls, last on {row['last_day']}" if row and row["calls"] else "has not run"
        marks = [name for name, same in (("in use", current), ("packaged", packaged)) if same == version]
        print(f"{version}  {ran}" + (f"  ({', '.join(marks)})" if marks else ""))


def _copy(radar: Radar, _: Namespace) -> None:
    print("Edit these:", *actions.copy_for_editing(radar), sep="\n  ")


def _diff(radar: Radar, args: Namespace) -> None:
    lines = actions.difference(radar, args.old or actions.earlier_version(radar), args.new)
    print(plain("\n".join(lines)) or "No difference.")


def _restore(radar: Radar, args: Namespace) -> None:
    kept = actions.restore(radar, args.version)
    print(f"Restored {plain(args.version)}. What you had before is kept as {kept}.")


def _show(radar: Radar, args: Namespace) -> None:
    from job_radar_crew.pipeline.preview import prompt_for

    print_messages(prompt_for(radar, args.key, args.task))
