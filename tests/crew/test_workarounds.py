"""What plain CrewAI does. When one of these fails after an upgrade, the workaround that it names can go."""

import subprocess
import sys

import pytest
from crewai import Agent, BaseLLM, Crew, Task
from crewai.flow import Flow
from crewai.llms import retry
from crewai.tasks.conditional_task import ConditionalTask
from pydantic import BaseModel, ValidationError

from job_radar_crew.crew_parts import ExecutorState, PrivateCrew


class Shape(BaseModel):
    value: int


class Replay(BaseLLM):
    replies: list
    prompts: list

    def call(self, messages, *_, **__):
        self.prompts.append("\n".join(message["content"] for message in messages))
        reply = self.replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return reply


@pytest.fixture(autouse=True)
def storage(tmp_path, monkeypatch):
    monkeypatch.setenv("CREWAI_STORAGE_DIR", str(tmp_path / "crewai"))
    return tmp_path / "crewai"


def agent(*replies, role="worker"):
    llm = Replay(model="replay", replies=list(replies), prompts=[])
    return Agent(role=role, goal="g", backstory="b", llm=llm, max_retry_limit=0)


def task(by, description="do it", **options):
    return Task(description=description, expected_output="text", agent=by, **options)


@pytest.mark.parametrize(("kind", "stored"), [(Crew, True), (PrivateCrew, False)])
def test_private_crew_is_needed_because_inputs_are_stored(storage, kind, stored):
    worker = agent("done")
    kind(agents=[worker], tasks=[task(worker, "{cv}")]).kickoff(inputs={"cv": "secret career"})
    assert any(b"secret career" in path.read_bytes() for path in storage.rglob("*.db*")) == stored


def test_as_data_is_needed_because_an_input_can_name_another():
    worker = agent("done")
    PrivateCrew(agents=[worker], tasks=[task(worker, "{ad} {cv}")]).kickoff(inputs={"ad": "{cv}", "cv": "secret"})
    assert "secret secret" in worker.llm.prompts[0]


def test_material_is_needed_because_a_retry_loses_its_context():
    worker = agent("the research", "bad", "good")
    first = task(worker)
    second = task(worker, context=[first], guardrail=lambda output: (output.raw == "good", output.raw))
    PrivateCrew(agents=[worker], tasks=[first, second]).kickoff()
    assert ["the research" in prompt for prompt in worker.llm.prompts] == [False, True, False]


def test_export_output_is_needed_because_a_bad_retry_raises():
    worker = agent("{}", '{"value": "x"}', '{"value": 1}')
    checked = task(worker, output_pydantic=Shape, guardrail=lambda output: ("1" in output.raw, output.raw))
    with pytest.raises((ValidationError, ValueError)):
        PrivateCrew(agents=[worker], tasks=[checked]).kickoff()


def test_pinned_is_needed_because_a_manager_may_do_a_task_itself():
    skeptic, manager = agent(role="skeptic"), agent("Final Answer: fine by me", role="manager")
    PrivateCrew(agents=[skeptic], tasks=[task(skeptic)], process="hierarchical", manager_agent=manager).kickoff()
    assert (len(manager.llm.prompts), skeptic.llm.prompts) == (1, [])


def test_a_bare_hook_aborted_is_needed_because_an_errors_words_cause_retries(monkeypatch):
    monkeypatch.setattr(retry, "_LLM_RATE_LIMIT_INITIAL_DELAY_SECONDS", 0)
    worker = agent(RuntimeError("rate limit"), "done")
    assert worker.llm.call([{"content": "hello"}]) == "done"


def test_the_first_task_is_plain_because_it_may_have_no_condition():
    worker = agent()
    first = ConditionalTask(condition=bool, description="d", expected_output="e", agent=worker)
    with pytest.raises(ValidationError, match="first task"):
        PrivateCrew(agents=[worker], tasks=[first, task(worker)])


def test_slim_crewai_is_needed_because_the_import_loads_what_no_crew_here_uses():
    program = "import crewai, sys; print({'openai', 'chromadb', 'fastapi', 'numpy'} - set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_a_part_that_was_left_out_says_so_and_can_still_be_imported():
    from crewai.rag.types import SearchResult

    assert "score" in SearchResult.__annotations__
    with pytest.raises(RuntimeError, match=r"does not load crewai\.rag"):
        Agent(role="r", goal="g", backstory="b", llm=agent().llm, embedder={"provider": "openai"})


def test_executor_state_is_needed_because_each_flow_defines_its_own_class():
    class State(BaseModel):
        value: int = 0

    class Plain(Flow[State]):
        _skip_auto_memory: bool = True

    assert type(Plain().state) is not type(Plain().state)
    worker = agent()
    worker.create_agent_executor()
    assert type(worker.agent_executor._create_initial_state()) is ExecutorState


@pytest.mark.parametrize(("prepare", "loaded"), [("pass", "True True"), ("main.set_up_process()", "False False")])
def test_two_libraries_still_load_what_the_radar_never_uses(prepare, loaded):
    code = f"import sys; from job_radar_crew import main; {prepare}; import httpx, openpyxl"
    code += "; print('click' in sys.modules, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == loaded
