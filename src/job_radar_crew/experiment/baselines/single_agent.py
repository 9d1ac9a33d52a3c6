"""One agent does the whole day in one conversation, with the rules as its tools."""

from typing import Any

from job_radar_crew.errors import ModelError
from job_radar_crew.experiment.baselines import CONVERSATION, words
from job_radar_crew.experiment.baselines.rule_tools import TAKEN, RuleTools
from job_radar_crew.pipeline.run import Run
from job_radar_crew.store import calls
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.prompter import Prompter
from job_radar_crew.tasks.prompts import WORDING, filled

MODEL_OF = "writer"
TOKENS_PER_TURN = 6000  # a turn may hold several letters
TURNS_PER_JOB, SPARE_TURNS = 3, 40  # over twice what a day needs at one tool call a turn
REMINDERS = 2  # in a row, for an agent that stops while work is due


class SingleAgent:
    def __init__(self, run: Run, prompter: Prompter) -> None:
        self._run, self._prompter, self._words = run, prompter, words("single-agent")

    def work(self) -> None:
        tools, jobs = RuleTools(self._run, self._prompter), [case.job for case in self._run.cases]
        messages: list[dict[str, Any]] = [
            {"role": "system", "content": self._instructions()},
            {"role": "user", "content": f"{briefs.jobs_block(CONVERSATION, tools.inbox())}\n{tools.due_line()}"},
        ]
        most, reminders = TURNS_PER_JOB * len(jobs) + SPARE_TURNS, 0
        for _ in range(most):
            call_id, reply = self._prompter.call(
                CONVERSATION, MODEL_OF, messages, TOKENS_PER_TURN, jobs=jobs, tools=tools.definitions()
            )
            if reply.tool_calls:
                reminders = 0
                messages.append({"role": "assistant", "content": reply.text or None, "tool_calls": reply.tool_calls})
                for call in reply.tool_calls:
                    result = tools.use(call["function"]["name"], call["function"]["arguments"] or "")
                    messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
                if complaints := tools.take_complaints():
                    calls.reject(self._run.radar.db, call_id, complaints)
            elif not tools.due():
                return
            elif (reminders := reminders + 1) > REMINDERS:
                raise ModelError("The agent stopped using its tools while work was still due.")
            else:
                reminder = f"{self._words['said']['go_on']}\n{tools.due_line()}"
                messages += [{"role": "assistant", "content": reply.text}, {"role": "user", "content": reminder}]
        raise ModelError(f"The agent was stopped after {most} turns.")

    def _instructions(self) -> str:
        inputs, tasks = self._prompter.inputs, self._prompter.prompts.tasks
        parts = [filled(self._words["instructions"], inputs)]
        for name in TAKEN:
            wording = {key: briefs.CV.sub("", filled(tasks[name][key], inputs)).strip() for key in WORDING}
            parts.append(filled(self._words["task"], {"name": name, **wording}))
        return "\n\n".join(parts)
