"""The stand-in's answers for the baselines. They are made from the sample's recording, so they say what ours say."""

import re
from collections.abc import Iterator
from typing import Any

from job_radar_crew.experiment.baselines import CONVERSATION, words
from job_radar_crew.language.detection import language_of
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.evidence import label
from job_radar_crew.sample import recording as sample
from job_radar_crew.sample.recording import Fields, Message, NotRecorded, Request, entry_for, job_tags, said, tool_call
from job_radar_crew.tasks.briefs import CV, LANGUAGES

DUE = re.compile(r"<due>([^;<]*)[^<]*</due>\Z")


class Baselines:
    """Plays both baselines, and the crews too. It calls one tool a turn and makes no mistake."""

    def __init__(self) -> None:
        self._jobs: dict[str, Fields] = {}  # a tutorial task may be shown nothing of a job but its key

    def reply_to(self, request: Request) -> Message:
        task = tutorial_task(request)
        if not (task or request.task == CONVERSATION):
            return sample.reply_to(request)
        self._jobs |= {job["key"]: job for job in job_tags(request.prompt)}
        return self._as_tutorial(request, task) if task else self._as_single_agent(request)

    def _as_single_agent(self, request: Request) -> Message:
        due = DUE.search(request.body["messages"][-1]["content"])
        if not (due and due[1]):
            return said(sample.recording()["briefing"])
        tool, *keys = due[1].split()
        if tool in ("apply_rules", "read_ad", "review"):
            return tool_call(request, tool, {"job": keys[0]} if keys else {})
        return tool_call(request, tool, {"jobs": [{"job": key, **entry_for(self._jobs[key], tool)} for key in keys]})

    def _as_tutorial(self, request: Request, task: str) -> Message:
        named = dict.fromkeys(re.findall(r'(?:key=|"job": ?)"(\w+)"', request.prompt))
        jobs = [job for key in named if (job := self._jobs.get(key)) and _concerns(job, task)]
        results = request.tool_results
        ads = {job["key"]: text.split("\n")[1:-1] for text in results for job in job_tags(text)[:1]}
        if request.body.get("tools"):
            if len(results) < len(jobs):
                return tool_call(request, "load_ad", {"job": jobs[len(results)]["key"]})
            jobs = [job for job in jobs if job["key"] in ads]
        cv = found[0].split("\n")[1:-2] if (found := CV.search(request.prompt)) else []
        entries = [
            {"job": job["key"], **_spelled_out(job, task, label("C", cv) | label("A", ads.get(job["key"], [])))}
            for job in jobs
        ]
        return said(sample.answer_of(task, entries))


def tutorial_task(request: Request) -> str | None:
    """It is known by the first words of its expected output."""
    tasks = words("tutorial")["tasks"].items()
    return next((name for name, task in tasks if task["expected_output"].partition("{")[0] in request.prompt), None)


def _concerns(job: Fields, task: str) -> bool:
    if task == "prefilter":
        return True
    if task == "research":  # ours has answers for more jobs, since it may research one before its verdict
        return bool(entry_for(job, "select")["verdict"] == "letter")
    try:
        return bool(entry_for(job, task))
    except NotRecorded:
        return False


def _spelled_out(job: Fields, task: str, lines: dict[str, str]) -> dict[str, Any]:
    """Our answer with the lines in place of their labels. What a tutorial would not ask for is left out."""
    ours = entry_for(job, task)
    if task == "prefilter":
        return {"keep": ours["keep"], "why": ours["why"]}
    if task == "match":
        return {
            "title": job["title"],
            "company": job["company"],
            "requirements": [
                {"requirement": lines[need["ad"]], "evidence": _best_of([lines[name] for name in need["cv"]])}
                for need in ours["needs"]
            ],
            **{
                outcome: [name for name, verdict in ours["criteria"].items() if verdict.startswith(outcome)]
                for outcome in ("failed", "not_stated")
            },
            **{name: ours[name] for name in ("risks", "reason", "score")},
        }
    if task == "research":
        facts, asks = [lines[name] for name in ours["facts"]], [lines[ask["line"]] for ask in ours["asks"]]
        language = LANGUAGES.get(language_of(" ".join(facts)) or "", "")
        return {"language": language, "facts": facts, "contact": ours["contact"], "asks": asks}
    if task in ("write", "revise"):
        return {"paragraphs": [" ".join(paragraph) for paragraph in _letter(job, ours.get("replacements", []))]}
    if task in ("review", "recheck"):
        sentences = [sentence for paragraph in _letter(job, []) for sentence in paragraph]
        return {
            "findings": [
                {"sentence": sentences[one["sentence"] - 1], "why": one["why"], "ask": one["ask"]}
                for one in ours["findings"]
            ]
        }
    return ours


def _best_of(evidence: list[str]) -> str:
    """Only one line is quoted, and the shortest, so that no choice of ours makes the tutorial slower."""
    return min(evidence, key=len, default="")


def _letter(job: Fields, replacements: list[dict[str, Any]]) -> Iterator[list[str]]:
    """The recorded draft's paragraphs, without labels."""
    replaced = {one["sentence"]: cited_sentences(one["text"])[0].text for one in replacements}
    before = 0
    for paragraph in map(cited_sentences, entry_for(job, "write")["paragraphs"]):
        yield [replaced.get(number, sentence.text) for number, sentence in enumerate(paragraph, before + 1)]
        before += len(paragraph)
