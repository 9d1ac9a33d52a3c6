"""The rows of the comparison, worded once for the terminal and the report."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

Summary = dict[str, Any]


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
        lines += [f"Trial {number}: {text}" for text in (*trial["problems"], *trial["violations"])]
    return lines


def comparable(default: Summary, other: Summary) -> bool:
    return bool(default["complete_trials"] and other["complete_trials"] and default["seconds"])


def comparisons(variants: list[Summary]) -> list[str]:
    """Each of one model's variants against the default."""
    default, *others = variants
    lines = []
    for other in others:
        name = f"{other['scope']}, {other['process']}"
        if not comparable(default, other):
            lines.append(f"{name}: no comparison, because it or the default completed no trial.")
            continue
        measure = "cost_usd" if default["cost_usd"] and other["cost_usd"] else "tokens"
        ours, theirs = default["spread"]["seconds"], other["spread"]["seconds"]
        overlap = " The times overlap." if ours["min"] <= theirs["max"] and theirs["min"] <= ours["max"] else ""
        lines.append(
            f"{name}: {other['seconds'] / default['seconds']:.2f} times the default's time, "
            f"{other[measure] / default[measure]:.2f} times its {measure.removesuffix('_usd')}.{overlap}"
        )
    return lines
