"""Entry points: `run()` for `crewai run`, `cli()` for `job-radar`."""

import gc
import os
import signal
import sys

from job_radar_crew.cli.dispatch import execute, set_up_process
from job_radar_crew.errors import RadarError

INTERRUPTED = 130
SAVED = "job-radar: interrupted. What was finished is saved."
# These may be killed at any moment, so Ctrl-C need not wait for their workers or get past a library's `except`.
RESUMABLE = ("run", "score", "write", "rewrite", "ask", "prepare")


def main(argv: list[str]) -> int:
    try:
        return execute(argv)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (RadarError, OSError) as error:
        from job_radar_crew.cli.terminal import complain

        complain(error)
        return error.exit_code if isinstance(error, RadarError) else 1
    except KeyboardInterrupt:
        print(SAVED, file=sys.stderr)
        return INTERRUPTED


def cli(argv: list[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in RESUMABLE:
        signal.signal(signal.SIGINT, _stop_at_once)
    set_up_process()
    code = main(argv)
    if code == INTERRUPTED:
        os._exit(code)  # a normal exit would wait for workers that are loading a slow page
    gc.freeze()  # or Python would spend over a second on freeing CrewAI object by object
    sys.exit(code)


def _stop_at_once(*_: object) -> None:
    undo_spinner = "\r\x1b[K\x1b[?25h" if os.isatty(2) else ""
    try:
        os.write(2, f"{undo_spinner}{SAVED}\n".encode())
    finally:
        os._exit(INTERRUPTED)


def run() -> None:
    """`crewai run` forwards no arguments; its options come from the environment."""
    cli(["run"])
