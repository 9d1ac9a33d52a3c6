"""How long `check` takes as a whole process, and what old letters add to an idle run."""

import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from job_radar_crew.folder import Folder
from job_radar_crew.letters.finishing import adopt_edits, finish, render_documents
from job_radar_crew.radar import Radar
from job_radar_crew.settings import load_settings
from support.letters import AD, composed, paragraphs, stored_job

CHECKS, LETTERS = 9, 200


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_check(folder: Folder, letter: Path) -> None:
    (folder.root / "ad.md").write_text(AD.text)
    files = [letter, "--cv", folder.knowledge / "cv.md", "--ad", folder.root / "ad.md"]
    walls, before = [], children_cpu()
    for _ in range(CHECKS):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "job_radar_crew", "check", *files], check=True, capture_output=True)
        walls.append(time.perf_counter() - started)
    print(f"check: median {statistics.median(walls):.2f} s, CPU {(children_cpu() - before) / CHECKS:.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as root:
        folder = Folder(Path(root))
        shutil.copytree(Path(__file__).parent.parent / "knowledge", folder.knowledge)
        with closing(Radar(folder, load_settings(folder))) as radar:
            for number in range(LETTERS):
                job = stored_job(radar, f"{number:06x}")
                finish(radar, job, composed(radar, job, paragraphs(radar)), [])
            time_check(folder, folder.job(job.key) / "letter.md")
            started = time.process_time()
            render_documents(radar)
            print(f"PDF, DOCX and text: CPU {(time.process_time() - started) / LETTERS * 1000:.0f} ms a letter")
            started = time.process_time()
            problems = adopt_edits(radar) + render_documents(radar)
            print(f"{LETTERS} unchanged letters: CPU {(time.process_time() - started) * 1000:.0f} ms", *problems)


if __name__ == "__main__":
    main()
