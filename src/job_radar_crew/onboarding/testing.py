"""One of `doctor`'s checks in a process of its own: a model's needs CrewAI, and may take minutes."""

import json
import os
import subprocess
import sys
import threading

from job_radar_crew.folder import Folder, version_of
from job_radar_crew.knowledge.text import as_saved
from job_radar_crew.onboarding.checks import Result
from job_radar_crew.settings import HOME


class Trial:
    def __init__(self, folder: Folder, part: str) -> None:
        self.result: Result | None = None
        self._folder, self._part, self._version = folder, part, version_of(as_saved(folder.env))
        threading.Thread(target=self._run, name=f"doctor {part}", daemon=True).start()

    @property
    def is_current(self) -> bool:
        return self._version == version_of(as_saved(self._folder.env))

    def _run(self) -> None:
        command = [sys.executable, "-P", "-m", "job_radar_crew", "doctor", "--only", self._part, "--json"]
        root = self._folder.root
        try:
            ended = subprocess.run(
                command, cwd=root, env={**os.environ, HOME: str(root)}, stdin=subprocess.DEVNULL, capture_output=True
            )
        except OSError as error:
            self.result = Result(self._part, "FAILED", str(error))
            return
        try:
            self.result = Result(**json.loads(ended.stdout)[0])
        except ValueError:  # only our own messages are shown, since a library's may quote a key
            last = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            self.result = Result(
                self._part, "FAILED", last.removeprefix("job-radar: ") if "job-radar: " in last else ""
            )
