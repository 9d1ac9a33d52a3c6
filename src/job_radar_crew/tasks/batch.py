"""The jobs that one crew works on: what goes into its prompts, and what becomes of its answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from job_radar_crew.errors import ModelError, ModelUnavailable, RadarError
from job_radar_crew.store import calls
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.answers import Answer, Rejected, by_job, read_answer
from job_radar_crew.tasks.case import Blame, Case, FailedTask
from job_radar_crew.tasks.matching import MATCH
from job_radar_crew.tasks.prefiltering import PREFILTER
from job_radar_crew.tasks.prompter import RETRIES, TOKENS_PER_ANSWER, Prompter
from job_radar_crew.tasks.record import Reader
from job_radar_crew.tasks.researching import RESEARCH
from job_radar_crew.tasks.reviewing import RECHECK, REVIEW
from job_radar_crew.tasks.selecting import SELECT
from job_radar_crew.tasks.shapes import Schema, schema_of
from job_radar_crew.tasks.writing import REVISE, WRITE

RECORDS = {record.name: record for record in (PREFILTER, MATCH, SELECT, RESEARCH, WRITE, REVIEW, REVISE, RECHECK)}
MANAGER_TOKENS = 4000  # for each job: a manager retypes the material for its coworker
MOST_TOKENS = 16_000

Guard = Callable[[Case, Any], None]


@dataclass
class Turn:
    """The task under way."""

    task: str
    due: list[Case]
    attempts: int = 0
    call_id: int | None = None


@dataclass
class Batch:
    prompter: Prompter
    tasks: Sequence[str]
    cases: list[Case]
    answers: dict[str, Answer] = field(default_factory=dict)  # the first readable one for each task

    @property
    def task_names(self) -> list[str]:
        """From the first task that is due: a resumed job starts in the middle."""
        first = next((at for at, task in enumerate(self.tasks) if self.due_for(task)), len(self.tasks))
        return list(self.tasks[first:])

    def due_for(self, task: str) -> list[Case]:
        return [] if self.prompter.stopped else [case for case in self.cases if case.is_due(task)]

    def retries(self, task: str) -> int:
        usual = self.prompter.radar.profile.rules.letter_retries if task in (WRITE.name, REVISE.name) else RETRIES
        return int(self.prompter.prompts.tasks[task].get("guardrail_max_retries", usual))

    def begin(self, task: str) -> str:
        """Takes up the jobs that are due for this task, and returns the end of its prompt."""
        self.turn = Turn(task, self.due_for(task))
        if due := self.turn.due:
            self.prompter.progress(f"{task}: {f'{len(due)} jobs' if len(due) > 1 else due[0].job.title}")
        return self._material()

    def ask(self, agent: str, messages: list[dict[str, Any]], tools: list[Any] | None, structured: bool) -> Any:
        """The model's text or its tool calls; None if the task cannot go on."""
        turn, record = self.turn, RECORDS[self.turn.task]
        if not turn.due:
            return None
        per_job = record.tokens + (MANAGER_TOKENS if tools and record is not PREFILTER else 0)
        keys = [case.job.key for case in turn.due]
        listed: dict[str, Schema] = {"jobs": {"minItems": len(keys), "maxItems": len(keys)}, "job": {"enum": keys}}
        try:
            turn.call_id, reply = self.prompter.call(
                turn.task,
                agent,
                messages,
                min(TOKENS_PER_ANSWER * (4 if tools else 1) + per_job * len(keys), MOST_TOKENS),
                jobs=[case.job for case in turn.due],
                schema=self._schema({**listed, **record.narrow(turn.due)}) if structured else None,
                tools=tools,
                is_answer=self._is_answer if structured or tools else None,  # a coworker's words have no fixed shape
            )
        except ModelError as error:
            self.give_up(str(error), blame="model" if isinstance(error, ModelUnavailable) else "open")
        except RadarError as error:  # kept here, because under a manager CrewAI would turn it into text
            self.prompter.stop(error)
        else:
            return reply.tool_calls if tools and reply.tool_calls else reply.text
        return None

    def check(self, raw: str, guard: Guard | None = None) -> tuple[bool, str]:
        """A guardrail's verdict. Saves each job whose answer holds; a retry is about the others alone."""
        turn, prompter = self.turn, self.prompter
        if not (turn.call_id and turn.due):
            return True, raw or "{}"
        readable, asked = self._is_answer(raw), len(turn.due)
        refused = self._accept(raw, guard)
        complaints = {case: prompter.complaint(rejected) for case, rejected in refused.items()}
        turn.due, turn.attempts = list(complaints), turn.attempts + 1
        if not complaints:
            return True, raw
        named = (f"{case.job.key}: {why}" for case, why in complaints.items())
        complaint = "\n".join(named if len(set(complaints.values())) > 1 else set(complaints.values()))
        calls.reject(prompter.radar.db, turn.call_id, complaint)
        if turn.attempts > self.retries(turn.task):
            for case, why in complaints.items():
                self._fail(
                    case, why, blame="job" if readable else "open", private=readable or bool(refused[case].values)
                )
            turn.due = []
            return True, raw or "{}"
        again = prompter.words("retries", "the_rest" if len(complaints) < asked else "again", number=turn.attempts + 1)
        return False, f"{briefs.as_data(complaint)}\n{again}\n\n{self._material()}"

    def give_up(self, why: str, blame: Blame = "open") -> None:
        for case in self.turn.due:
            self._fail(case, why, blame)
        self.turn.due = []

    def _fail(self, case: Case, why: str, blame: Blame, private: bool = False) -> None:
        if self.turn.task != SELECT.name:  # it only explains, so no job fails with it
            case.fail(FailedTask(self.turn.task, case.radar.settings.redact(why), blame, private))

    def _material(self) -> str:
        """The answer's shape, the jobs that are due, and their stored outputs of the tasks in `context`."""
        task, due, record = self.turn.task, self.turn.due, RECORDS[self.turn.task]
        reader = Reader(task, self.prompter.prompts.tasks[task].get("context") or [])
        outputs = [
            briefs.output_block(earlier, case.job, RECORDS[earlier].hand_on(case, reader))
            for case in due
            for earlier in reader.context
            if getattr(case.steps, earlier)
        ]
        left_out = {name: None for name, schema in (record.narrow(due) if due else {}).items() if schema is None}
        shape = self.prompter.shape(self._schema(left_out))  # the same for every job, so it can be cached
        return "\n".join(filter(None, [shape, briefs.jobs_block(task, map(record.show, due)), *outputs]))

    def _schema(self, narrowed: Mapping[str, Schema | None]) -> Schema:
        """About a single job, the list and the key would only be more tokens to wait and pay for."""
        answer = RECORDS[self.turn.task].answer
        if len(self.turn.due) == 1 and list(answer.model_fields) == ["jobs"]:
            return schema_of(answer, {**narrowed, "job": None})["properties"]["jobs"]["items"]
        return schema_of(answer, narrowed)

    def _entries(self, raw: str) -> tuple[Answer, dict[str, Any]]:
        answer = read_answer(raw, RECORDS[self.turn.task].answer)
        return answer, by_job(answer.jobs, [case.job.key for case in self.turn.due])

    def _is_answer(self, raw: str) -> bool:
        try:
            return bool(self._entries(raw)[1])
        except Rejected:
            return False

    def _accept(self, raw: str, guard: Guard | None) -> dict[Case, Rejected]:
        """Saves what holds. Returns what is wrong with the rest."""
        task, record = self.turn.task, RECORDS[self.turn.task]
        try:
            answer, entries = self._entries(raw)
        except Rejected as rejected:
            return dict.fromkeys(self.turn.due, rejected)
        if entries:
            self.answers.setdefault(task, answer)
        complaints = {}
        for case in self.turn.due:
            try:
                if case.job.key not in entries:
                    raise Rejected("each_job_once")
                result = record.accept(case, entries[case.job.key])
                if guard:
                    guard(case, result)
            except Rejected as rejected:
                complaints[case] = rejected
                continue
            if case.stop_if_overtaken():
                continue
            for name in filter(None, {f"{task}.json", self.prompter.prompts.tasks[task].get("output_file")}):
                case.write_file(name, result)
            with case.radar.db.transaction():
                case.save(task, result)
                record.settle(case)
        return complaints
