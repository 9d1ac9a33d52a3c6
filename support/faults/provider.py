"""The scripted model as a provider that keeps its own books, against which the radar's are checked."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from job_radar_crew.sample.recording import Request
from job_radar_crew.sample.standin import Pace
from support.model import ScriptedModel, answer

PRICE_INPUT, PRICE_OUTPUT = 0.1, 0.5  # dollars per million tokens


@dataclass
class Entry:
    task: str
    keys: list[str]
    sound: bool  # it got the recorded answer
    usd: float = 0
    rulings: dict[tuple[str, str], bool] = field(default_factory=dict)  # the skeptic's, by job and sentence as shown


class Provider(ScriptedModel):
    def __init__(self) -> None:
        super().__init__(Pace(first_token=0.03))  # long enough for calls to overlap
        self.books: list[Entry] = []
        self.spoil: Callable[[Request], object] = lambda request: None  # a reply in place of the recorded one
        self.reword: Callable[[str, dict], dict] | None = None  # a job's recorded answer to a task, said otherwise
        self.wordy = False  # bills every answer as if it had used its whole token cap
        self._entries: dict[int, Entry] = {}
        self.on(None, self._note)

    def completion(self, request: Request, message: dict) -> dict:
        completion = super().completion(request, message)
        usage, cap = completion["usage"], request.body["max_tokens"]
        usage["completion_tokens"] = cap if self.wordy else min(usage["completion_tokens"], cap)
        usd = (usage["prompt_tokens"] * PRICE_INPUT + usage["completion_tokens"] * PRICE_OUTPUT) / 1e6
        self._entries[id(request)].usd = usd
        if request.task in ("review", "recheck") and self._entries[id(request)].sound:
            self._entries[id(request)].rulings = _rulings(request, message)
        return completion

    def handle_error(self, *_: object) -> None:
        """A killed run hangs up at any point."""

    def _note(self, request: Request) -> object:
        with self._lock:
            reply = self.spoil(request)
            entry = Entry(request.task, [job["key"] for job in request.jobs], sound=reply is None)
            self._entries[id(request)] = entry
            self.books.append(entry)
            if reply is None and request.task == "alert":  # only a private mail can be meant, as the checks will say
                return {"jobs": []}
            if reply is None and self.reword and request.jobs:
                usual = answer(request)
                usual["jobs"] = [one | _recorded_verdicts(one) for one in usual["jobs"]]
                reply = usual | {"jobs": [self.reword(request.task, one) for one in usual["jobs"]]}
        return reply


def _recorded_verdicts(entry: dict) -> dict:
    """The scripted model calls every sentence "ok" and leaves the rest to its findings; a real one says both."""
    false = {str(found["sentence"]): "false" for found in entry.get("findings", []) if found["kind"] == "fact"}
    return {"verdicts": entry["verdicts"] | false} if false else {}


def _rulings(request: Request, message: dict) -> dict[tuple[str, str], bool]:
    """Read from the prompt and the reply alone, so that nothing of the radar's own reading comes into it."""
    rulings = {}
    said = json.loads(message["content"]) if message["content"] and not request.from_manager else {"jobs": []}
    for entry in said["jobs"] if "jobs" in said else [said | {"job": request.jobs[0]["key"]}]:
        verdicts = (entry | _recorded_verdicts(entry))["verdicts"]
        for shown in re.findall(
            rf'(?s)<output task="(?:write|revise)" job="{entry["job"]}">(.*?)</output>', request.prompt
        ):
            for number, line in re.findall(r"(?m)^(\d+) (.*)", shown):
                rulings |= {(entry["job"], line): verdicts[number] == "ok"} if number in verdicts else {}
    return rulings
