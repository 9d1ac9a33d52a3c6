"""The single agent's tools, which are the pipeline's own stages, checks and rules.

The agent has no other tool and no file. What it may do next follows from the stored steps, which only these tools write
and none deletes, so it has no counter to reset.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from job_radar_crew.experiment.baselines import STOPS, tool_says, words
from job_radar_crew.models import REVIEWS
from job_radar_crew.pipeline.run import Run
from job_radar_crew.pipeline.stages import STAGES
from job_radar_crew.store import state
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.answers import Entry, Rejected, read_answer, remark
from job_radar_crew.tasks.batch import RECORDS, Batch
from job_radar_crew.tasks.case import Case, FailedTask
from job_radar_crew.tasks.prompter import Prompter
from job_radar_crew.tasks.prompts import filled
from job_radar_crew.tasks.record import Reader
from job_radar_crew.tasks.shapes import Schema, object_of, schema_of
from job_radar_crew.tasks.writing import guard_letter, letter_fields

TAKEN = ("prefilter", "match", "research", "write", "revise")  # the crew's tasks that the agent does itself
STAGE = {stage.name: stage for stage in STAGES}


class RuleTools:
    def __init__(self, run: Run, prompter: Prompter) -> None:
        self._run, self._prompter, self._words = run, prompter, words("single-agent")
        self._said = partial(tool_says, "single-agent", prompter.inputs)
        self._cases = {case.job.key: case for case in run.cases}
        self._read: set[Case] = set()
        self._ruled = False
        self._refusals: Counter[tuple[Case, str]] = Counter()
        self._complaints: list[str] = []

    def inbox(self) -> list[str]:
        return [RECORDS["prefilter"].show(case) for case in STAGE["prefilter"].let_in(self._run)]

    def definitions(self) -> list[dict[str, Any]]:
        text: Schema = {"type": "string"}
        criteria = object_of(dict.fromkeys(self._run.profile.criteria, text))
        parameters = {name: schema_of(RECORDS[name].answer, {"criteria": criteria}) for name in TAKEN} | {
            "write": schema_of(RECORDS["write"].answer, {"replacements": None}),
            "apply_rules": {"type": "object", "properties": {}},
            **dict.fromkeys(("read_ad", "review"), object_of({"job": text})),
        }
        return [
            {"type": "function", "function": {"name": name, "description": does, "parameters": parameters[name]}}
            for name, does in self._words["tools"].items()
        ]

    def use(self, tool: str, arguments: str) -> str:
        try:
            said = list(self._use(tool, arguments))
        except Rejected as rejected:
            said = [briefs.as_data(self._prompter.complaint(rejected))]
            self._complaints += said
        STAGE["match"].let_in(self._run)
        return "\n".join([*filter(None, said), self.due_line()])

    def take_complaints(self) -> str:
        """What the guardrails refused since the last time."""
        complaints, self._complaints = self._complaints, []
        return "\n".join(complaints)

    def due(self) -> dict[str, list[str]]:
        """The keys of the jobs that each tool is due for."""
        found: dict[str, list[str]] = {}
        for key, case in self._cases.items():
            if tool := self._next_tool(case):
                found.setdefault(tool, []).append(key)
        if not (found or self._ruled):
            return {"apply_rules": []}
        return found

    def due_line(self) -> str:
        return filled(
            self._words["said"]["due"], {"steps": "; ".join(" ".join([t, *keys]) for t, keys in self.due().items())}
        )

    def _next_tool(self, case: Case) -> str | None:
        step = case.next_step
        if step in ("ad", "match"):
            return ("match" if case in self._read else "read_ad") if "match" in case.admitted else None
        if step and ("prefilter" if step == "prefilter" else "letter") in case.admitted:
            return "review" if step in REVIEWS else step
        return None

    def _use(self, tool: str, arguments: str) -> Iterator[str]:
        if tool not in self._words["tools"]:
            yield self._said("no_tool")
        elif tool == "apply_rules":
            yield from self._apply_rules()
        else:
            entries = (
                read_answer(arguments, RECORDS[tool].answer).jobs if tool in TAKEN else [read_answer(arguments, Entry)]
            )
            for entry in entries:
                yield self._for_job(tool, entry)

    def _for_job(self, tool: str, entry: Entry) -> str:
        if not (case := self._cases.get(entry.job.strip().lower())):
            return self._said("no_job", job=remark(entry.job))
        if self._next_tool(case) != tool:
            return self._stop(tool, case) or self._said("not_due", job=case.job.key)
        if tool == "read_ad":
            said = self._read_ad(case)
        else:
            said = self._review(case) if tool == "review" else self._take(tool, case, entry)
        if finish := STAGE["letter"].finish:
            finish(self._run, Batch(self._prompter, (), [case]))
        if case.closed and tool == "prefilter":
            return ""
        return f"{said}\n{self._closed(case)}".strip() if case.closed else said

    def _stop(self, tool: str, case: Case) -> str | None:
        """Notes an attempt against the rules. A step that only comes too early is none."""
        status = case.job.status
        if tool in ("write", "review", "revise") and case.steps.recheck:
            what = self._said("third_round")
        elif tool == "write" and status in ("waitlist", "hint", "skipped", "filtered"):
            what = self._said("past_the_cap" if status == "waitlist" else "no_letter", status=status)
        else:
            return None
        db = self._run.radar.db
        state.put(db, STOPS, [*state.get(db, STOPS, []), {"job": case.job.key, "what": what}])
        return self._said("stopped", job=case.job.key, what=what)

    def _read_ad(self, case: Case) -> str:
        self._read.add(case)
        self._run.ads.load(case)
        return "" if case.closed else RECORDS["match"].show(case)

    def _apply_rules(self) -> Iterator[str]:
        if not self._ruled and "apply_rules" not in self.due():
            yield self._said("unjudged")
            return
        self._ruled = True
        STAGE["letter"].let_in(self._run)
        for case in self._cases.values():
            if "letter" in case.admitted and not case.closed:
                yield self._said("chosen", job=case.job.key)
            elif case.steps.match:
                yield self._closed(case)

    def _take(self, task: str, case: Case, entry: Entry) -> str:
        """Checks and stores the agent's answer as a crew's is, with as many tries."""
        record = RECORDS[task]
        try:
            result: Any = record.accept(case, entry)
            if task in ("write", "revise"):
                guard_letter(case, result)
        except Rejected as rejected:
            whole = Rejected("letter", **rejected.values) if rejected.complaint == "sentences" else rejected
            self._complaints.append(complaint := self._prompter.complaint(whole))
            self._refusals[case, task] += 1
            if self._refusals[case, task] > Batch(self._prompter, (), []).retries(task):
                case.fail(FailedTask(task, complaint))
                return ""
            return self._said("refused", job=case.job.key, complaint=complaint)
        case.save(task, result)
        record.settle(case)
        if task == "research":  # the tag has the letter's language, form of address and terms
            tag = briefs.job_block(case.job, None, **letter_fields(case))
            return f"{tag}\n{self._output(task, case, 'write')}"
        return self._said("stored", job=case.job.key)

    def _review(self, case: Case) -> str:
        """A fresh call: the crew's skeptic with its own prompt, on the stored letter."""
        task = case.next_step
        assert task
        self._run.crew(Batch(self._prompter, (task,), [case])).kickoff()
        if case.next_step != "revise":
            return ""
        return "\n".join(self._output(earlier, case, "revise") for earlier in ("write", "review"))

    def _output(self, task: str, case: Case, reader: str) -> str:
        return briefs.output_block(task, case.job, RECORDS[task].hand_on(case, Reader(reader, ())))

    def _closed(self, case: Case) -> str:
        return self._said("closed", job=case.job.key, status=case.job.status, reason=case.job.reason)
