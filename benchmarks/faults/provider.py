"""The scripted model as a provider that keeps its own books, against which the radar's are checked."""

from collections.abc import Callable
from dataclasses import dataclass

from job_radar_crew.sample.recording import Request
from job_radar_crew.sample.standin import Pace
from tests.support.model import ScriptedModel

PRICE_INPUT, PRICE_OUTPUT = 0.1, 0.5  # dollars per million tokens


@dataclass
class Entry:
    task: str
    keys: list[str]
    sound: bool  # it got the recorded answer
    usd: float = 0


class Provider(ScriptedModel):
    def __init__(self) -> None:
        super().__init__(Pace(first_token=0.03))  # long enough for calls to overlap
        self.books: list[Entry] = []
        self.spoil: Callable[[Request], object] = lambda request: None  # a reply in place of the recorded one
        self.wordy = False  # bills every answer as if it had used its whole token cap
        self._entries: dict[int, Entry] = {}
        self.on(None, self._note)

    def completion(self, request: Request, message: dict) -> dict:
        completion = super().completion(request, message)
        usage, cap = completion["usage"], request.body["max_tokens"]
        usage["completion_tokens"] = cap if self.wordy else min(usage["completion_tokens"], cap)
        usd = (usage["prompt_tokens"] * PRICE_INPUT + usage["completion_tokens"] * PRICE_OUTPUT) / 1e6
        self._entries[id(request)].usd = usd
        return completion

    def handle_error(self, *_: object) -> None:
        """A killed run hangs up at any point."""

    def _note(self, request: Request) -> object:
        with self._lock:
            reply = self.spoil(request)
            entry = Entry(request.task, [job["key"] for job in request.jobs], sound=reply is None)
            self._entries[id(request)] = entry
            self.books.append(entry)
        return reply
