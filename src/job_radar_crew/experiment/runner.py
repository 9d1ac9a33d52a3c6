"""The one runner: a trial is a day in a scratch folder and a process of its own, within a time limit and a budget."""

import multiprocessing
import os
import re
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from job_radar_crew.experiment.baselines import Baseline
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.llm.endpoints import endpoint_for, endpoints
from job_radar_crew.pipeline.day import locked, run_day
from job_radar_crew.pipeline.run import SEE_THE_LIST
from job_radar_crew.radar import Radar
from job_radar_crew.settings import PER_AGENT, Settings
from job_radar_crew.store import calls, measures
from job_radar_crew.store.views import runs
from job_radar_crew.tasks.prompts import Prompts

Ending = Literal["finished", "timed out", "crashed"]

# Of what is left, a trial may spend this many shares and leaves one for each later trial. So a manager has room for
# its extra calls, and one that runs away cannot starve the rest.
SHARES = 3
CUT_OFF = {"imap_host": "", "gmail": False, "google_drive": False, "notify_url": "", "otel_exporter_otlp_endpoint": ""}
OUTPUT = "output.txt"
EXCEPTION = re.compile(r"(?m)^(?:\w+\.)*(\w+Error: .{,300})")


@dataclass(frozen=True)
class Limits:
    usd: float  # for all trials together
    tokens: int  # likewise, where the price is unknown
    minutes: float  # for each trial

    def __str__(self) -> str:
        return (
            f"Spending cap: ${self.usd:g} for all trials together, or {self.tokens:,} tokens where the price is "
            f"unknown. Each trial is stopped after {self.minutes:g} min."
        )


@dataclass(frozen=True)
class Trial:
    """What a trial left behind, however it ended."""

    radar: Radar
    ending: Ending
    problems: list[str]
    calls: list[measures.CallRecord]
    cost_usd: float | None
    baseline: Baseline | None = None


class Runner:
    def __init__(self, scratch: Folder, limits: Limits, trials: int) -> None:
        self._scratch, self._minutes = scratch, limits.minutes
        self._usd, self._tokens, self._trials = limits.usd, limits.tokens, trials

    def template(self, name: str, fill: Callable[[Radar], None]) -> Folder:
        """A radar folder that is filled once and copied for each trial, so that all start from the same jobs."""
        folder = Folder(self._scratch.root / "templates" / name)
        with closing(Radar(folder, Settings())) as radar:
            fill(radar)
        return folder

    @contextmanager
    def trial(
        self, template: Folder, settings: Settings, prompts: Prompts, baseline: Baseline | None = None
    ) -> Iterator[Trial]:
        folder = Folder(self._scratch.root / "trial")
        shutil.copytree(template.root, folder.root)
        for name, text in prompts.files.items():
            write_atomically(folder.config / name, text)
        settings = settings.model_copy(update=CUT_OFF | self._allowance())
        with closing(Radar(folder, settings)) as radar:
            first_day = radar.today
            ending, causes = self._watch(folder, settings, baseline)
            for day in {first_day, radar.today}:
                usd, tokens = calls.spent_on(radar.db, day)
                self._usd, self._tokens = self._usd - usd, self._tokens - tokens
            run = runs.latest(radar.db)  # None if the trial died before its run began
            causes += [_reworded(problem.message, folder) for problem in (run.problems if run else [])]
            cost = run.cost_usd if run else 0
            yield Trial(radar, ending, causes, measures.all_calls(radar.db), cost, baseline)
        shutil.rmtree(folder.root)

    def _allowance(self) -> dict[str, float]:
        self._trials -= 1
        part = SHARES / (SHARES + self._trials)
        return {"daily_budget_usd": max(self._usd * part, 0), "daily_tokens": max(int(self._tokens * part), 0)}

    def _watch(self, folder: Folder, settings: Settings, baseline: Baseline | None) -> tuple[Ending, list[str]]:
        (folder.root / OUTPUT).touch()
        child = _processes().Process(target=_play, args=(folder, settings, baseline))
        with _safe_path():
            child.start()
        try:
            child.join(self._minutes * 60)
            code = child.exitcode
        finally:
            child.kill()
            child.join()
        if code is None:
            return "timed out", [f"It was stopped after {self._minutes:g} min (--minutes)."]
        if code:
            last_words = (folder.root / OUTPUT).read_text("utf-8", "replace").strip().rpartition("\n")[2]
            return "crashed", [settings.redact(f"It crashed with exit code {code}. {last_words[:300]}".strip())]
        return "finished", []


@contextmanager
def open_runner(home: Folder, limits: Limits, trials: int) -> Iterator[Runner]:
    """Scratch folders hold the CV, so they lie inside the radar folder."""
    scratch = Folder(home.data / "scratch")
    refusal = "An experiment or eval is under way in this folder. Try again when it has ended."
    with locked(home.data / "scratch.lock", refusal):
        shutil.rmtree(scratch.root, ignore_errors=True)  # what a killed runner left
        try:
            yield Runner(scratch, limits, trials)
        finally:
            shutil.rmtree(scratch.root, ignore_errors=True)


def with_model(settings: Settings, model: str) -> Settings:
    """One model for all agents. It gets no other provider's key or address, and no other model's prices."""
    shared = {name: value for name, value in settings.variables.items() if name not in PER_AGENT}
    configured = {endpoint.model: endpoint for endpoint in endpoints(settings).values()}
    as_override = settings.model_copy(update={"variables": shared | {"MODEL_WRITER": model}})
    endpoint = configured.get(model) or endpoint_for("writer", as_override)
    own = {"model": model, "base_url": endpoint.base_url, "api_key": endpoint.api_key, "variables": shared}
    return settings.model_copy(update=own if model in configured else own | {"price_input": None, "price_output": None})


def model_name(settings: Settings) -> str:
    """Such as `a` or, where agents differ, `a + skeptic: b`."""
    own = [f"{agent}: {one.model}" for agent, one in endpoints(settings).items() if one.model != settings.model]
    return " + ".join(filter(None, [settings.model, *own]))


def _processes() -> Any:
    """On Linux, CrewAI is loaded once and each trial is a fork of that. Elsewhere forking is not safe."""
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([f"job_radar_crew.{name}" for name in ("pipeline.day", "crew", "llm.gateway")])
    return context


@contextmanager
def _safe_path() -> Iterator[None]:
    """multiprocessing starts `python -c`, which would import a stray `email.py` from the working directory."""
    was_set = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        yield
    finally:
        if not was_set:
            del os.environ["PYTHONSAFEPATH"]


def _play(folder: Folder, settings: Settings, baseline: Baseline | None) -> None:
    from job_radar_crew.experiment.baselines.day import run_baseline

    with (folder.root / OUTPUT).open("wb") as output:
        for descriptor in (1, 2):
            os.dup2(output.fileno(), descriptor)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with closing(Radar(folder, settings)) as radar:
        if baseline:
            run_baseline(radar, baseline)
        else:
            run_day(radar, offline=True, trial=True)


def _end_with_parent() -> None:
    """A trial that nobody watches must not go on spending."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _reworded(problem: str, folder: Folder) -> str:
    """A day's advice does not fit a trial, whose folder is gone by the time that anyone reads it."""
    if "DAILY_BUDGET_USD" in problem:
        return "It used up its share of the spending cap. Raise --budget."
    if "DAILY_TOKENS" in problem:
        return "It used up its share of the token cap. Raise DAILY_TOKENS."
    if str(folder.logs) in problem:
        log = "".join(path.read_text("utf-8", "replace") for path in folder.logs.glob("*.log"))
        return next(iter(EXCEPTION.findall(log)), "An unexpected failure.")
    return problem.replace(SEE_THE_LIST, "")
