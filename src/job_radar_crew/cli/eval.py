"""`job-radar eval`."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.cli.terminal import console, new_table, plain, print_json, wrapped
from job_radar_crew.cli.trials import add_limits, limits_of, tell
from job_radar_crew.errors import UsageError
from job_radar_crew.experiment.evaluation import history
from job_radar_crew.experiment.evaluation.evaluate import Contender, Evaluation, evaluate
from job_radar_crew.experiment.evaluation.scoring import MEASURES, Difference, tally
from job_radar_crew.experiment.runner import with_model
from job_radar_crew.experiment.wording import cents
from job_radar_crew.language.tables import say
from job_radar_crew.llm.endpoints import has_model, is_recorded
from job_radar_crew.outputs import push
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings
from job_radar_crew.tasks.prompts import load_prompts

MOST_LISTED = 15
LONGEST_ANSWER = 160  # characters


def eval_arguments(parser: ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--against", metavar="MODEL", help="compare with this model, not with the last prompts")
    mode.add_argument("--nightly", action="store_true", help="only if the prompts changed; pushes a regression")
    add_limits(parser)


def eval_command(radar: Radar, args: Namespace) -> int:
    settings, prompts, results = radar.settings, load_prompts(radar.folder), history.kept(radar.folder)
    earlier = history.last_prompts(radar, prompts, results)
    if args.nightly and (not earlier or (results and results[0].prompt_version == prompts.version)):
        tell("The prompts have not changed, so there is nothing to evaluate.")
        if args.json:
            print_json({"regression": False, "current": None})
        return 0
    baseline = Contender(settings, earlier) if earlier else None
    if args.against:
        baseline = Contender(with_model(settings, args.against), prompts)
    for one in (settings, baseline.settings) if baseline else (settings,):
        _require_model(radar, one)
    limits = limits_of(args, settings, 2 if baseline else 1)
    tell(limits)
    evaluation = evaluate(radar, Contender(settings, prompts), baseline, limits, tell)
    if args.json:
        print_json(evaluation.summary())
    else:
        _print_table(evaluation)
        _print_wrong_cases(evaluation)
        print(wrapped(_conclusion(evaluation)))
    for problem in evaluation.problems:
        tell(f"job-radar: {problem}")
    failed = bool(evaluation.regressions) or not evaluation.complete
    if args.nightly and failed:
        _push(radar, evaluation)
    return int(failed)


def _require_model(radar: Radar, settings: Settings) -> None:
    if not has_model(settings):
        raise UsageError(f"No model is set, and eval scores a model's answers. Put MODEL into {radar.folder.env}.")
    if is_recorded(settings):
        raise UsageError(
            "The stand-in only replays answers to the sample's jobs and refuses the eval's, so it cannot be scored. "
            "Use a real model."
        )


def _print_table(evaluation: Evaluation) -> None:
    results, differences = evaluation.results, evaluation.differences
    table = new_table("")
    for heading, result in zip(("Now", "Baseline"), results, strict=False):
        print(f"{heading}: {plain(result.model)}, prompts {result.prompt_version}, {result.at:%Y-%m-%d %H:%M}")
        table.add_column(heading, justify="right")
    if differences:
        table.add_column("Difference")
    for name, label in MEASURES.items():
        counts = ("{count} of {of}".format(**tally(result.marks)[name]) for result in results)
        table.add_row(label, *counts, *([_worded(differences[name])] if differences else []))
    table.add_row("Tokens", *(f"{result.tokens:,}" for result in results))
    table.add_row("US cents", *(cents(result.cost_usd) for result in results))
    console().print("", table, "")


def _worded(difference: Difference) -> str:
    if difference.verdict == "same":
        return "same"
    return f"{difference.verdict} (−{difference.worse} +{difference.better})"


def _print_wrong_cases(evaluation: Evaluation) -> None:
    """Those that the baseline got right come first."""
    was_right = {mark.key for mark in evaluation.baseline.marks if mark.right} if evaluation.baseline else set()
    wrong = sorted((mark for mark in evaluation.current.marks if not mark.right), key=lambda m: m.key not in was_right)
    for mark in wrong[:MOST_LISTED]:
        label = "Newly wrong: " if mark.key in was_right else "Wrong: "
        print(wrapped(f"{mark.case} → {mark.said[:LONGEST_ANSWER]}", label))
    if len(wrong) > MOST_LISTED:
        print(f"… and {len(wrong) - MOST_LISTED} more, which are kept in data/evals/.")


def _conclusion(evaluation: Evaluation) -> str:
    if evaluation.regressions:
        return f"Regression in: {', '.join(MEASURES[name].lower() for name in evaluation.regressions)}."
    if not evaluation.complete:
        least = min(len(result.marks) for result in evaluation.results)
        return f"Incomplete: only {least} of {evaluation.current.cases} cases got an answer."
    if not evaluation.baseline:
        return "There is nothing to compare with yet. Edit a prompt and run this again, or use --against MODEL."
    if any(difference.verdict == "better" for difference in evaluation.differences.values()):
        return "No regression, and better than the baseline beyond noise."
    return "No regression: any difference is within noise."


def _push(radar: Radar, evaluation: Evaluation) -> None:
    """Counts only: a case may name a job that the user applied for."""
    language, overall = radar.profile.language, evaluation.differences["all"]
    before = evaluation.results[-1].prompt_version
    if evaluation.regressions:
        body = say(language, "eval.body", before=before, worse=overall.worse, better=overall.better)
        push.send(radar.settings, say(language, "eval.title"), body)
    else:  # silence would be taken for a pass
        push.send(
            radar.settings, say(language, "eval.incomplete"), "\n".join(evaluation.problems[:1]) or "job-radar eval"
        )
