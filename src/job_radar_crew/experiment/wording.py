"""The rows of the comparison, worded once for the terminal and the report."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby
from typing import Any, NamedTuple

Summary = dict[str, Any]

DEFAULT = "job-sequential"


def cents(usd: float | None) -> str:
    return "unknown" if usd is None else f"{100 * usd:.3f}"


ROWS: dict[str, tuple[str, Callable[[Any], str]]] = {
    "seconds": ("Seconds", "{:.1f}".format),
    "calls": ("Calls", "{:g}".format),
    "prompt_tokens": ("Prompt tokens", "{:,.0f}".format),
    "completion_tokens": ("Completion tokens", "{:,.0f}".format),
    "cost_usd": ("US cents", cents),
    "framework_share": ("Added by framework", "{:.0%}".format),
    "manager_share": ("Added by manager", "{:.0%}".format),
    "letters": ("Letters", "{:g}".format),
    "drafts": ("Open drafts", "{:g}".format),
    "rule_violations": ("Rule violations", "{:g}".format),
    "rule_stops": ("Stopped by a rule", "{:g}".format),
    "manager_reviews": ("Manager reviewed its own letter", "{:g}".format),
    "guardrail_retries": ("Guardrail retries", "{:g}".format),
    "failed_calls": ("Failed calls", "{:g}".format),
    "jobs_lost": ("Jobs lost", "{:g}".format),
}


def by_model(variants: list[Summary]) -> dict[str, list[Summary]]:
    return {model: list(own) for model, own in groupby(variants, key=lambda variant: variant["model"])}


def figure(variant: Summary, name: str) -> str:
    return ROWS[name][1](variant[name])


def spread(variant: Summary, name: str) -> str:
    """Empty where the trials agree."""
    ends = dict.fromkeys(map(ROWS[name][1], (variant["spread"].get(name) or {}).values()))
    return "–".join(ends) if len(ends) > 1 else ""


def doers(variant: Summary, task: str) -> str:
    return ", ".join(f"{agent} {count}" for agent, count in variant["done_by"].get(task, {}).items()) or "–"


def incidents(variant: Summary) -> list[str]:
    lines = []
    for number, trial in enumerate(variant["trials"], 1):
        lines += [f"Trial {number}: {text}" for text in (*trial["problems"], *trial["violations"], *trial["stops"])]
    return lines


def comparable(default: Summary, other: Summary) -> bool:
    return bool(default["complete_trials"] and other["complete_trials"] and default["seconds"])


def comparisons(variants: list[Summary]) -> list[str]:
    """Each of one model's variants against the first, which is the default if that ran."""
    default, *others = variants
    base = "the default" if default["variant"] == DEFAULT else default["variant"]
    lines = []
    for other in others:
        name = other["variant"]
        if not comparable(default, other):
            lines.append(f"{name}: no comparison, because it or {base} completed no trial.")
            continue
        measure = "cost_usd" if default["cost_usd"] and other["cost_usd"] else "tokens"
        ours, theirs = default["spread"]["seconds"], other["spread"]["seconds"]
        overlap = " The times overlap." if ours["min"] <= theirs["max"] and theirs["min"] <= ours["max"] else ""
        lines.append(
            f"{name}: {other['seconds'] / default['seconds']:.2f} times {base}'s time, "
            f"{other[measure] / default[measure]:.2f} times its {measure.removesuffix('_usd')}.{overlap}"
        )
    return lines


class Cell(NamedTuple):
    text: str
    wrong: bool  # in some trial, the rules say otherwise or the job was lost


class JobRow(NamedTuple):
    name: str
    rules: str
    cells: list[Cell]  # one for each variant


def job_rows(variants: list[Summary], with_scores: bool = True) -> list[JobRow]:
    """Each job's outcome in each variant, the best scores first."""
    fates: dict[str, list[list[Summary]]] = {}
    for column, variant in enumerate(variants):
        for fate in (fate for trial in variant["trials"] for fate in trial["jobs"]):
            fates.setdefault(fate["key"], [[] for _ in variants])[column].append(fate)
    rows = []
    for columns in fates.values():
        every = [fate for column in columns for fate in column]
        rules = " or ".join(dict.fromkeys(fate["rules"] for fate in every if fate["rules"])) or "–"
        best = max(-1 if fate["score"] is None else fate["score"] for fate in every)
        rows.append((best, JobRow(every[0]["name"], rules, [_cell(column, with_scores) for column in columns])))
    return [row for _, row in sorted(rows, key=lambda ranked: -ranked[0])]


def _cell(fates: list[Summary], with_scores: bool) -> Cell:
    def outcome(fate: Summary) -> str:
        status = {"new": "not done", "needs_you": "draft"}.get(fate["status"], fate["status"])
        score = f" {fate['score']}" if with_scores and fate["score"] is not None else ""
        return f"{status}{score}" + (f", not {fate['rules']}" if fate["agrees"] is False else "")

    counted = Counter(map(outcome, fates))
    text = "; ".join(f"{times} × {one}" if len(counted) > 1 else one for one, times in counted.items())
    return Cell(text, any(fate["agrees"] is False or fate["lost"] for fate in fates))


def agreement(variant: Summary) -> str:
    """Of the jobs that got a score, over all trials."""
    scored = [fate for trial in variant["trials"] for fate in trial["jobs"] if fate["rules"]]
    return f"{sum(bool(fate['agrees']) for fate in scored)} of {len(scored)}"
