"""The crew that CrewAI's guides lead to: one sequential crew of stock agents and tasks for the whole day.

Its agents load ads with a tool, and each task gets the whole outputs of earlier ones. Only its way to the model is
ours, so that it has the same limits and withholds the same details.
"""

import re
from functools import partial
from typing import Any

from crewai import Agent, Task
from crewai.hooks import HookAborted
from crewai.tasks.task_output import TaskOutput
from crewai.tools import BaseTool, tool

from job_radar_crew import rules
from job_radar_crew.crew_parts import PrivateCrew, RadarLLM
from job_radar_crew.errors import ModelError, RadarError
from job_radar_crew.experiment.baselines import tool_says, words
from job_radar_crew.experiment.baselines.tutorial_answers import OUTPUTS, Drafts, settle
from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.letters.evidence import lines_of
from job_radar_crew.models import AGENTS, TASKS
from job_radar_crew.pipeline.run import Run
from job_radar_crew.store import calls
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.answers import Rejected, by_job, read_answer, remark
from job_radar_crew.tasks.batch import MOST_TOKENS, RECORDS
from job_radar_crew.tasks.prompter import TOKENS_PER_ANSWER, Prompter
from job_radar_crew.tasks.prompts import PERSONA, WORDING, filled
from job_radar_crew.tasks.shapes import schema_of

SPARE_TURNS = 10  # beyond one for each ad


class TutorialCrew:
    def __init__(self, run: Run, prompter: Prompter) -> None:
        self._run, self._prompter, self._words = run, prompter, words("tutorial")
        self._said = partial(tool_says, "tutorial", prompter.inputs)
        self._cases = {case.job.key: case for case in run.cases}
        self._tasks: dict[str, Task] = {}
        self._done = self._call_id = 0

    def work(self) -> None:
        agents = {name: self._agent(name) for name in AGENTS}
        tools = {"load_ad": self._load_ad_tool()}
        for name, config in self._words["tasks"].items():
            self._tasks[name] = Task(
                name=name,
                **{key: config[key] for key in WORDING},
                agent=agents[config["agent"]],
                context=[self._tasks[earlier] for earlier in config.get("context", [])],
                tools=[tools[one] for one in config.get("tools", [])],
                output_pydantic=OUTPUTS[name].answer,
                guardrail=self._has_its_length if OUTPUTS[name].answer is Drafts else None,
                guardrail_max_retries=self._run.profile.rules.letter_retries,
                callback=self._note,
            )
        crew = PrivateCrew(agents=list(agents.values()), tasks=list(self._tasks.values()), tracing=False)
        try:
            crew.kickoff(inputs=self._inputs())
        except HookAborted:
            pass  # the prompter knows why
        except Exception as error:  # CrewAI raises a bare one when a task's retries are used up
            raise ModelError(f"The crew broke off at {self._task}: {remark(str(error))}") from error

    def ask(self, agent: str, messages: list[dict[str, Any]], tools: list[Any] | None, structured: bool) -> Any:
        """For `RadarLLM`: the model's text or its tool calls; None ends the crew."""
        task, jobs = self._task, [case.job for case in self._cases.values() if case.job.status != "filtered"]
        per_job = RECORDS["write" if task == "revise" else task].tokens
        tokens = min(TOKENS_PER_ANSWER + per_job * len(jobs), MOST_TOKENS)
        schema = schema_of(OUTPUTS[task].answer) if structured else None
        try:
            self._call_id, reply = self._prompter.call(
                task, agent, messages, tokens, jobs=jobs, schema=schema, tools=tools
            )
        except RadarError as error:
            self._prompter.stop(error)
            return None
        return reply.tool_calls if tools and reply.tool_calls else reply.text

    @property
    def _task(self) -> str:
        return TASKS[min(self._done, len(TASKS) - 1)]

    def _agent(self, name: str) -> Agent:
        return Agent(
            **{key: self._prompter.prompts.agents[name][key] for key in PERSONA},
            llm=RadarLLM(model=name, agent_name=name, batch=self),
            max_iter=len(self._cases) + SPARE_TURNS,
            # CrewAI would assume a window of 7,000 tokens, summarise the ads away, and write long ones to a file.
            respect_context_window=False,
            use_better_compaction=False,
        )

    def _inputs(self) -> dict[str, str]:
        ours, website, cases = self._prompter.inputs, self._run.profile.website, self._cases.values()
        applied = dict.fromkeys(  # as in a real run, no model hears of applications to other employers
            f"- {one.company}, {one.title or '?'}, {one.sent or '?'}"
            for case in cases
            for one in rules.applications_at(case.job, self._run.applications)
        )
        return ours | {
            "cv": re.sub(r"(?m)^[CF]\d+ ?", "", ours["cv"]),
            "jobs": "\n".join(["<jobs>", *map(RECORDS["prefilter"].show, cases), "</jobs>"]),
            "applications": briefs.as_data("\n".join(applied)) or self._said("no_applications"),
            "website": website and filled(self._words["website"], {"website": briefs.as_data(website)}),
        }

    def _load_ad_tool(self) -> BaseTool:
        def load_ad(job: str) -> str:
            if not (case := self._cases.get(job.strip().lower())):
                return self._said("no_job", job=remark(job))
            if not case.closed:
                self._run.ads.load(case)
            if case.closed:
                return self._said("no_ad", job=job)
            tag = briefs.job_block(case.job, pay=describe_pay(case.ad.salary), workload=case.ad.workload or "")
            return "\n".join([f"{tag.removesuffix('/>')}>", *map(briefs.as_data, lines_of(case.ad.text)), "</job>"])

        load_ad.__doc__ = self._words["tools"]["load_ad"]
        return tool(load_ad)

    def _has_its_length(self, output: TaskOutput) -> tuple[bool, Any]:
        """The guides' example of a guardrail. A retry would lose the task's context, so the complaint carries it."""
        limits = self._run.profile.rules
        try:
            drafts = read_answer(output.raw, Drafts)
        except Rejected as rejected:
            complaint = self._prompter.complaint(rejected)
        else:
            counts = {draft.job: len(" ".join(draft.paragraphs).split()) for draft in drafts.jobs}
            wrong = {job: count for job, count in counts.items() if not limits.min_words <= count <= limits.max_words}
            if not wrong:
                return True, drafts.model_dump_json()
            complaint = " ".join(self._said("length", job=job, count=count) for job, count in wrong.items())
        calls.reject(self._run.radar.db, self._call_id, complaint)
        return False, f"{complaint}\n{self._tasks[self._task].prompt_context}"

    def _note(self, output: TaskOutput) -> None:
        task, shape = self._task, OUTPUTS[self._task].answer
        answer = output.pydantic if isinstance(output.pydantic, shape) else read_answer(output.raw, shape)
        for key, entry in by_job(answer.jobs, self._cases).items():
            case = self._cases[key]
            if not case.closed and (step := OUTPUTS[task].as_step(case, entry)):
                case.save(task, step)
                settle(case, task)
        self._done += 1
