"""The subclasses that CrewAI 1.15.30 forces on us. `tests/crew/test_workarounds.py` shows when each can go."""

import logging
import warnings
from typing import Any

from crewai import BaseLLM, Crew, Task
from crewai.agents.agent_executor import AgentExecutor, AgentExecutorState
from crewai.events.event_context import MismatchBehavior, _default_config
from crewai.flow.runtime import FlowState
from crewai.hooks import HookAborted
from crewai.tasks.conditional_task import ConditionalTask
from crewai.tasks.task_output import TaskOutput
from crewai.tools import ToolExecutionFailedError
from pydantic import BaseModel, Field, PrivateAttr

from job_radar_crew.tasks.answers import Rejected, read_answer

# A failed call would otherwise print a warning about event pairing into the user's terminal.
_default_config.mismatch_behavior = _default_config.empty_pop_behavior = MismatchBehavior.SILENT
# Nor is an aborted call an error to print. In a run, CrewAI's lines still reach the log.
logging.getLogger("crewai").addHandler(logging.NullHandler())
warnings.filterwarnings("ignore", ".*will prevent checkpointing")  # the database is our checkpoint

MESSAGE_KEYS = ("role", "content", "tool_calls", "tool_call_id", "name")
CIRCLES = "The manager went in circles, delegating the same thing again and again. Try PROCESS=sequential."


class ExecutorState(FlowState, AgentExecutorState):
    """CrewAI would define this class anew for each agent, which takes longer than the rest of making one."""


AgentExecutor._initial_state_t = ExecutorState  # type: ignore[attr-defined]


class RadarLLM(BaseLLM):
    """CrewAI's own clients multiply retries, guess the window, drop the cost and cannot be cut off."""

    agent_name: str
    batch: Any = Field(exclude=True)

    def call(self, messages: Any, tools: Any = None, *_: Any, response_model: Any = None, **__: Any) -> Any:
        plain = [{key: message[key] for key in MESSAGE_KEYS if key in message} for message in messages]
        reply = self.batch.ask(self.agent_name, plain, tools, structured=bool(response_model))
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
    """Gets its jobs and its context from the batch when its turn comes.

    CrewAI's own `context` holds only raw outputs of this kickoff, unlabelled, and is lost on a retry.
    """

    batch: Any = Field(exclude=True)
    pinned: bool = False  # its own agent does it, even under a manager

    def execute_sync(self, agent: Any = None, context: str | None = None, tools: Any = None) -> TaskOutput:
        if self.pinned:
            agent, tools = self.agent, []
        try:
            return super().execute_sync(agent, self.batch.begin(self.name), tools)
        except HookAborted:
            pass  # the batch has noted why; other jobs may still be due for the next task
        except ToolExecutionFailedError:  # delegation is the only tool
            self.batch.give_up(CIRCLES)
        except TimeoutError:
            self.batch.give_up("The agent took longer than its max_execution_time.")
        return TaskOutput(name=self.name, description=self.description, agent=agent.role, raw="{}")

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
