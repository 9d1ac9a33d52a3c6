"""An answer for a form: the writer's extra prompt, a letter's guardrail, and the skeptic, in at most two rounds."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from job_radar_crew.errors import ModelError
from job_radar_crew.forms import answers
from job_radar_crew.forms.answers import blank
from job_radar_crew.forms.asked import count, cut_to, fits, from_profile, text_of
from job_radar_crew.guardrails import terms
from job_radar_crew.guardrails.letter import blocking
from job_radar_crew.language.tables import say
from job_radar_crew.letters.conventions import convention_for
from job_radar_crew.letters.evidence import with_paragraphs
from job_radar_crew.models import Finding, Job, Letter, Sources
from job_radar_crew.store import jobs
from job_radar_crew.store.forms import FormAnswer, Limit
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.answers import LOWER_CASE, Entry, Rejected, Texts, remark
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.prompter import Extra, Prompter
from job_radar_crew.tasks.reviewing import REVIEW, ReviewEntry, a_verdict_for_each, to_review
from job_radar_crew.tasks.rewriting import as_cited
from job_radar_crew.tasks.writing import WRITE, beside_sources

ROUNDS = 2
USUAL = Limit(most=200, unit="words")  # what the writer is told where the form sets no limit
AIM = 0.8  # of the limit, because models count badly
Kind = Literal["written", "applicant", "pay", "notice", "start", "permit", "links", "place"]


class AskEntry(Entry):
    telling = ("kind",)

    kind: Annotated[Kind, LOWER_CASE] = "written"
    paragraphs: Texts = Field(default_factory=list)
    why: str = ""


@dataclass(eq=False)
class FormCase(Case):
    """A job with one question of its form, which counts as a line of the ad."""

    question: str = ""

    @property
    def sources(self) -> Sources:
        return answers.sources_with(self.radar, self.job, self.question)


def write_answer(prompter: Prompter, job: Job, answer: FormAnswer) -> FormAnswer:
    """Raises ModelError if nothing came of it. A draft that a check has stopped is returned, to be shown as stopped."""
    radar = prompter.radar
    case = FormCase(radar, prompter.day, job, jobs.steps(radar.db, job), question=answer.asked)
    faulted = None
    for _ in range(ROUNDS):
        writer = Writer(prompter, case, answer)
        written = writer.write(faulted)
        if written.source != "model" or not written.draft or writer.refused:
            return written
        written.objections = _review(prompter, case, written.draft)
        if not blocking(written.objections):
            break
        faulted = written.draft.model_copy(update={"findings": written.objections})
    return written


@dataclass
class Writer:
    prompter: Prompter
    case: FormCase
    answer: FormAnswer
    refused: Letter | None = None  # the last draft, if the guardrail refused it
    was_too_long: bool = False

    def write(self, faulted: Letter | None) -> FormAnswer:
        prompter, case, limit = self.prompter, self.case, self.answer.limit or USUAL
        material = [
            _shown(case, "ask"),
            briefs.output_block("ask", case.job, as_cited(faulted)) if faulted else "",
            prompter.words("ask", limit.unit, most=limit.most, aim=min(round(limit.most * AIM), _longest(limit))),
        ]
        extra = Extra("ask", AskEntry, WRITE.tokens, case.radar.profile.rules.letter_retries)
        try:
            return prompter.ask(extra, material, self._accept, case.job)
        except ModelError as error:
            if not (self.refused and isinstance(error.__cause__, Rejected)):
                raise
        # The skeptic has not read it, so it stays stopped even if the user's CV comes to bear it out.
        unread = Finding(kind="form", quote="", reason=say(case.radar.profile.language, "forms.refused"))
        return blank(self.answer, source="model", draft=self.refused, objections=[unread])

    def _accept(self, entry: AskEntry) -> FormAnswer:
        radar, job, limit, sources = self.case.radar, self.case.job, self.answer.limit, self.case.sources
        note, self.refused = "", None
        if entry.kind == "applicant":
            why = say(radar.profile.language, "forms.for_you", why=remark(entry.why)).strip()
            return blank(self.answer, source="left", note=why)
        if entry.kind != "written":
            return from_profile(blank(self.answer), [entry.kind], radar.profile)
        draft = answers.composed(radar, job, entry.paragraphs, sources)
        if not draft.sentences:
            raise Rejected("empty")
        if limit and not fits(text_of(draft), limit):
            # The writer may shorten it once. After that, whole sentences go from the end.
            if not (self.was_too_long and (kept := cut_to(draft, limit))):
                self.was_too_long = True
                raise Rejected("too_long", count=count(text_of(draft), limit.unit), unit=limit.unit, most=limit.most)
            draft, note = with_paragraphs(draft, kept, sources.lines), say(radar.profile.language, "forms.cut")
        if faults := blocking(answers.findings_on(radar, job, draft, sources)):
            self.refused = draft
            raise Rejected("letter", faults=" ".join(f'"{fault.quote}": {fault.reason}' for fault in faults))
        return blank(self.answer, source="model", draft=draft, note=note)


def _longest(limit: Limit) -> int:
    """A generous limit is no reason to write more than anybody reads."""
    return 300 if limit.unit == "words" else 2000


def _review(prompter: Prompter, case: FormCase, draft: Letter) -> list[Finding]:
    job, numbers = case.job, range(1, len(draft.sentences) + 1)
    material = [
        _shown(case, "ask_review"),
        prompter.words("ask", "to_the_skeptic"),
        briefs.output_block("ask", job, beside_sources(case, draft, numbers)),
    ]

    def accept(entry: ReviewEntry) -> list[Finding]:
        return to_review(entry, draft, numbers, case.radar.profile.language).findings

    extra = Extra("ask_review", ReviewEntry, REVIEW.tokens, worded_as="review")
    return prompter.ask(extra, material, accept, job, a_verdict_for_each(numbers))


def _shown(case: FormCase, task: str) -> str:
    """Pay and start reach a model only if this very question asks for them."""
    profile = case.radar.profile
    job = briefs.job_block(
        case.job,
        case.sources.employer,
        **briefs.voice(convention_for(case.ad, case.job, profile, case.radar.folder)),
        pay=profile.salary_expectation if terms.asks_for("pay", case.question) else "",
        start=profile.start_date if terms.asks_for("start", case.question) else "",
    )
    return f"{briefs.jobs_block(task, [job])}\n<question>\n{briefs.as_data(case.question)}\n</question>"
