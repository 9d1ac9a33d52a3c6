"""The crew: six agents, eight tasks, and the switches for process and scope. The words are in `config/`."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from crewai import Agent, Crew, Process, Task
from crewai.project import CrewBase, agent, crew, task
from crewai.tasks.task_output import TaskOutput
from pydantic import BaseModel

from job_radar_crew.crew_parts import ConditionalJobTask, JobTask, PrivateCrew, RadarLLM, Work
from job_radar_crew.tasks import schemas
from job_radar_crew.tasks.prompts import REVIEWS, TASKS, Prompts, load_prompts

# The scope switch. With `day`, one crew runs all eight tasks for all jobs. With `job`, each of these is a small
# crew of its own, side by side with those of the other jobs.
SCOPES: dict[str, dict[str, Sequence[str]]] = {
    "day": {"day": TASKS},
    "job": {
        "prefilter": ["prefilter"],
        "match": ["match"],
        "select": ["select"],
        "letter": ["research", "write", "review", "revise", "recheck"],
    },
}
MANAGER_TURNS = 6


@CrewBase
class JobRadarCrew:
    """`free` is for the experiment alone: it lets a manager give any task, reviews included, to anyone or nobody."""

    agents_config: Any
    tasks_config: Any
    tasks: list[JobTask]

    def __init__(
        self,
        work: Work | None = None,
        prompts: Prompts | None = None,
        process: str = "sequential",
        only: Sequence[str] = TASKS,
        free: bool = False,
    ) -> None:
        self.work, self.prompts = work or Work(), prompts or load_prompts()
        self.process, self.only, self.free = Process(process), only, free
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
        return JobTask(**self._task("prefilter", output_pydantic=schemas.PrefilterAnswer))

    @task
    def match(self) -> Task:
        return JobTask(**self._task("match", output_pydantic=schemas.MatchAnswer))

    @task
    def select(self) -> Task:
        return JobTask(**self._task("select", output_pydantic=schemas.SelectAnswer))

    @task
    def research(self) -> Task:
        return JobTask(**self._task("research", output_pydantic=schemas.ResearchAnswer))

    @task
    def write(self) -> Task:
        return JobTask(**self._task("write", output_pydantic=schemas.WriteAnswer))

    @task
    def review(self) -> Task:
        return JobTask(**self._task("review", output_pydantic=schemas.ReviewAnswer))

    @task
    def revise(self) -> Task:
        return ConditionalJobTask(
            **self._task("revise", output_pydantic=schemas.ReviseAnswer), condition=self.has_findings
        )

    @task
    def recheck(self) -> Task:
        return ConditionalJobTask(
            **self._task("recheck", output_pydantic=schemas.ReviewAnswer), condition=self.was_revised
        )

    @crew
    def crew(self) -> Crew:
        tasks = [task for task in self.tasks if task.name in self.only]
        agents = list({id(task.agent): task.agent for task in tasks if task.agent}.values())
        manager = None
        if self.process is Process.hierarchical:
            manager = self._agent("manager", allow_delegation=True, max_iter=MANAGER_TURNS)
            for one in tasks if self.free else []:
                one.agent = None
        return PrivateCrew(
            agents=agents,
            tasks=tasks,
            process=self.process,
            manager_agent=manager,
            cache=False,
            tracing=False,
            verbose=False,
        )

    def guardrail(self, output: TaskOutput) -> tuple[bool, Any]:
        """One function for all tasks, so `write` and `revise` cannot drift apart. A retry gets its material again."""
        current = next(task for task in self.tasks if task.name == output.name)
        complaint = self.work.check(output.raw)
        return (False, f"{complaint}\n\n{current.material()}") if complaint else (True, output.raw or "{}")

    # These ask the stored results and not the output before, which a resumed run does not have.
    def has_findings(self, _: TaskOutput) -> bool:
        return self.work.is_due("revise")

    def was_revised(self, _: TaskOutput) -> bool:
        return self.work.is_due("recheck")

    def _use_prompts(self) -> None:
        self.agents_config = deepcopy(self.prompts.agents)
        self.tasks_config = deepcopy(self.prompts.tasks)
        for config in self.tasks_config.values():
            # CrewAI finds agents and tasks by method name, and `prefilter` names one of each.
            config["agent"] = {"prefilter": "prefilter_agent"}.get(config["agent"], config["agent"])

    def _agent(self, name: str, **options: Any) -> Agent:
        return Agent(
            config=dict(self.prompts.extras[name]) if name == "manager" else self.agents_config[name],
            llm=RadarLLM(model=name, agent_name=name, work=self.work),
            max_retry_limit=0,  # the gateway retries
            respect_context_window=False,  # it would replace the task by a summary
            use_better_compaction=False,  # it would write a long answer to a temporary file
            cache=False,
            **{"max_iter": 2} | options,
        )

    def _task(self, name: str, output_pydantic: type[BaseModel]) -> dict[str, Any]:
        return {
            "name": name,
            "config": self.tasks_config[name],
            "output_pydantic": output_pydantic,
            "response_model": output_pydantic,  # keeps a second, indented copy of the schema out of the prompt
            "guardrail": self.guardrail,
            "guardrail_max_retries": self.work.retries(name),
            "work": self.work,
            "pinned": name in REVIEWS and not self.free,
        }
