"""Every model call of a run goes through here: budget, window, deadline, retries, and a row for each request."""

import asyncio
import logging
import os
import threading
import time
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from datetime import date
from typing import Any

from pydantic import BaseModel

from job_radar_crew.errors import ModelError, ModelUnavailable, RadarError, RunStopped
from job_radar_crew.llm import provider
from job_radar_crew.llm.budget import Budget, Reservation
from job_radar_crew.llm.endpoints import Endpoint, concurrency, endpoint_for
from job_radar_crew.llm.provider import Failure, Reply
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import calls

log = logging.getLogger(__name__)

ATTEMPTS = {"passing": 3, "schema": 3, "unusable": 2, "slow": 2}  # requests for one call; any other failure gets one
FIRST_PAUSE = 1.0  # seconds; doubles with each attempt
LONGEST_PAUSE = 90
MOST_FAILURES = 24  # in a row, over all jobs; then the model is taken to be down
THINKING_TOKENS = {"none": 0, "minimal": 1000, "low": 3000, "medium": 8000, "high": 16000}
SHORTEST_ANSWER = 300  # tokens that the window must have left
ADVICE = {
    "key": "The key for {model} was refused ({said}). Mend API_KEY or the provider's own variable in .env.",
    "credit": "The account behind {model} has no credit left ({said}). Top it up.",
    "setting": "{model} cannot be used as it is set ({said}). Check MODEL, BASE_URL and REASONING in .env.",
    "tools": "{model} cannot call tools, as a manager must ({said}). Set PROCESS=sequential, or MODEL_MANAGER.",
    "policy": "Every provider of {model} may keep your data ({said}). Choose another, or set ALLOW_DATA_COLLECTION.",
}


@dataclass(frozen=True)
class Call:
    task: str
    agent: str
    messages: list[dict[str, Any]]
    max_tokens: int
    jobs: Sequence[Job] = ()
    shape: type[BaseModel] | None = None
    tools: list[dict[str, Any]] | None = None
    # Whether a text is an answer at all. A model that only babbles is as down as one that never replies.
    is_answer: Callable[[str], bool] | None = None
    schema: dict[str, Any] | None = None  # a strict JSON schema with its references inlined


class Gateway:
    def __init__(self, radar: Radar, day: date, run_id: int | None, prompt_version: str) -> None:
        self.stopped: RadarError | None = None
        self.working: set[str] = set()  # the models that gave a readable answer
        self._radar, self._settings = radar, radar.settings
        self._row = {"run_id": run_id, "day": day, "prompt_hash": prompt_version}
        self._budget = Budget(radar.db, day, radar.settings)
        self._session = uuid.uuid4().hex
        self._turn = threading.Condition()
        self._in_flight: dict[int, Reservation] = {}
        self._futures: set[Future[Reply]] = set()
        self._failures = 0
        self._without_schema: set[str] = set()
        self._thinkers: set[str] = set()
        # litellm looks for the providers' own keys in the environment.
        os.environ.update({name: value for name, value in self._settings.variables.items() if name not in os.environ})
        # Requests run on an event loop because only there can one be cut off at its deadline.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def ask(self, call: Call) -> tuple[int, Reply]:
        """The call's row and its reply. Raises ModelError for this call alone, or RunStopped."""
        endpoint, attempt = endpoint_for(call.agent, self._settings), 0
        while True:
            attempt += 1
            try:
                return self._request(call, endpoint)
            except Failure as failure:
                self._recover(failure, endpoint, attempt)

    def stop(self, cause: RadarError) -> None:
        """No further call starts. Those in flight are paid for, so they may finish."""
        with self._turn:
            self.stopped = self.stopped or cause
            self._turn.notify_all()

    def close(self) -> None:
        self.stop(RunStopped("The run has ended."))
        for future in list(self._futures):
            future.cancel()
        asyncio.run_coroutine_threadsafe(_wind_down(), self._loop)
        self._thread.join(0.5)
        if not self._thread.is_alive():
            self._loop.close()

    def _request(self, call: Call, endpoint: Endpoint) -> tuple[int, Reply]:
        request = self._build(call, endpoint)
        call_id = self._admit(call, endpoint, request["max_tokens"])
        started, reply, failure = time.monotonic(), None, None
        try:
            reply = self._send(request)
            return call_id, reply
        except Failure as failed:
            reply, failure = failed.reply, failed
            failure.args = (provider.without_echo(self._settings.redact(str(failure)), call.messages),)
            raise
        finally:
            self._settle(call, call_id, time.monotonic() - started, reply, failure)

    def _build(self, call: Call, endpoint: Endpoint) -> dict[str, Any]:
        settings = self._settings
        thinking = THINKING_TOKENS[settings.reasoning] or THINKING_TOKENS["low"] * (endpoint.model in self._thinkers)
        max_tokens = settings.max_tokens or call.max_tokens + thinking
        if window := provider.context_window(endpoint, settings):
            needed = _characters(call) // 4
            if needed + min(max_tokens, SHORTEST_ANSWER) > window:
                raise ModelError(
                    f"The prompt needs about {needed:,} tokens, but the context window of {endpoint.model} "
                    f"holds {window:,}. Raise CONTEXT_WINDOW or choose a larger model."
                )
            max_tokens = min(max_tokens, window - needed)
        request = provider.parameters(endpoint, settings, self._session)
        request |= {"messages": call.messages, "max_tokens": max_tokens, "timeout": settings.call_seconds}
        usual = 0.6 if call.task == "write" else 0.1  # prose needs some freedom; judgement should repeat
        request["temperature"] = usual if settings.temperature is None else settings.temperature
        if call.tools:
            request["tools"] = call.tools
        elif call.schema and endpoint.model not in self._without_schema:
            described = {"name": call.task, "strict": True, "schema": call.schema}
            request["response_format"] = {"type": "json_schema", "json_schema": described}
        elif call.shape and endpoint.model not in self._without_schema:
            request["response_format"] = provider.response_format(call.shape)
            if endpoint.is_ollama and call.jobs:
                keys = [job.key for job in call.jobs]
                request["response_format"] = provider.for_these_jobs(request["response_format"], keys)
        return request

    def _admit(self, call: Call, endpoint: Endpoint, max_tokens: int) -> int:
        """Waits for the call's turn and writes its row, whose reservation then counts against the budget."""
        price = provider.list_price(endpoint, self._settings)
        with self._turn:
            while not self.stopped:
                # Three characters a token is more than any of our languages needs.
                wanted = self._budget.reservation(endpoint.model, price, _characters(call) // 3, max_tokens)
                busy = len(self._in_flight)
                feared = sum(held.feared_usd for held in (wanted, *self._in_flight.values())) if busy else 0
                refusal = self._budget.refusal(wanted, feared)
                in_doubt = self._failures and self._failures + busy >= MOST_FAILURES
                if not refusal and not in_doubt and busy < concurrency(self._settings):
                    call_id = calls.begin(
                        self._radar.db,
                        call.jobs,
                        call.messages,
                        started_at=self._radar.now(),
                        task=call.task,
                        agent=call.agent,
                        model=endpoint.model,
                        reserved_usd=wanted.usd,
                        reserved_tokens=wanted.tokens,
                        **self._row,
                    )
                    self._in_flight[call_id] = wanted
                    return call_id
                if busy:
                    self._turn.wait()
                else:
                    self.stop(RunStopped(refusal))
            raise RunStopped(str(self.stopped))

    def _send(self, request: dict[str, Any]) -> Reply:
        future = asyncio.run_coroutine_threadsafe(provider.send(request), self._loop)
        self._futures.add(future)
        try:
            return future.result(self._settings.call_seconds)
        except CancelledError:
            raise RunStopped(str(self.stopped)) from None
        except TimeoutError:
            future.cancel()
            waited = self._settings.call_seconds
            raise Failure("slow", f"no answer within {waited:g} s (CALL_SECONDS)", billed=True) from None
        finally:
            self._futures.discard(future)

    def _settle(self, call: Call, call_id: int, seconds: float, reply: Reply | None, failure: Failure | None) -> None:
        endpoint = endpoint_for(call.agent, self._settings)
        columns: dict[str, object] = {"seconds": round(seconds, 3)}
        if reply:
            price = provider.list_price(endpoint, self._settings)
            listed = price.of(reply.prompt_tokens, reply.completion_tokens) if price else None
            columns |= {
                "prompt_tokens": reply.prompt_tokens,
                "completion_tokens": reply.completion_tokens,
                "cost_usd": listed if reply.billed_usd is None else reply.billed_usd,
            }
        if failure:
            columns["error"] = said = str(failure)
            log.warning("call %d to %s failed: %s", call_id, endpoint.model, said)
            if not failure.maybe_billed:
                columns |= {"reserved_usd": 0, "reserved_tokens": 0}
        answer = self._settings.redact(reply.text + _delegations(reply)) if reply else None
        with self._turn:
            try:
                calls.end(self._radar.db, call_id, answer, **columns)
            finally:
                del self._in_flight[call_id]
                if failure:
                    self._count_failure(said)
                elif reply and _repeats_itself(call, reply):
                    self._count_failure("a manager going in circles")
                elif reply and call.is_answer and not reply.tool_calls:
                    if call.is_answer(reply.text):
                        self._failures = 0
                        self.working.add(endpoint.model)
                    else:
                        self._count_failure("an answer that was not the JSON asked for")
                self._turn.notify_all()

    def _count_failure(self, said: str) -> None:
        self._failures += 1
        if self._failures >= MOST_FAILURES:
            self.working.clear()  # an outage is no job's fault, even if it began in the middle of the run
            advice = "The jobs stay due. `job-radar doctor` tests the model."
            self.stop(RunStopped(f"The model failed {MOST_FAILURES} times in a row, last with: {said}. {advice}"))

    def _recover(self, failure: Failure, endpoint: Endpoint, attempt: int) -> None:
        """Returns if another request is worth it."""
        said = str(failure)
        pause = FIRST_PAUSE * 2 ** (attempt - 1) if failure.wait is None else failure.wait
        if failure.kind in ADVICE:
            self.stop(RunStopped(ADVICE[failure.kind].format(model=endpoint.model, said=said)))
        elif pause > LONGEST_PAUSE:
            self.stop(RunStopped(f"{endpoint.model} asks to wait {pause:.0f} s ({said}). The jobs stay due."))
        elif attempt >= ATTEMPTS.get(failure.kind, 1):
            error = ModelUnavailable if failure.kind in ("passing", "slow") else ModelError
            raise error(f"{endpoint.model}: {said.rstrip('.')}.")
        elif failure.kind == "schema":
            self._without_schema.add(endpoint.model)  # the prompt shows the shape too
        elif failure.reply and failure.reply.thought:
            self._thinkers.add(endpoint.model)  # it thinks although it was not asked to, and needs room for that
        with self._turn:
            if self._turn.wait_for(lambda: self.stopped, pause if failure.kind == "passing" else 0):
                raise RunStopped(str(self.stopped))


def _characters(call: Call) -> int:
    return sum(len(str(message.get("content") or "")) for message in call.messages) + len(str(call.tools or ""))


def _repeats_itself(call: Call, reply: Reply) -> bool:
    earlier = [one["function"]["arguments"] for message in call.messages for one in message.get("tool_calls") or []]
    return any(one["function"]["arguments"] in earlier for one in reply.tool_calls)


def _delegations(reply: Reply) -> str:
    return "".join(f"\n{call['function']['name']}({call['function']['arguments']})" for call in reply.tool_calls)


async def _wind_down() -> None:
    """Ends litellm's background tasks, which would otherwise complain when the loop goes."""
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
    asyncio.get_running_loop().stop()
