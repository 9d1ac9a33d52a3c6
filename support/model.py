"""A scripted model: the stand-in, with whatever a test wants changed.

    with ScriptedModel().running() as model:
        model.on("review", lambda request: {"jobs": [...]}, company="Nordlys")
        radar.settings = model.settings(radar.settings)

It answers by task and job, never by the order of calls. Jobs that the sample does not know get a plain, valid answer.
"""

import re
import threading
import time
from dataclasses import dataclass, field

from job_radar_crew.sample.play import on_standin
from job_radar_crew.sample.recording import (
    NotRecorded,
    Request,
    answer_of,
    as_asked,
    entry_for,
    recorded_as,
    reply_to,
    said,
)
from job_radar_crew.sample.standin import INSTANT, StandIn


@dataclass
class Http:
    """A reply as given, in place of a completion."""

    status: int
    body: object = field(default_factory=lambda: {"error": {"message": "scripted failure"}})
    headers: dict = field(default_factory=dict)


@dataclass
class CutOff:
    text: str


@dataclass
class Hang:
    seconds: float = 5
    drip: bool = False  # send white space meanwhile, as OpenRouter does


WISHES = [
    "I read your advertisement with care and would be glad to take on the work that it describes.",
    "What draws me to the role is the chance to work on problems that matter to the people around me.",
    "I would like to hear how the team works today and what you hope will be different in future.",
    "It would be a pleasure to talk about where I could be useful to you from the very start.",
]


def harmless_letter(website="lena-vogt.example.org"):
    """Paragraphs that claim nothing and pass the guardrail."""
    openings = ["", "To be clear, ", "Put simply, ", "In the end, "]
    lower = [wish if wish.startswith("I ") else wish[0].lower() + wish[1:] for wish in WISHES]
    paragraphs = [" ".join(WISHES if not start else (start + wish for wish in lower)) for start in openings]
    paragraphs[-1] += f" You can find more at {website}." if website else ""
    return paragraphs


def plain_entry(job, request):
    criteria = re.search(r"one key for each of (.*), except", request.prompt)
    names = criteria[1].split(", ") if criteria else ["role", "location", "workload", "pay"]
    met = dict.fromkeys(names, "met")
    return {
        "prefilter": {"keep": True, "promise": 2, "why": ""},
        "match": {"needs": [{"ad": "A1", "cv": ["C1"]}], "criteria": met, "reason": "Fits.", "score": 8},
        "select": {"verdict": job.get("ruling", "letter").replace("needs_you", "letter"), "why": "By the rules."},
        "research": {"facts": ["A1"], "contact": "", "contact_line": ""},
        "write": {"paragraphs": harmless_letter(job.get("website", ""))},
        "rewrite": {"paragraphs": harmless_letter(job.get("website", ""))},
        "review": {"findings": []},
        "revise": {"replacements": []},
        "recheck": {"findings": []},
    }[request.task]


def sentences_shown(job, request):
    shown = re.search(rf'(?s)<output task="(?:write|revise)" job="{job["key"]}">(.*?)</output>', request.prompt)
    return re.findall(r"(?m)^(\d+) ", shown[1]) if shown else []


def answer(request, only_for="", **changes):
    """The usual answer, with these fields changed in the entries of companies that start with `only_for`."""
    entries = []
    for job in request.jobs:
        try:
            entry = entry_for(job, recorded_as(request, job))
        except NotRecorded:
            entry = plain_entry(job, request)
        if request.task in ("review", "recheck"):  # its findings alone say what is false
            entry["verdicts"] = dict.fromkeys([*entry.get("verdicts", []), *sentences_shown(job, request)], "ok")
        entries.append({"job": job["key"], **entry, **(changes if job.get("company", "").startswith(only_for) else {})})
    return answer_of(request.task, entries)


class ScriptedModel(StandIn):
    def __init__(self, pace=INSTANT, cost=None):
        super().__init__(0, pace)
        self.cost = cost  # billed for each call, as OpenRouter reports it
        self.requests: list[Request] = []
        self.scripts = []
        self._lock = threading.Lock()

    def on(self, task, reply, company="", times=None):
        """`reply` is text, an answer, a chat message, Http, CutOff or Hang, or a function from the request to one.

        `task` None means every task. A function may return None for the usual answer.
        """
        self.scripts.append({"task": task, "reply": reply, "company": company, "times": times})

    def change(self, task, company="", times=None, **fields):
        self.on(task, lambda request: answer(request, company, **fields), company, times)

    def asked(self, task, company=""):
        return [request for request in self.requests if request.task == task and _is_about(request, company)]

    def settings(self, settings, **changes):
        return on_standin(settings, self).model_copy(update=changes)

    def environ(self):
        return {"MODEL": "openai/standin", "BASE_URL": self.base_url}

    def respond(self, request, handler):
        reply = self._scripted(request)
        if isinstance(reply, Http):
            return handler.send_json(reply.status, reply.body, reply.headers)
        if isinstance(reply, Hang):
            return _hang(reply, handler)
        if reply is None:
            reply = (
                reply_to(request) if request.from_manager or not request.jobs else as_asked(answer(request), request)
            )
        is_message = isinstance(reply, dict) and "role" in reply
        completion = self.completion(request, reply if is_message else said(getattr(reply, "text", reply)))
        if isinstance(reply, CutOff):
            completion["choices"][0]["finish_reason"] = "length"
        if self.cost is not None:
            completion["usage"]["cost"] = self.cost
        return handler.send_json(200, completion)

    def _scripted(self, request):
        with self._lock:
            self.requests.append(request)
            fitting = (s for s in self.scripts if s["task"] in (None, request.task) and s["times"] != 0)
            script = next((s for s in fitting if _is_about(request, s["company"])), None)
            if script and script["times"]:
                script["times"] -= 1
        reply = script and script["reply"]
        return reply(request) if callable(reply) else reply


def _is_about(request, company):
    return not company or any(job.get("company", "").startswith(company) for job in request.jobs)


def _hang(hang, handler):
    if hang.drip:
        handler.send_response(200)
        handler.send_header("Content-Type", "application/json")
        handler.end_headers()
    end = time.monotonic() + hang.seconds
    while time.monotonic() < end:
        time.sleep(0.05)
        if hang.drip:
            handler.wfile.write(b" ")
