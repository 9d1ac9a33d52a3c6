"""For each of the eight tasks: what the model is shown of a job, and what becomes of its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from job_radar_crew import rules
from job_radar_crew.guardrails import answers as check
from job_radar_crew.guardrails.letter import blocking, check_letter
from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.letters.compose import compose, replace_sentences
from job_radar_crew.letters.conventions import convention_for
from job_radar_crew.letters.evidence import ad_lines, label
from job_radar_crew.models import Letter, Prefiltered, Review, Selection, SourcedLine, Value
from job_radar_crew.pipeline.board import Board, Case
from job_radar_crew.tasks import schemas
from job_radar_crew.tasks.briefs import job_block, jobs_block, output_block

MOST_COMPLAINTS = 8
LONGEST_QUOTE = 160  # characters


@dataclass(frozen=True)
class Handler:
    brief: Callable[[Board, Case], str]
    accept: Callable[[Board, Case, Any], Value]  # raises Rejected


def material(board: Board, task: str, cases: list[Case], context: list[str]) -> str:
    """The end of a prompt: these jobs, and their outputs of the context tasks."""
    outputs = [
        output_block(earlier, case.job, case.steps, board.sources(case), reader=task)
        for case in cases
        for earlier in context
    ]
    listed = jobs_block(task, (HANDLERS[task].brief(board, case) for case in cases))
    return "\n".join(filter(None, [listed, *outputs]))


def _title_only(board: Board, case: Case) -> str:
    return job_block(case.job)


def _accept_prefilter(board: Board, case: Case, entry: schemas.PrefilterEntry) -> Value:
    return Prefiltered(keep=entry.keep, reason=check.remark(entry.why))


def _whole_ad(board: Board, case: Case) -> str:
    ad = case.steps.ad
    assert ad
    return job_block(case.job, ad_lines(ad), pay=describe_pay(ad.salary), workload=ad.workload or "")


def _accept_match(board: Board, case: Case, entry: schemas.MatchEntry) -> Value:
    sources = board.sources(case)
    return check.to_match(entry, board.profile.criteria, sources.employer, sources.applicant)


def _ruling(board: Board, case: Case) -> str:
    earlier = rules.applications_at(case.job, board.applications)
    applied = "; ".join(f"{one.title or '?'}, {one.sent or '?'}" for one in earlier)
    status = case.job.status
    ruling = "letter" if "letter" in case.admitted or case.steps.letter else "" if status == "new" else status
    return job_block(case.job, ruling=ruling, earlier_applications=applied)


def _accept_select(board: Board, case: Case, entry: schemas.SelectEntry) -> Value:
    return Selection(verdict=entry.verdict, why=check.remark(entry.why))


def _offered(case: Case) -> dict[str, SourcedLine]:
    ad = case.steps.ad
    assert ad
    own = {name: SourcedLine(text=line, url=ad.url or case.job.url) for name, line in ad_lines(ad).items()}
    return own | dict(zip(label("W", (line.text for line in case.web)), case.web, strict=True))


def _ad_and_web(board: Board, case: Case) -> str:
    agency = case.steps.ad and case.steps.ad.agency
    return job_block(case.job, {name: line.text for name, line in _offered(case).items()}, agency=agency or "")


def _accept_research(board: Board, case: Case, entry: schemas.ResearchEntry) -> Value:
    return check.to_research(entry, _offered(case))


def _letter_fields(board: Board, case: Case) -> dict[str, str]:
    """What the writer must put in, and the skeptic must therefore not fault."""
    assert case.steps.ad
    profile = board.profile
    convention = convention_for(case.steps.ad, case.job, profile, folder=board.radar.folder)
    return {
        "language": convention.language_name,
        "address": "informal" if convention.informal else "formal",
        "website": profile.website,
        "pay": profile.salary_expectation if convention.asks_pay else "",
        "start": profile.start_date if convention.asks_start else "",
    }


def _ad_and_fields(board: Board, case: Case) -> str:
    assert case.steps.ad
    return job_block(case.job, ad_lines(case.steps.ad), **_letter_fields(board, case))


def _accept_write(board: Board, case: Case, entry: schemas.WriteEntry) -> Value:
    assert case.steps.ad and case.steps.research
    letter = compose(
        entry.paragraphs,
        job=case.job,
        ad=case.steps.ad,
        contact=case.steps.research.contact,
        profile=board.profile,
        sources=board.sources(case),
        today=board.day,
        folder=board.radar.folder,
    )
    return _guard_letter(board, case, letter)


def _key_lines(board: Board, case: Case) -> str:
    """The second round is about a sentence or two, so it does not pay for the whole ad again."""
    letter, match = case.steps.revise or case.steps.write, case.steps.match
    assert letter and match
    wanted = {*letter.evidence, *(need.ad_line for need in match.requirements)}
    lines = {name: line for name, line in board.sources(case).employer.items() if name in wanted or name[0] == "R"}
    return job_block(case.job, lines, **_letter_fields(board, case))


def _accept_review(board: Board, case: Case, entry: schemas.ReviewEntry) -> Value:
    assert case.steps.write
    return check.to_review(entry, case.steps.write, range(1, len(case.steps.write.sentences) + 1))


def _accept_revise(board: Board, case: Case, entry: schemas.ReviseEntry) -> Value:
    draft, review = case.steps.write, case.steps.review
    assert draft and review
    replacements = check.to_replacements(entry, draft, rules.faulted_sentences(draft, review))
    revised = replace_sentences(draft, replacements, board.sources(case), folder=board.radar.folder)
    return _guard_letter(board, case, revised)


def _accept_recheck(board: Board, case: Case, entry: schemas.ReviewEntry) -> Review:
    assert case.steps.write and case.steps.revise
    return check.to_review(entry, case.steps.revise, rules.changed_sentences(case.steps.write, case.steps.revise))


def _guard_letter(board: Board, case: Case, letter: Letter) -> Letter:
    """The guardrail that `write` and `revise` share."""
    findings = check_letter(
        letter,
        job=case.job,
        sources=board.sources(case),
        profile=board.profile,
        today=board.day,
        folder=board.radar.folder,
    )
    if faults := blocking(findings)[:MOST_COMPLAINTS]:
        said = (f'"{fault.quote[:LONGEST_QUOTE]}": {fault.reason}' if fault.quote else fault.reason for fault in faults)
        raise check.Rejected(" ".join(said))
    return letter


HANDLERS = {
    "prefilter": Handler(_title_only, _accept_prefilter),
    "match": Handler(_whole_ad, _accept_match),
    "select": Handler(_ruling, _accept_select),
    "research": Handler(_ad_and_web, _accept_research),
    "write": Handler(_ad_and_fields, _accept_write),
    "review": Handler(_ad_and_fields, _accept_review),
    "revise": Handler(_key_lines, _accept_revise),
    "recheck": Handler(_key_lines, _accept_recheck),
}
