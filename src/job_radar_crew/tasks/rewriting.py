"""The writer's extra prompt: a new version of a finished letter, as the user asks for it."""

from job_radar_crew.language.words import phrase
from job_radar_crew.models import Finding, Letter
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.answers import NOTHING, Entry, Text, Texts, remark
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.prompter import Extra, Prompter
from job_radar_crew.tasks.record import Reader
from job_radar_crew.tasks.researching import RESEARCH
from job_radar_crew.tasks.writing import WRITE, WriteEntry, guard_letter

# What the user may have set, and the writer does not write.
FRAME = ("sender", "recipient", "dated", "dateline", "subject", "salutation", "closing", "signature", "informal")


class RewriteEntry(Entry):
    telling = ("declined",)

    paragraphs: Texts
    declined: Text = ""


def rewrite(prompter: Prompter, case: Case, letter: Letter, instruction: str) -> Letter:
    """The new draft has passed the writer's guardrail, but not yet the skeptic.

    Its one finding, if any, tells the user what the writer would not do.
    """
    job = case.job
    own = {phrase(sentence.text) for sentence in letter.sentences if sentence.own}

    def accept(entry: RewriteEntry) -> Letter:
        draft = WRITE.accept(case, WriteEntry(job=job.key, paragraphs=entry.paragraphs))
        assert isinstance(draft, Letter)
        for sentence in draft.sentences:
            sentence.own = phrase(sentence.text) in own
        frame = {name: getattr(letter, name) for name in FRAME if name != "salutation" or letter.salutation}
        draft = draft.model_copy(update=frame | {"instruction": instruction})
        guard_letter(case, draft)
        if not NOTHING.fullmatch(declined := remark(entry.declined)):
            draft.findings = [Finding(kind="style", quote="", reason=declined, question=declined)]
        return draft

    rules = case.radar.profile.rules
    anew = prompter.words("rewrite", "no_request", min_words=rules.min_words, max_words=rules.max_words)
    material = [
        briefs.jobs_block("rewrite", [WRITE.show(case)]),
        briefs.output_block("research", job, RESEARCH.hand_on(case, Reader("write", ["research"]))),
        briefs.output_block("letter", job, as_cited(letter)),
        f"<request>\n{briefs.as_data(instruction) or anew}\n</request>",
    ]
    extra = Extra("rewrite", RewriteEntry, WRITE.tokens, rules.letter_retries)
    return prompter.ask(extra, material, accept, job)


def as_cited(letter: Letter) -> str:
    """The body as the writer gave it, and what is still held against it."""
    paragraphs = (" ".join(map(briefs.with_labels, paragraph)) for paragraph in letter.paragraphs)
    faults = [{"sentence": one.quote, "why": one.reason} for one in letter.findings if one.blocks]
    return "\n\n".join([*paragraphs, *([briefs.compact(findings=faults)] if faults else [])])
