"""The prompts' versions, and what the models were asked about a job."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.actions import prompts as actions
from job_radar_crew.cli.terminal import KEY_HELP, joined, plain, print_if_recorded, print_json, print_messages, wrapped
from job_radar_crew.models import TASKS
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, prompt_versions
from job_radar_crew.store.views import runs
from job_radar_crew.tasks.prompts import load_prompts


def prompts_arguments(parser: ArgumentParser) -> None:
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


def prompts_command(radar: Radar, args: Namespace) -> None:
    args.action(radar, args)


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


def trace_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--task", help="only the calls of this task, each with its prompt and answer")
    parser.add_argument("--full", action="store_true", help="every prompt and answer")
    parser.add_argument("--json", action="store_true", help="the calls with their prompts and answers, as JSON")


def trace_command(radar: Radar, args: Namespace) -> None:
    job = jobs.get(radar.db, args.key)
    calls = [call for call in runs.calls_about(radar.db, job) if args.task in (None, call.task)]
    if args.json:
        gone = {"messages": None, "answer": None}
        print_json([call.model_dump(mode="json") | (runs.exchange(radar.db, call.id) or gone) for call in calls])
        return
    print(wrapped(joined(job.title, job.company)))
    for call in calls:
        _print_call(call)
        if not (args.full or args.task):
            continue
        if exchange := runs.exchange(radar.db, call.id):
            print_messages([*exchange["messages"], {"role": "answer", "content": exchange["answer"]}])
        else:
            print(f"The prompt and the answer were dropped after {radar.settings.trace_days} days (TRACE_DAYS).")
    print(_total(calls) if calls else "No model was asked about it.")
    print_if_recorded(any(call.recorded for call in calls))


def _print_call(call: runs.Call) -> None:
    tokens = (
        "no answer" if call.prompt_tokens is None else f"{call.prompt_tokens:,} + {call.completion_tokens:,} tokens"
    )
    cost = "cost unknown" if call.cost_usd is None else f"${call.cost_usd:.5f}"
    shared = f", for {call.job_count} jobs" if call.job_count > 1 else ""
    print(f"{call.started_at:%Y-%m-%d %H:%M:%S}  {call.task:9} {call.agent} on {plain(call.model)}{shared}")
    print(f"{'':21}prompts {call.prompt_hash}, {tokens}, {cost}, {call.seconds or 0:.1f} s")
    for label, text in (("failed", call.error), ("sent back", call.rejected)):
        if text:
            print(wrapped(f"{label}: {text}", " " * 21))


def _total(calls: list[runs.Call]) -> str:
    answered = [call for call in calls if call.prompt_tokens is not None]
    if not answered or any(call.cost_usd is None for call in answered):
        return f"{len(calls)} calls, cost unknown."
    share = sum((call.cost_usd or 0) / max(call.job_count, 1) for call in answered)
    return f"{len(calls)} calls; this job's share of their cost is ${share:.5f}."
