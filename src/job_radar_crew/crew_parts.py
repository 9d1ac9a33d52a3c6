"""The subclasses that CrewAI 1.15.30 forces on us. `tests/crew/test_workarounds.py` shows when each can go."""

import logging
from typing import Any

from crewai import BaseLLM, Crew, Task
from crewai.events.event_context import MismatchBehavior, _default_config
from crewai.hooks import HookAborted
from crewai.tasks.conditional_task import ConditionalTask
from crewai.tasks.task_output import TaskOutput
from crewai.tools import ToolExecutionFailedError
from pydantic import BaseModel, Field, PrivateAttr

from job_radar_crew.guardrails.answers import Rejected, read_answer
from job_radar_crew.tasks.schemas import Answer

# A failed call would otherwise print a warning about event pairing into the user's terminal.
_default_config.mismatch_behavior = _default_config.empty_pop_behavior = MismatchBehavior.SILENT
# Nor is an aborted call an error to print. In a run, CrewAI's lines still reach the log.
logging.getLogger("crewai").addHandler(logging.NullHandler())

MESSAGE_KEYS = ("role", "content", "tool_calls", "tool_call_id", "name")


class Work:
    """What a crew works on. This one has nothing to do; the pipeline hands in one that has jobs."""

    def is_due(self, task: str) -> bool:
        return False

    def begin(self, task: str, shape: type[Answer]) -> bool:
        """Takes up the jobs that are due for this task, and says whether there are any."""
        return False

    def material(self, context: list[str]) -> str:
        """The jobs that are due, and their stored outputs of these tasks."""
        return ""

    def ask(
        self, agent: str, messages: list[dict[str, Any]], shape: type[BaseModel] | None, tools: list[Any] | None
    ) -> str | list[dict[str, Any]] | None:
        """The model's text or its tool calls; None if the task cannot go on."""
        return None

    def check(self, raw: str) -> str | None:
        """Saves each job whose answer holds, and says what to mend for the others."""
        return None

    def abandon(self) -> None:
        """Fails the jobs that are due, because the manager kept repeating itself."""

    def retries(self, task: str) -> int:
        return 0


class RadarLLM(BaseLLM):
    """CrewAI's own clients multiply retries, guess the window, drop the cost and cannot be cut off."""

    agent_name: str
    work: Any = Field(exclude=True)

    def call(self, messages: Any, tools: Any = None, *_: Any, response_model: Any = None, **__: Any) -> Any:
        plain = [{key: message[key] for key in MESSAGE_KEYS if key in message} for message in messages]
        reply = self.work.ask(self.agent_name, plain, response_model, tools)
        if reply is None:
            # The one exception that CrewAI does not retry. It is bare, because CrewAI also reacts to an error's words.
            raise HookAborted("no answer")
        # Handed a model, CrewAI does not search the text for "Final Answer:" or "Action:".
        return (_parsed(reply, response_model) if response_model and isinstance(reply, str) else None) or reply

    def supports_function_calling(self) -> bool:
        return True

    def supports_stop_words(self) -> bool:
        return False


class JobTask(Task):
    """Gets its jobs when its turn comes, because with scope `day` the tasks before it decide which those are."""

    work: Any = Field(exclude=True)
    pinned: bool = False  # its own agent does it, even under a manager

    def execute_sync(self, agent: Any = None, context: str | None = None, tools: Any = None) -> TaskOutput:
        if self.pinned:
            agent, tools = self.agent, []
        try:
            if self.work.begin(self.name, self.output_pydantic):
                return super().execute_sync(agent, self.material(), tools)
        except HookAborted:
            pass  # the work has noted why; other jobs may still be due for the next task
        except ToolExecutionFailedError:  # delegation is the only tool
            self.work.abandon()
        return TaskOutput(name=self.name, description=self.description, agent=agent.role, raw="{}")

    def material(self) -> str:
        """CrewAI's `context` holds only outputs of this kickoff, unlabelled, and is lost on a retry."""
        earlier = self.context if isinstance(self.context, list) else []
        return str(self.work.material([task.name for task in earlier]))

    def _export_output(self, result: str | BaseModel) -> tuple[BaseModel | None, None]:
        """CrewAI would pay for further calls to convert a bad answer, or raise although retries remain."""
        return (_parsed(result, self.output_pydantic) if isinstance(result, str) else result), None


class ConditionalJobTask(JobTask, ConditionalTask):
    pass


class _NoStorage:
    def update(self, *_: Any, **__: Any) -> None: ...

    def reset(self) -> None: ...


class PrivateCrew(Crew):
    """A plain Crew writes its inputs, the CV included, to a database outside the radar folder."""

    _task_output_handler: Any = PrivateAttr(default_factory=_NoStorage)


def _parsed(raw: str, shape: Any) -> BaseModel | None:
    try:
        return read_answer(raw, shape)
    except Rejected:
        return None
