"""Every model call of a run goes through here: budget, window, deadline, retries, and a row for each request."""

import asyncio
import logging
import os
import threading
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from job_radar_crew.errors import ModelError, ModelUnavailable, RadarError, RunStopped
from job_radar_crew.language.tables import said
from job_radar_crew.llm import provider
from job_radar_crew.llm.budget import Budget
from job_radar_crew.llm.endpoints import Endpoint, concurrency, deadline, endpoint_for
from job_radar_crew.llm.failures import Failure, without_echo
from job_radar_crew.llm.pace import MOST_STRIKES, Pace
from job_radar_crew.llm.provider import Reply
from job_radar_crew.llm.quirks import Memory, Quirks, remedy
from job_radar_crew.llm.request import Call as Call
from job_radar_crew.llm.request import build
from job_radar_crew.radar import Radar
from job_radar_crew.store import calls

log = logging.getLogger(__name__)

# Requests for one call, counted for each kind of failure by itself. Any other kind gets one.
ATTEMPTS = {"busy": 20, "passing": 3, "slow": 2, "cut_off": 2, "empty": 2}
FIRST_PAUSE = 1.0  # seconds; doubles with each attempt
LONGEST_PAUSE = 90
MOST_FAILURES = 24  # in a row, over all jobs; then the model is taken to be down
ADVICE = {
    "key": "errors.model_key",
    "credit": "errors.model_credit",
    "quota": "errors.model_quota",
    "setting": "errors.model_setting",
    "tools": "errors.model_tools",
    "policy": "errors.model_policy",
}


@dataclass(frozen=True)
class Attempt:
    """One request under way."""

    call: Call
    endpoint: Endpoint
    row: int
    started: float
    seconds: float  # that it may take


class Gateway:
    def __init__(self, radar: Radar, day: date, run_id: int | None, prompt_version: str) -> None:
        self.stopped: RadarError | None = None
        self._radar, self._settings = radar, radar.settings
        self._row = {"run_id": run_id, "day": day, "prompt_hash": prompt_version}
        self._budget = Budget(radar.db, day, radar.settings)
        self._quirks = Memory(radar.db, day)
        self._paces: dict[Endpoint, Pace] = defaultdict(lambda: Pace(FIRST_PAUSE))
        self._session = uuid.uuid4().hex
        self._turn = threading.Condition()
        self._in_flight = 0
        self._futures: set[Future[Reply]] = set()
        self._failures = 0
        # The providers' own keys are looked for in the environment.
        os.environ.update({name: value for name, value in self._settings.variables.items() if name not in os.environ})
        provider.load(self._settings)
        self._sender = provider.Sender()
        # Requests run on an event loop because only there can one be cut off at its deadline.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def ask(self, call: Call) -> tuple[int, Reply]:
        """The call's row and its reply. Raises ModelError for this call alone, or RunStopped."""
        endpoint = endpoint_for(call.agent, self._settings)
        failed: Counter[str] = Counter()

        def next_request() -> tuple[Quirks, dict[str, Any]]:
            quirks, setbacks = self._quirks.of(endpoint), (failed["cut_off"], failed["empty"])
            return quirks, build(call, endpoint, self._settings, quirks, self._session, *setbacks)

        while True:
            attempt, quirks, request = self._admit(call, endpoint, next_request)
            reply, failure, lesson = None, None, None
            try:
                try:
                    reply = self._send(endpoint, request, attempt.seconds)
                    failure = reply.failure
                except Failure as raised:
                    failure = raised
                lesson = self._learn(endpoint, request, quirks, reply, failure)
            finally:
                self._settle(attempt, reply, failure, counts=not lesson)
            if reply and not failure:
                self._quirks.confirm(endpoint, replace(quirks, thinks=quirks.thinks or reply.thought))
                return attempt.row, reply
            if failure and not lesson:
                failed[failure.kind] += 1
                in_vain = failure.kind == "cut_off" and next_request()[1] == request
                self._recover(failure, endpoint, failed[failure.kind], in_vain)

    def stop(self, cause: RadarError) -> None:
        """No further call starts. Those in flight are paid for, so they may finish."""
        with self._turn:
            self.stopped = self.stopped or cause
            self._turn.notify_all()

    def close(self) -> None:
        self.stop(RunStopped("The run has ended."))
        for future in list(self._futures):
            future.cancel()
        asyncio.run_coroutine_threadsafe(_wind_down(self._sender), self._loop)
        self._thread.join(0.5)
        if not self._thread.is_alive():
            self._loop.close()

    def _admit(
        self, call: Call, endpoint: Endpoint, next_request: Callable[[], tuple[Quirks, dict[str, Any]]]
    ) -> tuple[Attempt, Quirks, dict[str, Any]]:
        """Waits for the call's turn and writes its row, whose reservation then counts against the budget.

        The request is built only now, so that it has what other calls have learnt meanwhile.
        """
        price, assumed = provider.list_price(endpoint, self._settings), provider.assumed_price(endpoint)
        with self._turn:
            pace = self._paces[endpoint]
            while not self.stopped:
                busy = self._in_flight
                in_doubt = pace.strikes > 1 or (self._failures and self._failures + busy >= MOST_FAILURES)
                if busy >= concurrency(self._settings) or (busy and in_doubt):
                    self._turn.wait()
                    continue
                if early := pace.wait(time.monotonic()):
                    self._turn.wait(early)
                    continue
                quirks, request = next_request()
                # Three characters a token is more than any of our languages needs.
                sent = (call.characters + len(str(request.get("response_format", "")))) // 3
                wanted = self._budget.reservation(endpoint, price, assumed, sent, request[quirks.cap_name])
                refusal = self._budget.refusal(wanted)
                if refusal and busy:
                    self._turn.wait()
                elif refusal:
                    self.stop(RunStopped(refusal))
                else:
                    row = calls.begin(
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
                    self._in_flight += 1
                    pace.start(now := time.monotonic())
                    return Attempt(call, endpoint, row, now, deadline(endpoint, self._settings, busy)), quirks, request
            raise RunStopped(str(self.stopped))

    def _send(self, endpoint: Endpoint, request: dict[str, Any], seconds: float) -> Reply:
        sending = self._sender.send(endpoint, request | {"timeout": seconds})
        future = asyncio.run_coroutine_threadsafe(sending, self._loop)
        self._futures.add(future)
        try:
            return future.result(seconds)
        except CancelledError:
            raise RunStopped(str(self.stopped)) from None
        except TimeoutError:
            future.cancel()
            raise Failure("slow", f"no answer within {seconds:g} s (CALL_SECONDS)", billed=True) from None
        finally:
            self._futures.discard(future)

    def _learn(
        self, endpoint: Endpoint, request: dict[str, Any], used: Quirks, reply: Reply | None, failure: Failure | None
    ) -> bool:
        """Notes what the outcome tells of the server. Returns whether that explains a failure, which is then free."""
        kind, settings = failure and failure.kind, self._settings
        change = remedy(failure.in_full, request, used) if failure and kind in ("refused", "setting") else None
        # A cut-off that comes as an error hides what the tokens went into.
        if (reply.thought if reply else kind == "cut_off") and not used.thinks:
            self._quirks.learn(endpoint, thinks=True)
            return kind == "cut_off" and settings.reasoning == "none" and not settings.max_tokens
        if change:
            self._quirks.learn(endpoint, **change)
        return bool(change)

    def _settle(self, attempt: Attempt, reply: Reply | None, failure: Failure | None, counts: bool) -> None:
        call, endpoint, redact = attempt.call, attempt.endpoint, self._settings.redact
        columns: dict[str, object] = {"seconds": round(time.monotonic() - attempt.started, 3)}
        if reply:
            columns |= self._figures(endpoint, reply)
        if failure:
            failure.args = (without_echo(redact(str(failure)), call.prompt),)
            columns["error"] = str(failure)
            log.warning("call %d to %s failed: %s", attempt.row, endpoint.model, failure)
            if not (failure.billed or reply):
                columns |= {"reserved_usd": 0, "reserved_tokens": 0}
        answer = redact(reply.text + _delegations(reply)) if reply else None
        with self._turn:
            try:
                calls.end(self._radar.db, attempt.row, answer, **columns)
            finally:
                self._in_flight -= 1
                self._turn.notify_all()
            if failure and failure.kind == "busy":
                self._slow_down(attempt, failure)
                return
            self._paces[endpoint].answered()
            if failure:
                if counts:
                    self._count_failure(str(failure))
            elif reply and _repeats_itself(call, reply):
                self._count_failure("a manager going in circles")
            elif reply and call.is_answer and not reply.tool_calls:
                if call.is_answer(reply.text):
                    self._failures = 0
                else:
                    self._count_failure("an answer that was not the JSON asked for")

    def _figures(self, endpoint: Endpoint, reply: Reply) -> dict[str, object]:
        tokens, price = (reply.prompt_tokens, reply.completion_tokens), provider.list_price(endpoint, self._settings)
        cost = price.of(*tokens) if price and reply.billed_usd is None else reply.billed_usd
        figures: dict[str, object] = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1], "cost_usd": cost}
        return figures | ({"reserved_usd": provider.assumed_price(endpoint).of(*tokens)} if cost is None else {})

    def _slow_down(self, attempt: Attempt, failure: Failure) -> None:
        pace, model = self._paces[attempt.endpoint], attempt.endpoint.model
        pace.refused(attempt.started, time.monotonic(), failure.wait)
        if failure.wait and failure.wait > LONGEST_PAUSE:
            self.stop(_asked_to_wait(model, failure))
        elif pace.strikes >= MOST_STRIKES:
            self.stop(RunStopped(said("errors.model_busy", model=model, cause=failure)))

    def _count_failure(self, cause: str) -> None:
        self._failures += 1
        if self._failures >= MOST_FAILURES:
            advice = said("errors.model_advice")
            self.stop(RunStopped(said("errors.model_fails", count=MOST_FAILURES, cause=cause, advice=advice)))

    def _recover(self, failure: Failure, endpoint: Endpoint, attempts: int, in_vain: bool) -> None:
        """Returns if another request is worth it."""
        cause = str(failure)
        if failure.kind in ADVICE:
            self.stop(RunStopped(said(ADVICE[failure.kind], model=endpoint.model, cause=cause)))
        elif failure.wait and failure.wait > LONGEST_PAUSE:
            self.stop(_asked_to_wait(endpoint.model, failure))
        elif in_vain or attempts >= ATTEMPTS.get(failure.kind, 1):
            error = ModelUnavailable if failure.kind in ("busy", "passing", "slow") else ModelError
            raise error(f"{endpoint.model}: {cause.rstrip('.')}.")
        pause = FIRST_PAUSE * 2 ** (attempts - 1) if failure.wait is None else failure.wait
        with self._turn:
            if self._turn.wait_for(lambda: self.stopped, pause if failure.kind == "passing" else 0):
                raise RunStopped(str(self.stopped))


def _asked_to_wait(model: str, failure: Failure) -> RunStopped:
    return RunStopped(said("errors.model_waits", model=model, seconds=format(failure.wait, ".0f"), cause=failure))


def _repeats_itself(call: Call, reply: Reply) -> bool:
    earlier = [one["function"]["arguments"] for message in call.messages for one in message.get("tool_calls") or []]
    return any(one["function"]["arguments"] in earlier for one in reply.tool_calls)


def _delegations(reply: Reply) -> str:
    return "".join(f"\n{call['function']['name']}({call['function']['arguments']})" for call in reply.tool_calls)


async def _wind_down(sender: provider.Sender) -> None:
    """Ends litellm's background tasks, which would otherwise complain when the loop goes."""
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
    await sender.close()
    asyncio.get_running_loop().stop()
