"""`job-radar experiment`."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from job_radar_crew.cli.terminal import console, new_table, plain, print_json, wrapped
from job_radar_crew.cli.trials import add_limits, limits_of, tell
from job_radar_crew.errors import UsageError
from job_radar_crew.experiment import wording
from job_radar_crew.experiment.baselines.replay import Baselines
from job_radar_crew.experiment.conduct import MANAGER
from job_radar_crew.experiment.inbox import fill_from, fill_with_sample
from job_radar_crew.experiment.report import as_html
from job_radar_crew.experiment.runner import with_model
from job_radar_crew.experiment.variants import CREWS, SAMPLE_PRICES, VARIANTS, Experiment
from job_radar_crew.folder import write_atomically
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.radar import Radar
from job_radar_crew.sample.play import on_standin
from job_radar_crew.sample.standin import HOSTED, INSTANT, StandIn
from job_radar_crew.settings import Settings
from job_radar_crew.tasks.prompts import load_prompts

if TYPE_CHECKING:
    from rich.table import Table

REPEATS, MOST_REPEATS = 3, 100


def experiment_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--sample", action="store_true", help="the sample day on the stand-in; needs no settings")
    source.add_argument("--model", action="append", help="in place of MODEL; give it once for each model")
    parser.add_argument(
        "--variants",
        action="append",
        metavar="A,B",
        help=f"of {', '.join(VARIANTS)}; default: the first four, or all with --sample",
    )
    parser.add_argument("--instant", action="store_true", help="with --sample: the stand-in answers without delay")
    parser.add_argument("--repeats", type=int, metavar="N", help=f"default: {REPEATS}, or 1 with --sample")
    parser.add_argument("--out", type=Path, metavar="FILE", help="the HTML report; default: in data/experiments/")
    add_limits(parser)


def experiment_command(radar: Radar, args: Namespace) -> int:
    repeats = (1 if args.sample else REPEATS) if args.repeats is None else args.repeats
    if not 1 <= repeats <= MOST_REPEATS:
        raise UsageError(f"--repeats should be from 1 to {MOST_REPEATS}.")
    if args.instant and not args.sample:
        raise UsageError("--instant sets the stand-in's pace, so it needs --sample.")
    if args.out and (args.out.is_dir() or not args.out.parent.is_dir()):
        raise UsageError(f"--out should name a file in a folder that exists, not {args.out}.")
    variants = _variants(args.variants or list(VARIANTS if args.sample else CREWS))
    folder = radar.folder
    with ExitStack() as stack:
        models = [_standin(stack, radar, args.instant)] if args.sample else _models(radar, args.model)
        fill = fill_with_sample if args.sample else partial(fill_from, radar)
        limits = limits_of(args, models[0], repeats * len(models))
        experiment = Experiment(folder, fill, models, variants, load_prompts(folder), repeats, limits, radar.now())
        report = args.out or folder.data / "experiments" / f"{experiment.started:%Y-%m-%d-%H%M%S}.html"
        tell(limits)
        for results in stack.enter_context(closing(experiment.run(tell))):
            write_atomically(report, as_html(results))  # each time, so that an interruption loses only one trial
    if args.json:
        print_json(results | {"report": report.resolve()})
    else:
        _print_results(results)
        print(f"Report: {report}")
    # A variant that fails is a result. A model that never answered gave none.
    return int(not any(trial["tokens"] for variant in results["variants"] for trial in variant["trials"]))


def _variants(given: list[str]) -> list[str]:
    """In their usual order, so that the default comes first."""
    names = " ".join(given).lower().replace(",", " ").split()
    if unknown := [name for name in names or given if name not in VARIANTS]:
        raise UsageError(f"--variants: {unknown[0]!r} is no variant. Choose from {', '.join(VARIANTS)}.")
    return [name for name in VARIANTS if name in names]


def _standin(stack: ExitStack, radar: Radar, instant: bool) -> Settings:
    standin = stack.enter_context(StandIn(0, INSTANT if instant else HOSTED, Baselines().reply_to).running())
    return on_standin(Settings.model_validate(SAMPLE_PRICES | {"concurrency": radar.settings.concurrency}), standin)


def _models(radar: Radar, names: list[str] | None) -> list[Settings]:
    models = [with_model(radar.settings, name) for name in dict.fromkeys(names or [])] or [radar.settings]
    if not all(map(has_model, models)):
        raise UsageError(f"No model is set. Put MODEL into {radar.folder.env}, or try `job-radar experiment --sample`.")
    radar.knowledge  # noqa: B018 - a mistake in the profile is refused before anything is done
    return models


def _print_results(results: dict[str, Any]) -> None:
    if results["notice"]:
        print(wrapped(results["notice"]))
    for model, own in wording.by_model(results["variants"]).items():
        print(f"\n{plain(model)}, {results['jobs']} jobs")
        _print_figures(own)
        _print_jobs(own)
        for line in wording.comparisons(own):
            print(wrapped(line))
        for one in own:
            for line in wording.incidents(one):
                print(wrapped(line, f"{one['variant']}: "))


def _table(variants: list[wording.Summary], *first: str) -> "Table":
    from rich.table import Column

    # Short enough for six variants in 80 columns.
    heads = (
        one["variant"].replace("-", "\n").replace("sequential", "seq.").replace("archical", ".") for one in variants
    )
    columns = [Column(name, overflow="fold", no_wrap=name == "Rules") for name in first]
    columns += [Column(head, justify="right", overflow="fold") for head in heads]
    return new_table(*columns, collapse_padding=True)


def _print_figures(own: list[wording.Summary]) -> None:
    table = _table(own, "")
    table.add_row("Complete trials", *(f"{one['complete_trials']} of {len(one['trials'])}" for one in own))
    for name, (label, _) in wording.ROWS.items():
        table.add_row(label, *(f"{wording.figure(one, name)}\n{wording.spread(one, name)}".strip() for one in own))
    managed = (sum(agents.get(MANAGER, 0) for agents in one["done_by"].values()) for one in own)
    table.add_row("Steps done by the manager", *map(str, managed))
    console().print(table, "")


def _print_jobs(own: list[wording.Summary]) -> None:
    from rich.text import Text

    table, rows = _table(own, "Job", "Rules"), wording.job_rows(own, with_scores=False)
    shown = [row for row in rows if any(cell.text != "filtered" for cell in row.cells)]
    for name, rules, cells in shown:
        table.add_row(Text(plain(name)), rules, *(Text(cell.text, "bold red" * cell.wrong) for cell in cells))
    if dropped := len(rows) - len(shown):
        table.caption, table.caption_justify = f"Filtered by all: {dropped} more.", "left"
    table.add_row("As the rules say", "", *map(wording.agreement, own))
    console().print(table, "")
