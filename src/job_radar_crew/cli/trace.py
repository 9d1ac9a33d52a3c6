"""`job-radar trace`."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.cli.terminal import KEY_HELP, plain, print_json, print_messages, wrapped
from job_radar_crew.radar import open_radar
from job_radar_crew.sample import RECORDED
from job_radar_crew.store import jobs
from job_radar_crew.store.views import runs


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("--task", help="only the calls of this task, each with its prompt and answer")
    parser.add_argument("--full", action="store_true", help="every prompt and answer")
    parser.add_argument("--json", action="store_true", help="the calls with their prompts and answers, as JSON")


def run(args: Namespace) -> int:
    radar = open_radar()
    job = jobs.get(radar.db, args.key)
    calls = [call for call in runs.calls_about(radar.db, job) if args.task in (None, call.task)]
    if args.json:
        gone = {"messages": None, "answer": None}
        print_json([call.model_dump(mode="json") | (runs.exchange(radar.db, call.id) or gone) for call in calls])
        return 0
    print(wrapped(", ".join(filter(None, (job.title, job.company)))))
    for call in calls:
        _print_call(call)
        if not (args.full or args.task):
            continue
        if exchange := runs.exchange(radar.db, call.id):
            print_messages([*exchange["messages"], {"role": "answer", "content": exchange["answer"]}])
        else:
            print(f"The prompt and the answer were dropped after {radar.settings.trace_days} days (TRACE_DAYS).")
    print(_total(calls) if calls else "No model was asked about it.")
    if any(call.recorded for call in calls):
        print(wrapped(RECORDED))
    return 0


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
