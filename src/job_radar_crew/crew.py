"""The crew: six agents, eight tasks, and the switch between sequential and hierarchical. The words are in `config/`."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from crewai import Agent, Crew, Process, Task
from crewai.project import CrewBase, agent, before_kickoff, crew, task
from crewai.tasks.task_output import TaskOutput

from job_radar_crew.crew_parts import ConditionalJobTask, JobTask, PrivateCrew, RadarLLM
from job_radar_crew.errors import UsageError
from job_radar_crew.models import REVIEWS, TASKS
from job_radar_crew.tasks.batch import RECORDS, Batch
from job_radar_crew.tasks.prompts import load_prompts
from job_radar_crew.tasks.writing import guard_letter

MANAGER_TURNS = 6


@CrewBase
class JobRadarCrew:
    """Works on one batch of jobs: a single job with `SCOPE=job`, all of the day's with `SCOPE=day`.

    `free` is for the experiment alone: it lets a manager give any task, reviews included, to anyone or nobody.
    """

    agents_config: Any
    tasks_config: Any
    tasks: list[JobTask]
    batch: Batch

    def __init__(self, batch: Any = None, process: str = "sequential", free: bool = False) -> None:
        self.batch, self.process, self.free = batch, Process(process), free
        self.prompts = batch.prompter.prompts if batch else load_prompts()
        self.task_names = (batch and batch.task_names) or TASKS
        # In place of CrewAI's own loader, which reads only the packaged files, again for every crew.
        self.load_configurations = self._use_prompts

    @agent
    def prefilter_agent(self) -> Agent:
        return self._agent("prefilter")

    @agent
    def matcher(self) -> Agent:
        return self._agent("matcher")

    @agent
    def coordinator(self) -> Agent:
        return self._agent("coordinator")

    @agent
    def researcher(self) -> Agent:
        return self._agent("researcher")

    @agent
    def writer(self) -> Agent:
        return self._agent("writer")

    @agent
    def skeptic(self) -> Agent:
        return self._agent("skeptic")

    @task
    def prefilter(self) -> Task:
        return self._task("prefilter", guardrail=self.answer_guardrail)

    @task
    def match(self) -> Task:
        return self._task("match", guardrail=self.answer_guardrail)

    @task
    def select(self) -> Task:
        return self._task("select", guardrail=self.answer_guardrail)

    @task
    def research(self) -> Task:
        return self._task("research", guardrail=self.answer_guardrail)

    @task
    def write(self) -> Task:
        return self._task("write", guardrail=self.letter_guardrail)

    @task
    def review(self) -> Task:
        return self._task("review", guardrail=self.answer_guardrail)

    @task
    def revise(self) -> Task:
        return self._task("revise", guardrail=self.letter_guardrail, condition=self.has_findings)

    @task
    def recheck(self) -> Task:
        return self._task("recheck", guardrail=self.answer_guardrail, condition=self.was_revised)

    @crew
    def crew(self) -> Crew:
        tasks = [task for task in self.tasks if task.name in self.task_names]
        agents = list({id(task.agent): task.agent for task in tasks if task.agent}.values())
        manager = None
        if self.process is Process.hierarchical:
            manager = self._agent("manager", allow_delegation=True)
            for one in tasks if self.free else []:
                one.agent = None
        verbose = any(one.verbose for one in agents)
        return PrivateCrew(
            agents=agents,
            tasks=tasks,
            process=self.process,
            manager_agent=manager,
            cache=False,
            tracing=False,
            verbose=verbose,
        )

    @before_kickoff
    def with_the_applicant(self, _: dict[str, str] | None) -> dict[str, str]:
        if not self.batch:
            raise UsageError(
                "This crew has no jobs to work on. Start a day with `crewai run` or `job-radar run`, "
                "or from Python with `job_radar_crew.main.run()`."
            )
        return self.batch.prompter.inputs

    def answer_guardrail(self, output: TaskOutput) -> tuple[bool, Any]:
        """The answer must name each job once and cite only lines that exist."""
        return self.batch.check(output.raw)

    def letter_guardrail(self, output: TaskOutput) -> tuple[bool, Any]:
        """The same, and the letter must pass the checks of form and fact. `write` and `revise` share it."""
        return self.batch.check(output.raw, guard=guard_letter)

    # These ask the stored results and not the output before, which a resumed run does not have.
    def has_findings(self, _: TaskOutput) -> bool:
        return bool(self.batch.due_for("revise"))

    def was_revised(self, _: TaskOutput) -> bool:
        return bool(self.batch.due_for("recheck"))

    def _use_prompts(self) -> None:
        self.agents_config = deepcopy(self.prompts.agents) | {"manager": dict(self.prompts.extras["manager"])}
        self.tasks_config = deepcopy(self.prompts.tasks)
        for config in self.tasks_config.values():
            # CrewAI finds agents and tasks by method name, and `prefilter` names one of each.
            config["agent"] = {"prefilter": "prefilter_agent"}.get(config["agent"], config["agent"])

    def _agent(self, name: str, **options: Any) -> Agent:
        defaults = {
            "max_iter": MANAGER_TURNS if name == "manager" else 2,
            "max_retry_limit": 0,  # the gateway retries
            "respect_context_window": False,  # it would replace the task by a summary
            "use_better_compaction": False,  # it would write a long answer to a temporary file
            "cache": False,
        }
        llm = RadarLLM(model=name, agent_name=name, batch=self.batch)  # the settings have read the YAML's `llm`
        return Agent(config=defaults | self.agents_config[name], llm=llm, **options)

    def _task(self, name: str, guardrail: Callable[..., Any], condition: Callable[..., bool] | None = None) -> Task:
        """A task is skipped by its condition, which by default is that some job is due for it."""
        options = {
            "name": name,
            "config": self.tasks_config[name] | {"output_file": None},  # the batch writes it, once for each job
            "output_pydantic": RECORDS[name].answer,
            "response_model": RECORDS[name].answer,  # keeps a second, indented copy of the schema out of the prompt
            "guardrail": guardrail,
            "guardrail_max_retries": self.batch.retries(name) if self.batch else 0,
            "batch": self.batch,
            "pinned": name in REVIEWS and not self.free,
        }
        # CrewAI allows no condition on the first task, and a batch starts with one that is due.
        if name == self.task_names[0]:
            return JobTask(**options)
        return ConditionalJobTask(**options, condition=condition or (lambda _: bool(self.batch.due_for(name))))
