"""The matcher's extra prompt: questions for an interview. The evidence is the user's own lines."""

from collections.abc import Iterable

from pydantic import Field

from job_radar_crew.forms.basis import basis_of, letter_of
from job_radar_crew.guardrails.letter import is_banned
from job_radar_crew.language.tables import say
from job_radar_crew.letters.checking import context_of
from job_radar_crew.letters.conventions import convention_for
from job_radar_crew.letters.evidence import label, relabel
from job_radar_crew.models import Job, Lines, Requirement, Sources
from job_radar_crew.store import jobs
from job_radar_crew.store.preparations import Likely, Preparation, ToAsk
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.answers import Entry, Lenient, Rejected, Text, Texts, remark
from job_radar_crew.tasks.citations import cited
from job_radar_crew.tasks.prompter import Extra, Prompter

MOST_LIKELY, MOST_TO_ASK, MOST_EVIDENCE = 12, 5, 3


class Question(Lenient):
    question: str
    line: Text


class Expected(Question):
    telling = ("cv",)

    cv: Texts = Field(default_factory=list)


class PrepareEntry(Entry):
    likely: list[Expected]
    to_ask: list[Question] = Field(default_factory=list)


PREPARE = Extra("prepare", PrepareEntry, 1800)


def prepare(prompter: Prompter, job: Job) -> Preparation:
    """The match's risks and reason are not shown, because they may echo context.md."""
    radar = prompter.radar
    steps, sources, letter = jobs.steps(radar.db, job), context_of(radar, job).sources, letter_of(radar, job)
    assert steps.ad
    convention, basis = convention_for(steps.ad, job, radar.profile, radar.folder), basis_of(radar, job)
    sent = label("L", (sentence.text for sentence in letter.sentences)) if letter else {}
    needs = steps.match.requirements if steps.match else []
    gaps = [need for need in needs if need.is_gap]

    def accept(entry: PrepareEntry) -> Preparation:
        likely = [_likely(one, sources, sent) for one in entry.likely[:MOST_LIKELY] if remark(one.question)]
        if not likely:
            raise Rejected("empty")
        forgotten = [gap for gap in gaps if all(one.line != gap.text for one in likely)]
        likely += [_about_gap(gap, sources, convention.language) for gap in forgotten]
        to_ask = [
            ToAsk(question=remark(one.question), line=sources.employer[_label(one, sources.employer)])
            for one in entry.to_ask[:MOST_TO_ASK]
            if remark(one.question)
        ]
        return Preparation(likely=likely, to_ask=to_ask, basis=basis)

    found = briefs.compact(needs=[need.ad_line for need in needs], gaps=[need.ad_line for need in gaps])
    material = [
        briefs.jobs_block("prepare", [briefs.job_block(job, sources.employer, **briefs.voice(convention))]),
        briefs.output_block("match", job, found),
        briefs.output_block("letter", job, briefs.labelled(sent)),
    ]
    return prompter.ask(PREPARE, material, accept, job)


def _likely(expected: Expected, sources: Sources, sent: Lines) -> Likely:
    lines = sources.employer | sent
    name = _label(expected, lines)
    return Likely(
        question=remark(expected.question),
        origin="letter" if name in sent else "ad",
        line=lines[name],
        evidence=_examples(cited(expected.cv, sources.applicant, "C"), sources),
    )


def _about_gap(gap: Requirement, sources: Sources, language: str) -> Likely:
    evidence = _examples(relabel(gap.evidence, sources.applicant).values(), sources)
    return Likely(question=say(language, "forms.about_gap"), origin="ad", line=gap.text, evidence=evidence)


def _examples(labels: Iterable[str], sources: Sources) -> list[str]:
    lines = (sources.applicant[name] for name in labels)
    return [line for line in lines if not is_banned(line, sources)][:MOST_EVIDENCE]


def _label(question: Question, lines: Lines) -> str:
    if not (labels := cited([question.line], lines, "A")):
        raise Rejected("no_origin", question=remark(question.question))
    return labels[0]
