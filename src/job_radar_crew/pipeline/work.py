"""Carries values between one crew and the board: jobs go in, checked answers come out."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

from job_radar_crew.crew_parts import Work
from job_radar_crew.errors import ModelError, RadarError
from job_radar_crew.guardrails.answers import Rejected, by_job, read_answer
from job_radar_crew.language.text import clean
from job_radar_crew.llm.endpoints import endpoint_for
from job_radar_crew.llm.gateway import Call, Gateway
from job_radar_crew.models import Problem
from job_radar_crew.pipeline.board import Board, Case
from job_radar_crew.pipeline.tasks import HANDLERS, material
from job_radar_crew.store import calls, runs
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.schemas import TOKENS_PER_ANSWER, TOKENS_PER_JOB, Answer, SelectAnswer

RETRIES = 2  # of an answer that cannot be used; a letter's are set in the profile
MANAGER_TOKENS = 4000  # for each job: a manager retypes the material for its coworker
LONGEST_BRIEFING = 1200  # characters
CIRCLES = "The manager went in circles, delegating the same thing again and again. Try PROCESS=sequential."
STAGE = {"prefilter": "prefilter", "match": "match"}  # every later task belongs to the stage "letter"


def is_due(case: Case, task: str) -> bool:
    if task == "select":
        return case.awaits_briefing
    return case.next_step == task and STAGE.get(task, "letter") in case.admitted


class CrewWork(Work):
    def __init__(self, board: Board, gateway: Gateway, cases: list[Case], prepare: Callable[[str], None]) -> None:
        """`prepare` is called before each task, for the Python steps that lie between two tasks."""
        self._board, self._gateway, self._cases, self._prepare = board, gateway, cases, prepare
        self._task, self._shape, self._attempts = "", Answer, 0
        self._due: list[Case] = []
        self._last: tuple[Call, int] | None = None

    def is_due(self, task: str) -> bool:
        return any(is_due(case, task) for case in self._cases)

    def begin(self, task: str, shape: type[Answer]) -> bool:
        if self._gateway.stopped:
            return False
        self._prepare(task)
        self._task, self._shape, self._attempts, self._last = task, shape, 0, None
        self._due = [case for case in self._cases if is_due(case, task)]
        if self._due:
            about = f"{len(self._due)} jobs" if len(self._due) > 1 else self._due[0].job.title
            self._board.progress(f"{task}: {about}")
        return bool(self._due)

    def retries(self, task: str) -> int:
        return self._board.profile.rules.letter_retries if task in ("write", "revise") else RETRIES

    def material(self, context: list[str]) -> str:
        return material(self._board, self._task, self._due, context)

    def ask(
        self, agent: str, messages: list[dict[str, Any]], shape: type[BaseModel] | None, tools: list[Any] | None
    ) -> str | list[dict[str, Any]] | None:
        if not self._due:
            return None
        per_job = TOKENS_PER_JOB[self._task] + (MANAGER_TOKENS if tools and self._task != "prefilter" else 0)
        cap = min(TOKENS_PER_ANSWER * (4 if tools else 1) + per_job * len(self._due), 16_000)
        # What a coworker tells the manager has no fixed shape.
        is_answer = self._is_answer if shape or tools else None
        call = Call(self._task, agent, messages, cap, [case.job for case in self._due], shape, tools, is_answer)
        try:
            call_id, reply = self._gateway.ask(call)
        except ModelError as error:
            self._give_up(call, {case: str(error) for case in self._due})
        except RadarError as error:  # kept here, because under a manager CrewAI would turn it into text
            self._gateway.stop(error)
        else:
            self._last = call, call_id
            return reply.tool_calls if tools and reply.tool_calls else reply.text
        return None

    def check(self, raw: str) -> str | None:
        if not (self._last and self._due):
            return None
        (call, call_id), asked = self._last, self._due
        readable, complaints = self._is_answer(raw), self._accept(raw)
        self._due, self._attempts = list(complaints), self._attempts + 1
        named = (f"Job {case.job.key}: {why}" for case, why in complaints.items())
        complaint = "\n".join(named if len(set(complaints.values())) > 1 else set(complaints.values()))
        if complaint:
            calls.reject(self._board.radar.db, call_id, complaint)
        if complaints and self._attempts > self.retries(self._task):
            # Only an answer that could be read gets a complaint about its content.
            self._give_up(call, complaints, private=readable)
        if not self._due:
            return None
        rest = "\nAnswer again, only for the jobs below." if len(self._due) < len(asked) else ""
        return briefs.as_data(complaint) + rest

    def abandon(self) -> None:
        if self._last:
            self._give_up(self._last[0], dict.fromkeys(self._due, CIRCLES))

    def _is_answer(self, raw: str) -> bool:
        try:
            return bool(by_job(read_answer(raw, self._shape).jobs, [case.job.key for case in self._due]))
        except Rejected:
            return False

    def _accept(self, raw: str) -> dict[Case, str]:
        """Saves what holds. Returns what is wrong with the rest."""
        try:
            answer = read_answer(raw, self._shape)
        except Rejected as complaint:
            return dict.fromkeys(self._due, str(complaint))
        entries = by_job(answer.jobs, [case.job.key for case in self._due])
        if entries and isinstance(answer, SelectAnswer) and not self._board.briefing:
            self._board.briefing = clean(answer.briefing)[:LONGEST_BRIEFING]
            runs.note_briefing(self._board.radar.db, self._board.run_id, self._board.briefing)
        complaints = {}
        for case in self._due:
            try:
                if case.job.key not in entries:
                    raise Rejected('Name each job exactly once, with its own key as "job".')
                result = HANDLERS[self._task].accept(self._board, case, entries[case.job.key])
            except Rejected as complaint:
                complaints[case] = str(complaint)
            else:
                self._board.save(case, self._task, result)
        return complaints

    def _give_up(self, call: Call, reasons: dict[Case, str], private: bool = False) -> None:
        self._due = []
        if self._task == "select":  # it only explains, so no job fails with it
            self._board.problems.append(Problem(message="The coordinator wrote no usable briefing.", failure=False))
            return
        model = endpoint_for(call.agent, self._board.radar.settings).model
        for case, why in reasons.items():
            self._board.fail(case, self._task, model, why, private)
