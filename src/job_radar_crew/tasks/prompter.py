"""Puts one user's prompts to their models: for the crew's tasks, and for the prompts in `extras.yaml`."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from job_radar_crew.errors import ModelError, RadarError
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import calls, prompt_versions
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.answers import Rejected, Shape, read_answer, read_entry
from job_radar_crew.tasks.prompts import PERSONA, WORDING, filled, load_prompts
from job_radar_crew.tasks.shapes import Schema, notation, schema_of
from job_radar_crew.tracker.history import recent_dislikes

if TYPE_CHECKING:
    from job_radar_crew.llm.gateway import Gateway
    from job_radar_crew.llm.provider import Reply

Result = TypeVar("Result")

RETRIES = 2  # of an answer that cannot be used; a letter's are set in the profile
TOKENS_PER_ANSWER = 300


@dataclass(frozen=True)
class Extra(Generic[Shape]):
    """The record of a prompt in `extras.yaml`, where its agent and its words stand."""

    name: str
    answer: type[Shape]
    tokens: int
    retries: int = RETRIES
    worded_as: str = ""  # the task whose agent and words it takes instead


class Prompter:
    """Loads the model's client with the first call, because that takes seconds. Close it afterwards."""

    def __init__(
        self,
        radar: Radar,
        day: date | None = None,
        run_id: int | None = None,
        progress: Callable[[str], None] = lambda text: None,
    ) -> None:
        self.radar, self.day, self.progress = radar, day or radar.today, progress
        self.prompts = load_prompts(radar.folder)
        self._run_id, self._loading = run_id, threading.Lock()
        self._gateway: Gateway | None = None
        self._stopped: RadarError | None = None

    @cached_property
    def inputs(self) -> dict[str, str]:
        return briefs.inputs(self.radar.knowledge, self.prompts, recent_dislikes(self.radar), self.day)

    @property
    def stopped(self) -> RadarError | None:
        return self._stopped or (self._gateway.stopped if self._gateway else None)

    def stop(self, cause: RadarError) -> None:
        with self._loading:
            self._stopped = self.stopped or cause
            if self._gateway:
                self._gateway.stop(cause)

    def close(self) -> None:
        if self._gateway:
            self._gateway.close()

    def words(self, entry: str, key: str, **values: object) -> str:
        return filled(self.prompts.extras[entry][key], values)

    def complaint(self, rejected: Rejected) -> str:
        return self.words("retries", rejected.complaint, **rejected.values)

    def shape(self, schema: Schema) -> str:
        return self.words("headings", "shape", shape=notation(schema))

    @cached_property
    def _withhold(self) -> Callable[..., str]:
        return briefs.withholder(self.radar.knowledge)

    def as_sent(self, messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
        ordered = briefs.cv_first(messages)
        whole = "\n".join(one.get("content") or "" for one in ordered)
        return [
            one | {"content": self._withhold(one["content"], whole)} if one.get("content") else one for one in ordered
        ]

    def call(
        self, task: str, agent: str, messages: list[dict[str, Any]], tokens: int, **options: Any
    ) -> tuple[int, "Reply"]:
        from job_radar_crew.llm.gateway import Call, Gateway

        radar, prompts = self.radar, self.prompts
        with self._loading:
            if self._stopped:
                raise self._stopped
            if not self._gateway:
                prompt_versions.keep(radar.db, prompts.version, prompts.files, radar.now())
                self._gateway = Gateway(radar, self.day, self._run_id, prompts.version)
        tokens = (prompts.agents.get(agent) or prompts.extras[agent]).get("max_tokens", tokens)
        return self._gateway.ask(Call(task, agent, self.as_sent(messages), tokens, **options))

    def ask(
        self,
        extra: Extra[Shape],
        material: Sequence[str],
        accept: Callable[[Shape], Result],
        job: Job | None = None,
        narrowed: Mapping[str, Schema | None] | None = None,
    ) -> Result:
        """Asks an extra prompt, with no crew. `accept` raises Rejected for a retry; the last one is a ModelError."""
        config = self.prompts.tasks[extra.worded_as] if extra.worded_as else self.prompts.extras[extra.name]
        schema, jobs = schema_of(extra.answer, {**(narrowed or {}), "job": None}), [job] if job else []
        agent = self.prompts.agents[config["agent"]]
        persona = self.words("headings", "persona", **{key: filled(agent[key], self.inputs) for key in PERSONA})
        task = [filled(config[key], self.inputs) for key in WORDING]
        prompt = "\n".join(filter(None, [*task, self.shape(schema), *material]))
        retry = ""
        for attempt in range(1, extra.retries + 2):
            messages = [{"role": "system", "content": persona}, {"role": "user", "content": prompt + retry}]
            call_id, reply = self.call(extra.name, config["agent"], messages, extra.tokens, jobs=jobs, schema=schema)
            try:
                return accept(
                    read_entry(reply.text, extra.answer, job.key) if job else read_answer(reply.text, extra.answer)
                )
            except Rejected as rejected:
                complaint, cause = self.complaint(rejected), rejected
            calls.reject(self.radar.db, call_id, complaint)
            refused = self.words("retries", "refused", answer=reply.text, complaint=complaint)
            retry = f"\n\n{briefs.as_data(refused)}\n{self.words('retries', 'again', number=attempt + 1)}"
        raise ModelError(f"The model gave no usable answer. {complaint}") from cause
