"""The writer's tasks: `write` drafts a letter, `revise` replaces the sentences that the skeptic faulted."""

from collections.abc import Collection
from typing import Self

from pydantic import model_validator

from job_radar_crew import rules
from job_radar_crew.guardrails.letter import LetterContext, blocking, check_letter
from job_radar_crew.letters.compose import compose, replace_sentences
from job_radar_crew.letters.conventions import convention_for
from job_radar_crew.letters.evidence import ad_lines
from job_radar_crew.models import Letter
from job_radar_crew.tasks.answers import Answer, Entry, Lenient, Rejected, Texts
from job_radar_crew.tasks.briefs import job_block, output_block, voice, with_labels
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record
from job_radar_crew.tasks.shapes import Schema

MOST_COMPLAINTS = 8
LONGEST_QUOTE = 160  # characters


class Replacement(Lenient):
    telling = ("text",)

    sentence: int
    text: str = ""  # none deletes the sentence


class WriteEntry(Entry):
    paragraphs: Texts | None = None
    replacements: list[Replacement] | None = None  # instead, when single sentences of a draft were refused

    @model_validator(mode="after")
    def _has_text(self) -> Self:
        if self.paragraphs is None and self.replacements is None:
            raise ValueError("paragraphs is missing")
        return self


class ReviseEntry(Entry):
    replacements: list[Replacement]


def guard_letter(case: Case, letter: Letter) -> None:
    """Raises Rejected unless the letter passes the checks of form and fact."""
    faults = blocking(check_letter(letter, _context(case)))[:MOST_COMPLAINTS]
    if not faults:
        return
    if not case.steps.write:
        numbers = {sentence.text: number for number, sentence in enumerate(letter.sentences, 1)}
        in_sentences = all(fault.quote in numbers for fault in faults)
        case.draft, case.faulted = letter, sorted({numbers[fault.quote] for fault in faults}) if in_sentences else []
    said = " ".join(
        f'"{fault.quote[:LONGEST_QUOTE]}": {fault.reason}' if fault.quote else fault.reason for fault in faults
    )
    if case.faulted and not case.steps.write:
        raise Rejected("sentences", faults=said, numbers=", ".join(map(str, case.faulted)))
    raise Rejected("letter", faults=said)


def _context(case: Case) -> LetterContext:
    return LetterContext(case.job, case.ad, case.sources, case.radar.profile, case.day, case.radar.folder)


def with_whole_ad(case: Case) -> str:
    return job_block(case.job, ad_lines(case.ad), **letter_fields(case))


def with_cited_ad(case: Case) -> str:
    """The second round is about a sentence or two, so it does not pay for the whole ad again."""
    letter = case.steps.revise or case.steps.write
    assert letter
    lines = {name: line for name, line in ad_lines(case.ad).items() if name in letter.evidence}
    return job_block(case.job, lines, **letter_fields(case))


def letter_fields(case: Case) -> dict[str, str]:
    """What the writer must put in, and the skeptic must therefore not fault."""
    profile = case.radar.profile
    convention = convention_for(case.ad, case.job, profile, folder=case.radar.folder)
    return {
        **voice(convention),
        "max_words": str((case.steps.research and case.steps.research.max_words) or ""),
        "website": profile.website,
        "pay": profile.salary_expectation if convention.asks_pay else "",
        "start": profile.start_date if convention.asks_start else "",
    }


def _show_draft(case: Case) -> str:
    refused = output_block("refused", case.job, _numbered(case.draft)) if case.draft else ""
    return f"{with_whole_ad(case)}\n{refused}".strip()


def _narrow_draft(cases: list[Case]) -> dict[str, Schema | None]:
    """Where only sentences were refused, only they are written again: the rest has passed, and is paid for."""
    return {"paragraphs": None} if all(case.faulted for case in cases) else {"replacements": None}


def _accept_draft(case: Case, entry: WriteEntry) -> Letter:
    if not entry.paragraphs and case.draft and entry.replacements:
        return _replaced(case, case.draft, entry.replacements, case.faulted)
    return compose(entry.paragraphs or [], _context(case), case.steps.research.contact if case.steps.research else None)


def _accept_revision(case: Case, entry: ReviseEntry) -> Letter:
    draft, review = case.steps.write, case.steps.review
    assert draft and review
    return _replaced(case, draft, entry.replacements, rules.faulted_sentences(draft, review))


def _replaced(case: Case, draft: Letter, given: list[Replacement], faulted: Collection[int]) -> Letter:
    replacements = {replacement.sentence: replacement.text for replacement in given}
    if unknown := [number for number in replacements if not 1 <= number <= len(draft.sentences)]:
        raise Rejected("no_sentence", number=unknown[0], numbers=f"1-{len(draft.sentences)}")
    if missing := [number for number in faulted if number not in replacements]:
        raise Rejected("not_replaced", numbers=", ".join(map(str, missing)))
    return replace_sentences(draft, replacements, _context(case))


def _numbered(letter: Letter) -> str:
    return "\n".join(f"{number} {with_labels(sentence)}" for number, sentence in enumerate(letter.sentences, 1))


def beside_sources(case: Case, letter: Letter, numbers: Collection[int], with_research: bool = True) -> str:
    """For the skeptic: each of these sentences, the lines that it cites, and Python's doubts about it."""
    lines, shown = case.sources.lines, []
    doubts = [finding for finding in check_letter(letter, _context(case)) if finding.kind == "doubt"]
    for number in numbers:
        sentence = letter.sentences[number - 1]
        shown.append(f"{number} {sentence.text}")
        labels = (name for name in sentence.cites if name in lines and (with_research or name[0] != "R"))
        shown += [f"  {name} {lines[name]}" for name in labels]
        shown += [f"  ? {doubt.reason}" for doubt in doubts if doubt.quote == sentence.text]
    return "\n".join(shown)


def _hand_on_draft(case: Case, reader: Reader) -> str:
    draft = case.steps.write
    assert draft
    if reader.task != "review":
        return _numbered(draft)
    return beside_sources(case, draft, range(1, len(draft.sentences) + 1), "research" in reader.context)


def _hand_on_revision(case: Case, reader: Reader) -> str:
    assert case.steps.write and case.steps.revise
    changed = rules.changed_sentences(case.steps.write, case.steps.revise)
    return beside_sources(case, case.steps.revise, changed, "research" in reader.context)


WRITE = Record("write", Answer[WriteEntry], 2000, _show_draft, _accept_draft, _hand_on_draft, narrow=_narrow_draft)
REVISE = Record("revise", Answer[ReviseEntry], 1000, with_cited_ad, _accept_revision, _hand_on_revision)
