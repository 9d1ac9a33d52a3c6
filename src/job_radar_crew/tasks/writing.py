"""The writer's tasks: `write` drafts a letter, `revise` replaces the sentences that the skeptic faulted."""

from collections.abc import Collection

from pydantic import BaseModel

from job_radar_crew import rules
from job_radar_crew.guardrails.letter import blocking, check_letter
from job_radar_crew.letters.compose import compose, replace_sentences
from job_radar_crew.letters.conventions import convention_for
from job_radar_crew.letters.evidence import ad_lines
from job_radar_crew.models import Letter
from job_radar_crew.tasks.answers import Answer, Entry, Rejected
from job_radar_crew.tasks.briefs import job_block
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record

MOST_COMPLAINTS = 8
LONGEST_QUOTE = 160  # characters


class WriteEntry(Entry):
    paragraphs: list[str]


class WriteAnswer(Answer):
    jobs: list[WriteEntry]


class Replacement(BaseModel):
    sentence: int
    text: str


class ReviseEntry(Entry):
    replacements: list[Replacement]


class ReviseAnswer(Answer):
    jobs: list[ReviseEntry]


def guard_letter(case: Case, letter: Letter) -> None:
    """Raises Rejected unless the letter passes the checks of form and fact."""
    radar = case.radar
    findings = check_letter(
        letter, job=case.job, sources=case.sources, profile=radar.profile, today=case.day, folder=radar.folder
    )
    if faults := blocking(findings)[:MOST_COMPLAINTS]:
        said = (f'"{fault.quote[:LONGEST_QUOTE]}": {fault.reason}' if fault.quote else fault.reason for fault in faults)
        raise Rejected("letter", faults=" ".join(said))


def with_whole_ad(case: Case) -> str:
    return job_block(case.job, ad_lines(case.ad), **_letter_fields(case))


def with_cited_ad(case: Case) -> str:
    """The second round is about a sentence or two, so it does not pay for the whole ad again."""
    letter = case.steps.revise or case.steps.write
    assert letter
    lines = {name: line for name, line in ad_lines(case.ad).items() if name in letter.evidence}
    return job_block(case.job, lines, **_letter_fields(case))


def _letter_fields(case: Case) -> dict[str, str]:
    """What the writer must put in, and the skeptic must therefore not fault."""
    profile = case.radar.profile
    convention = convention_for(case.ad, case.job, profile, folder=case.radar.folder)
    return {
        "language": convention.language_name,
        "address": "informal" if convention.informal else "formal",
        "website": profile.website,
        "pay": profile.salary_expectation if convention.asks_pay else "",
        "start": profile.start_date if convention.asks_start else "",
    }


def _accept_draft(case: Case, entry: WriteEntry) -> Letter:
    return compose(
        entry.paragraphs,
        job=case.job,
        ad=case.ad,
        contact=case.steps.research.contact if case.steps.research else None,
        profile=case.radar.profile,
        sources=case.sources,
        today=case.day,
        folder=case.radar.folder,
    )


def _accept_revision(case: Case, entry: ReviseEntry) -> Letter:
    draft, review = case.steps.write, case.steps.review
    assert draft and review
    replacements = {replacement.sentence: replacement.text for replacement in entry.replacements}
    if unknown := [number for number in replacements if not 1 <= number <= len(draft.sentences)]:
        raise Rejected("no_sentence", number=unknown[0], numbers=f"1-{len(draft.sentences)}")
    if missing := [number for number in rules.faulted_sentences(draft, review) if number not in replacements]:
        raise Rejected("not_replaced", numbers=", ".join(map(str, missing)))
    return replace_sentences(draft, replacements, case.sources, folder=case.radar.folder)


def _numbered(letter: Letter, numbers: Collection[int] | None = None) -> str:
    return "\n".join(
        f"{number} {sentence.text}" + (f" [{', '.join(sentence.cites)}]" if sentence.cites else "")
        for number, sentence in enumerate(letter.sentences, 1)
        if numbers is None or number in numbers
    )


def _hand_on_draft(case: Case, reader: Reader) -> str:
    assert case.steps.write
    return _numbered(case.steps.write)


def _hand_on_revision(case: Case, reader: Reader) -> str:
    assert case.steps.write and case.steps.revise
    return _numbered(case.steps.revise, rules.changed_sentences(case.steps.write, case.steps.revise))


WRITE = Record("write", WriteAnswer, 2000, with_whole_ad, _accept_draft, _hand_on_draft)
REVISE = Record("revise", ReviseAnswer, 1000, with_cited_ad, _accept_revision, _hand_on_revision)
