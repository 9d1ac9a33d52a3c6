"""Takes one job from its match to its letter with SmolLM3-3B on Ollama, to see whether a small model keeps the formats.

    python -m benchmarks.one_job smollm3.gguf [--threads N]

Needs `ollama` on PATH and HuggingFaceTB/SmolLM3-3B as a GGUF file. On a CPU each call takes minutes.
"""

import argparse
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.small_model import check, ollama
from job_radar_crew.experiment.evaluation.cases import packaged_applicants
from job_radar_crew.experiment.evaluation.seeding import seed
from job_radar_crew.folder import Folder
from job_radar_crew.pipeline.day import run_day
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs

# ChatML, with an empty thought so that the model answers at once.
TEMPLATE = """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
<think>

</think>
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gguf", type=Path)
    parser.add_argument("--threads", type=int, default=0, help="default: as Ollama chooses")
    args = parser.parse_args()
    modelfile = f'FROM {args.gguf.resolve()}\nTEMPLATE """{TEMPLATE}"""\nPARAMETER num_thread {args.threads}\n'
    applicant = next(one for one in packaged_applicants() if one.name == "nurse-en")
    fitting = next(case for case in applicant.cases if case.task == "match")
    with tempfile.TemporaryDirectory() as scratch, ollama(Path(scratch), modelfile) as address:
        settings = Settings(model="ollama/smol", base_url=address, context_window=8192, call_seconds=3000)
        with closing(Radar(Folder(Path(scratch) / "radar"), settings)) as radar:
            seed(replace(applicant, cases=[fitting]), radar)
            jobs.update(radar.db, jobs.get(radar.db, fitting.key), write_anyway=True)  # whatever its score
            run_day(radar, offline=True, on_progress=lambda text: print(text, flush=True))
            sql = "SELECT task, seconds, error, rejected, answer FROM calls JOIN call_texts ON call_id = id"
            print(*radar.db.rows(sql), sep="\n")
            job = jobs.get(radar.db, fitting.key)
            print(f"{job.status}: {job.reason}")
            check(radar)


if __name__ == "__main__":
    main()
