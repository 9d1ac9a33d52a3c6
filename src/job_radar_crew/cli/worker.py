"""The process behind `actions/errands.py`. It loads CrewAI, and runs each command that arrives as a line of JSON.

It answers each with the cause of its failure, "", or null if another run came first. It ends with its input.
"""

import io
import json
import logging
import os
import signal
import sys
from contextlib import redirect_stderr, suppress
from importlib import import_module

from job_radar_crew.cli.dispatch import execute, set_up_process
from job_radar_crew.errors import AlreadyRunning, RadarError
from job_radar_crew.knowledge.load import language_or_english
from job_radar_crew.language.tables import translated
from job_radar_crew.pipeline.day import load_crew
from job_radar_crew.settings import find_folder, load_settings

AHEAD = ("cli.run", "cli.letters", "tasks.rewriting", "sources.research.employer_site")


def work() -> None:
    set_up_process()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a run may be killed at any moment
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # CrewAI 1.15.30 loads any .env above its own folder, which would then pass for these settings.
    os.environ["PYTHON_DOTENV_DISABLED"] = "1"
    for name in AHEAD:
        import_module(f"job_radar_crew.{name}")
    with suppress(RadarError):  # the first command reports it
        load_crew(load_settings(find_folder()))
    with suppress(BrokenPipeError):
        for line in sys.stdin:
            print(json.dumps(_failure_of(json.loads(line))), file=answers, flush=True)
    os._exit(0)  # or Python would spend over a second on freeing CrewAI


def _failure_of(arguments: list[str]) -> str | None:
    try:
        with redirect_stderr(io.StringIO()) as said:
            code = execute(arguments)
    except AlreadyRunning:
        return None
    except (RadarError, OSError) as error:
        return translated(error, language_or_english(find_folder()))
    except Exception as error:
        logging.getLogger(__name__).exception("unexpected failure")
        return f"An unexpected {type(error).__name__}; see the output of `job-radar serve`."
    problems = [line for line in said.getvalue().splitlines() if line.startswith("job-radar: ")]
    return "\n".join(line.removeprefix("job-radar: ") for line in problems) if code else ""


if __name__ == "__main__":
    work()
