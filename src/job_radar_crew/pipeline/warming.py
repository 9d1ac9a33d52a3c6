"""Loads what the next step will need while a crew waits for the model. No result depends on it."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module

from job_radar_crew.models import Sentence
from job_radar_crew.sample import SAMPLE
from job_radar_crew.tasks.case import Case

HEAD_START = 0.2  # seconds in which the crew sends its request, with the interpreter to itself
TRIAL_LINES = 10


class Warmer:
    """One piece of work at a time. If one fails, the step that really needs it will fail too, and say why."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1)
        self._closed = threading.Event()

    def start(self, work: Callable[[Case], None], case: Case) -> None:
        def after_a_moment() -> None:
            if not self._closed.wait(HEAD_START):
                work(case)

        with suppress(RuntimeError):  # closed by Ctrl-C, which the crews outlive
            self._pool.submit(after_a_moment)

    def close(self) -> None:
        self._closed.set()
        self._pool.shutdown(wait=False)


def page_reader(_: Case) -> None:
    _read_a_page()


@cache
def _read_a_page() -> None:
    from job_radar_crew.sources.ads import read_page

    read_page(min((SAMPLE / "pages").glob("*.html")).read_bytes())


def fact_check(case: Case) -> None:
    """The ad is in the letter's language, so its lines need the same tables. CV and ad are read once and kept."""
    from job_radar_crew.guardrails.facts import check_facts

    sources = case.sources
    longest = sorted(sources.employer.values(), key=len)[-TRIAL_LINES:]
    check_facts([Sentence(text=line) for line in longest], sources, case.day)
    import_module("docxtpl")
