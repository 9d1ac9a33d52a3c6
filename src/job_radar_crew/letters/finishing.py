"""Stores a checked letter with its status, and keeps it in step with its files and the user's knowledge."""

import logging
from contextlib import suppress

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.guardrails.letter import blocking, confirmation
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.language.formulas import POSTSCRIPT
from job_radar_crew.language.tables import say
from job_radar_crew.letters import files
from job_radar_crew.letters.checking import (
    against_bans,
    checked,
    context_of,
    lasting_note,
    may_touch_bans,
    with_findings,
    without_banned,
)
from job_radar_crew.letters.edits import with_text
from job_radar_crew.letters.evidence import applicant_lines, relabelled
from job_radar_crew.letters.head import dated
from job_radar_crew.letters.questions import doubted_sentences, needs_to_ask
from job_radar_crew.letters.versions import wording
from job_radar_crew.models import Finding, Job, Letter, Lines, Problem
from job_radar_crew.outputs.documents import as_markdown
from job_radar_crew.outputs.documents.page import sender_of
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs, letters, runs
from job_radar_crew.store.letters import Cause, Change, Request

log = logging.getLogger(__name__)

NOTED_AT_ONCE = 100
HELD = ("hint", "skipped", "filtered")  # with a letter that the rules hold back, which an edit does not release


def finish(radar: Radar, job: Job, letter: Letter, review_findings: list[Finding]) -> Job:
    """Stores the writer's letter as ready or as a draft. A letter.md that the user edited wins over it."""
    letter = judged(radar, job, letter, review_findings)
    with files.lock(radar):
        theirs = files.state_of(radar, job).by_user and files.markdown_path(radar, job).exists()
        if theirs or files.is_edited(radar, job):
            with suppress(InputError):
                return _adopt(radar, job, jobs.steps(radar.db, job).letter or letter)
        return check_and_store(radar, job, letter, "written")


def judged(radar: Radar, job: Job, letter: Letter, review_findings: list[Finding]) -> Letter:
    """The letter with the skeptic's findings. Each gets a question, which has later checks carry it along."""
    question = say(radar.profile.language, "letters.is_it_true")
    findings = [found.model_copy(update={"question": found.question or question}) for found in review_findings]
    return letter.model_copy(update={"findings": findings, "recorded": runs.recorded(radar.db, job)})


def check_and_store(
    radar: Radar, job: Job, letter: Letter, cause: Cause, note: str = "", fulfils: Request | None = None
) -> Job:
    job = store(radar, job, checked(radar, job, letter), cause, note, fulfils=fulfils)
    files.note_checked(radar, job)
    return job


def adopt_edits(radar: Radar) -> list[Problem]:
    """Takes in what the user changed in letter.md or in their knowledge, and repairs what a crash left undone."""
    problems = []
    for job in files.in_use(radar, "letter", "needs_you"):
        try:
            follow_file(radar, job)
        except (InputError, OSError) as error:
            path = files.markdown_path(radar, job)
            problems.append(Problem(message=say(radar.profile.language, "letters.unreadable", path=path, cause=error)))
    all_follow_knowledge(radar)
    return problems


def follow_file(radar: Radar, job: Job) -> Job:
    """Adopts an edited letter.md, and writes one that is missing or has the profile's old address."""
    known, path = files.state_of(radar, job), files.markdown_path(radar, job)
    unchanged = bool(known.markdown) and files.digest_of(path) == known.markdown
    if unchanged and known.outdated is None and (job.verdict or known.sender == sender_of(radar.profile)):
        return job
    with files.lock(radar):
        if (letter := jobs.steps(radar.db, job).letter) is None:
            return job
        if files.is_edited(radar, job):
            log.info("Job %s: adopting the edited letter.md", job.key)
            return _adopt(radar, job, letter)
        return store(radar, job, letter, "edited")


def all_follow_knowledge(radar: Radar) -> None:
    """Most letters are not concerned by a change, and that is told without reading their ads."""
    due = files.to_check_again(radar)
    lines = applicant_lines(radar.knowledge) if due else {}
    for batch in (due[start : start + NOTED_AT_ONCE] for start in range(0, len(due), NOTED_AT_ONCE)):
        spared = [(job, letter) for job in batch if (letter := _if_unconcerned(radar, job, lines))]
        with radar.db.transaction():
            unchanged = {job.id: job for job, letter in spared if letters.present(radar.db, job) == letter}
            files.note_checked(radar, *unchanged.values())
        for job in batch:
            if job.id not in unchanged:
                follow_knowledge(radar, job)


def _if_unconcerned(radar: Radar, job: Job, lines: Lines) -> Letter | None:
    """A ready letter that the skeptic has read, whose cited lines all stand, and that touches no new ban."""
    letter = letters.present(radar.db, job) if job.status == "letter" else None
    if not letter or blocking(letter.findings) or _is_in_doubt(letter):
        return None
    standing = {(name[0], text) for name, text in lines.items()}
    if not standing >= {(name[0], text) for name, text in letter.evidence.items() if name[0] in "CF"}:
        return None
    return None if may_touch_bans(letter, _new_bans(radar, job)) else letter


def follow_knowledge(radar: Radar, job: Job) -> Job:
    """Checks an unsent letter again after the CV, facts.md or the profile has changed."""
    if files.state_of(radar, job).knowledge == files.knowledge_digest(radar) or applications.of_job(radar.db, job):
        return job
    # The check comes before the lock, so that a page can save in between however many letters are due.
    examined = _examine(radar, job.key)
    with files.lock(radar):
        if files.is_edited(radar, job):
            with suppress(InputError):
                follow_file(radar, job)
        job = jobs.get(radar.db, job.key)
        is_current = examined[:2] == (job, letters.present(radar.db, job))
        job, letter, new = examined if is_current else _examine(radar, job.key)
        if new and new != letter:
            job = store(radar, job, new, "banned")
        files.note_checked(radar, job)
        return job


def _examine(radar: Radar, key: str) -> tuple[Job, Letter | None, Letter | None]:
    """The job, its letter, and what becomes of that."""
    job = jobs.get(radar.db, key)
    letter = letters.present(radar.db, job)
    return job, letter, letter and _rechecked(radar, job, letter)


def _new_bans(radar: Radar, job: Job) -> list[str]:
    seen = files.state_of(radar, job).bans or ""
    return [ban for ban in radar.knowledge.bans if files.digest(ban) not in seen]


def _is_in_doubt(letter: Letter) -> bool:
    return any(one.lost or one.own or not one.reviewed for one in letter.sentences)


def _rechecked(radar: Radar, job: Job, letter: Letter) -> Letter:
    """A ready letter is left alone unless a ban or a lost line concerns it. New rules do not make it a draft."""
    context = context_of(radar, job)
    current = relabelled(letter, context.sources)
    banned, in_doubt = against_bans(current, context, _new_bans(radar, job)), _is_in_doubt(current)
    confirmed = any(confirmation(finding.quote, context.sources) for finding in letter.findings if finding.blocks)
    is_upgrade = not files.state_of(radar, job).knowledge.startswith(files.NOTED)  # which alone changes no draft
    # Only a confirmation ends a finding of the skeptic's, which is one with a question.
    may_settle = confirmed or (not is_upgrade and not all(finding.question for finding in blocking(letter.findings)))
    if not (banned or in_doubt or may_settle):
        return letter
    letter = checked(radar, job, with_findings(letter, *banned))
    shorter = without_banned(radar, job, letter, keep=[one.text for one in letter.sentences if one.own])
    return letter if shorter is letter else with_findings(shorter, lasting_note(radar, "taken_out"))


def follow_calendar(radar: Radar, job: Job) -> Job:
    """Gives an unsent letter today's date."""
    if not _with_old_date(radar, job):
        return job
    with files.lock(radar):
        if not (letter := _with_old_date(radar, job)):
            return job
        new = dated(letter, radar.today, conventions(radar.folder).markets[letter.market])
        return job if new is letter or files.is_edited(radar, job) else store(radar, job, new, "edited")


def _with_old_date(radar: Radar, job: Job) -> Letter | None:
    letter = jobs.steps(radar.db, job).letter
    return letter if letter and letter.dated != radar.today and not applications.of_job(radar.db, job) else None


def render_documents(radar: Radar) -> list[Problem]:
    layout = files.layout_digest(radar)
    for job in files.in_use(radar, "letter"):
        try:
            files.write_documents(radar, job, layout)
        except (UsageError, OSError) as error:
            # A broken template or a full disk would fail every other letter in the same words.
            return [Problem(message=say(radar.profile.language, "letters.not_rendered", title=job.title, cause=error))]
    return []


def edited(radar: Radar, job: Job, letter: Letter, text: str) -> Letter:
    """The letter with the user's text in it, not yet checked."""
    sources, profile = context_of(radar, job).sources, radar.profile
    shown = relabelled(letter, sources).model_copy(update={"sender": letter.sender or sender_of(profile)})
    new = with_text(shown, text, sources.lines, job.location)
    # Where the user left them alone, sender and name keep following the profile.
    if new.sender == sender_of(profile):
        new.sender = []
    if new.signature and POSTSCRIPT.match(new.signature[0]):
        new.signature = [profile.name, *new.signature]
    if new.signature == [profile.name]:
        new.signature = []
    if wording(new) == wording(letter):
        new.edited = letter.edited
    return new


def store(
    radar: Radar,
    job: Job,
    letter: Letter,
    cause: Cause,
    note: str = "",
    from_file: bool = False,
    fulfils: Request | None = None,
) -> Job:
    """Saves a checked letter and writes letter.md. If the text has changed, the earlier one is kept as a version."""
    steps, known, profile = jobs.steps(radar.db, job), files.state_of(radar, job), radar.profile
    before, doubted = steps.letter, list(doubted_sentences(letter, context_of(radar, job, steps).sources))
    reworded = before is not None and wording(before) != wording(letter)
    if not from_file and files.is_edited(radar, job):
        files.set_aside(radar, files.markdown_path(radar, job))
    # A file that the user wrote keeps their line breaks and encoding for as long as it has the letter's text.
    is_theirs = known.by_user and not reworded and files.digest_of(files.markdown_path(radar, job)) == known.markdown
    content = files.next_markdown(radar, job, letter, letter if from_file else before if is_theirs else None)
    if before is None or blocking(letter.findings) or as_markdown(before, profile) != as_markdown(letter, profile):
        files.remove_documents(radar, job)  # first, so that none outlives the text that it shows
    with radar.db.transaction():
        if before and reworded:
            letters.add_change(radar.db, job, Change(before=before, at=radar.now(), cause=cause, note=note))
        jobs.save_step(radar.db, job, "letter", letter)
        if fulfils and letters.request_of(radar.db, job) == fulfils:  # here, or a crash would have it done twice
            letters.set_request(radar.db, job, None)
        status = "needs_you" if blocking(letter.findings) else "letter"
        if not (before and job.status in HELD):
            job = jobs.update(radar.db, job, status=status, reason=_reason(profile.language, letter, doubted))
        files.note(
            radar,
            job,
            markdown=files.digest(content),
            outdated=files.digest_of(files.markdown_path(radar, job)),
            by_user=letter.edited,
            sender=sender_of(profile),
            asked=list(dict.fromkeys([*known.asked, *doubted, *(need.text for need in needs_to_ask(steps.match))])),
        )
    files.write_markdown(radar, job, letter, content)
    return job


def _adopt(radar: Radar, job: Job, letter: Letter) -> Job:
    text = read_text(files.markdown_path(radar, job))
    return store(radar, job, checked(radar, job, edited(radar, job, letter, text)), "edited", from_file=True)


def _reason(language: str, letter: Letter, doubted: list[str]) -> str:
    faults = blocking(letter.findings)
    if not faults and doubted:
        return say(language, "letters.ready_with_doubt", quote=doubted[0])
    if not faults:
        unread = not all(sentence.reviewed for sentence in letter.sentences)
        return say(language, f"letters.{'ready_unread' if unread else 'ready_edited' if letter.edited else 'ready'}")
    if asked := next((fault.quote for fault in faults if fault.quote in doubted), None):
        first = say(language, "letters.needs_answer", quote=asked)
    else:
        first = say(language, "letters.needs_edit", reason=faults[0].reason)
    others = len({fault.quote or fault.reason for fault in faults}) - 1
    return f"{first} {say(language, 'letters.more', count=others)}" if others else first
