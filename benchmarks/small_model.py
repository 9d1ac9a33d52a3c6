"""Runs the radar against a real Ollama with SmolLM2-135M, whose judgement is worthless: a test of the guardrails.

    python -m benchmarks.small_model                # the sample day, plus the mails and ads of ../shared if it is there
    python -m benchmarks.small_model letters        # the sample day, with SmolLM2 only as writer and skeptic
    python -m benchmarks.small_model experiment     # any other job-radar command, in the sample's folder

Needs `ollama` on PATH. The model comes from huggingface.co on first use.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from huggingface_hub import snapshot_download

from job_radar_crew.folder import Folder
from job_radar_crew.guardrails.letter import blocking, check_letter
from job_radar_crew.letters.checking import context_of
from job_radar_crew.radar import Radar
from job_radar_crew.sample import copy_sample
from job_radar_crew.sample.standin import StandIn
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SHARED = Path(__file__).parents[2] / "shared" / "cases"


@contextmanager
def ollama(home: Path, modelfile: str) -> Iterator[str]:
    """The address of a server of our own, which knows this model as `smol`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    (home / "Modelfile").write_text(modelfile)
    environ = os.environ | {"HOME": str(home), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    quietly = {"env": environ, "cwd": home, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    server = subprocess.Popen(["ollama", "serve"], **quietly)
    try:
        httpx.Client(transport=httpx.HTTPTransport(retries=7)).get(f"http://{address}")
        subprocess.run(["ollama", "create", "smol", "-f", "Modelfile"], check=True, **quietly)
        yield f"http://{address}"
    finally:
        server.terminate()
        server.wait()


def check(radar: Radar) -> None:
    stored = jobs.select(radar.db)
    assert all(job.status and job.reason for job in stored), "a job has no reason"
    for job in jobs.with_status(radar.db, "letter"):
        steps = jobs.steps(radar.db, job)
        findings = check_letter(steps.letter, context_of(radar, job))
        assert steps.review and not blocking(findings), f"job {job.key} has a letter that breaks the guardrail"
    print(f"{len(stored)} jobs, each with a status and a reason: {dict(Counter(job.status for job in stored))}")
    sql = "SELECT task, count(*) AS calls, count(error) AS failed, count(rejected) AS rejected FROM calls GROUP BY task"
    print(*map(json.dumps, radar.db.rows(sql)), sep="\n")


def main() -> None:
    arguments = sys.argv[1:]
    letters_only = arguments == ["letters"]
    command = [] if letters_only else arguments
    with tempfile.TemporaryDirectory() as scratch:
        folder = Folder(Path(scratch) / "radar")
        copy_sample(folder)
        if not arguments:
            for part, pattern, target in (("mails", "*.eml", folder.inbox), ("ads", "*.html", folder.pages)):
                for path in (SHARED / part).glob(pattern):
                    shutil.copyfile(path, target / path.name)
        wanted = ["*.safetensors", "config.json", "tokenizer*"]
        snapshot_download(MODEL, local_dir=Path(scratch) / "weights", allow_patterns=wanted)
        with ollama(Path(scratch), "FROM ./weights\n") as address, StandIn().running() as standin:
            small = {"MODEL": "ollama/smol", "BASE_URL": address}
            settings = small
            if letters_only:  # on its own, the model seldom gets a job as far as its letter
                settings = {f"{name}_{agent}": small[name] for name in small for agent in ("WRITER", "SKEPTIC")}
                settings |= {"MODEL": "openai/standin", "BASE_URL": standin.base_url}
            environ = os.environ | settings | {"CONTEXT_WINDOW": "8192", "JOB_RADAR_HOME": str(folder.root)}
            started = time.monotonic()
            command_line = [sys.executable, "-m", "job_radar_crew", *(command or ["run", "--offline", "--json"])]
            done = subprocess.run(command_line, env=environ)
            print(f"Ended with exit code {done.returncode} after {time.monotonic() - started:.0f} s.")
        if not command:
            with closing(Radar(folder, Settings())) as radar:
                check(radar)


if __name__ == "__main__":
    main()
