"""The last word on a letter: check it, store it with its status, and keep its files in step."""

import logging

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.guardrails.letter import blocking, check_letter
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.language.tables import say
from job_radar_crew.letters import files
from job_radar_crew.letters.compose import relabelled
from job_radar_crew.letters.edits import with_text
from job_radar_crew.letters.evidence import sources_for
from job_radar_crew.letters.questions import doubted_sentences, still_open, with_confirmations_cited
from job_radar_crew.models import Finding, Job, Letter, Problem, Sources
from job_radar_crew.outputs.documents import as_markdown
from job_radar_crew.outputs.documents.page import sender_of
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, runs
from job_radar_crew.store.letters import recent_letters

log = logging.getLogger(__name__)

RECENT_LETTERS = 10


def finish(radar: Radar, job: Job, letter: Letter, review_findings: list[Finding]) -> Job:
    """Stores the writer's letter as ready or as a draft. A letter.md that the user edited wins over it."""
    default_question = say(radar.profile.language, "letters.is_it_true")
    # The question marks a finding as the skeptic's, which later checks cannot find again and so must carry along.
    judged = [found.model_copy(update={"question": found.question or default_question}) for found in review_findings]
    letter = letter.model_copy(update={"findings": judged, "recorded": runs.recorded(radar.db, job)})
    copies, path = files.copies_of(radar, job), files.markdown_path(radar, job)
    if path.exists() and (copies.by_user or files.is_edited(radar, job, copies)):
        try:
            return _adopt(radar, job, jobs.steps(radar.db, job).letter or letter)
        except InputError:
            files.set_aside(radar, path)
    return store(radar, job, checked(radar, job, letter))


def adopt_edits(radar: Radar) -> list[Problem]:
    """Takes in what the user changed in letter.md or in their knowledge, and repairs what a crash left undone."""
    problems = []
    knowledge = files.knowledge_digest(radar)
    for job in files.in_use(radar, "letter", "needs_you"):
        try:
            bring_up_to_date(radar, job, knowledge)
        except (InputError, OSError) as error:
            path = files.markdown_path(radar, job)
            problems.append(Problem(message=say(radar.profile.language, "letters.unreadable", path=path, cause=error)))
    return problems


def bring_up_to_date(radar: Radar, job: Job, knowledge: str) -> Job:
    copies, path = files.copies_of(radar, job), files.markdown_path(radar, job)
    in_step = copies.outdated is None and copies.markdown and files.digest_of(path) == copies.markdown
    # A changed CV or fact may settle a draft. A letter that is ready may have been sent, and is left in peace.
    recheck = job.status == "needs_you" and copies.knowledge != knowledge
    moved = not job.verdict and copies.sender != sender_of(radar.profile)
    if (in_step and not recheck and not moved) or (letter := jobs.steps(radar.db, job).letter) is None:
        return job
    if files.is_edited(radar, job, copies):
        log.info("Job %s: adopting the edited letter.md", job.key)
        return _adopt(radar, job, letter)
    keep_file = copies.by_user and files.digest_of(path) == copies.markdown
    return store(radar, job, checked(radar, job, letter) if recheck else letter, keep_file)


def render_documents(radar: Radar) -> list[Problem]:
    layout = files.layout_digest(radar)
    for job in files.in_use(radar, "letter"):
        try:
            render(radar, job, layout)
        except (UsageError, OSError) as error:
            # A broken template or a full disk would fail every other letter in the same words.
            return [Problem(message=say(radar.profile.language, "letters.not_rendered", title=job.title, cause=error))]
    return []


def render(radar: Radar, job: Job, layout: str) -> None:
    """Makes a ready letter's documents if they are missing or stale. After a verdict, a new layout changes nothing."""
    copies, home = files.copies_of(radar, job), radar.folder.job(job.key)
    present = all((home / name).exists() for name in copies.documents)
    if copies.layout and (job.verdict or (present and copies.layout == layout)):
        return
    if letter := jobs.steps(radar.db, job).letter:
        files.write_documents(radar, job, letter, layout)


def sources_of(radar: Radar, job: Job) -> Sources:
    steps = jobs.steps(radar.db, job)
    return sources_for(radar.knowledge, steps.ad, steps.research)


def edited(radar: Radar, job: Job, letter: Letter, text: str) -> Letter:
    """The letter with the user's text in it, not yet checked."""
    sources, profile = sources_of(radar, job), radar.profile
    shown = relabelled(letter, sources).model_copy(update={"sender": letter.sender or sender_of(profile)})
    new = with_text(shown, text, sources.lines)
    # Where the user left them alone, sender and name keep following the profile.
    if new.sender == sender_of(profile):
        new.sender = []
    if new.signature == [profile.name]:
        new.signature = []
    if as_markdown(new, profile) == as_markdown(letter, profile):
        new.edited = letter.edited
    return new


def checked(radar: Radar, job: Job, letter: Letter) -> Letter:
    """The letter with today's findings: those of the guardrail, and the skeptic's on sentences that still stand."""
    sources = sources_of(radar, job)
    letter = with_confirmations_cited(relabelled(letter, sources), sources)
    recent = recent_letters(radar.db, job, RECENT_LETTERS)
    found = check_letter(
        letter,
        job=job,
        sources=sources,
        profile=radar.profile,
        today=radar.today,
        recent=recent,
        folder=radar.folder,
        language=radar.profile.language,
    )
    return letter.model_copy(update={"findings": [*still_open(letter, sources), *found]})


def store(radar: Radar, job: Job, letter: Letter, keep_file: bool = False) -> Job:
    """Saves a checked letter. The documents go first, so that none outlives the text that it shows."""
    faults, doubted = blocking(letter.findings), list(doubted_sentences(letter, sources_of(radar, job)))
    content = files.next_markdown(radar, job, letter, keep_file)
    if faults or jobs.steps(radar.db, job).letter != letter:
        files.remove_documents(radar, job)
    with radar.db.transaction():
        jobs.save_step(radar.db, job, "letter", letter)
        reason = _reason(radar.profile.language, letter, faults, doubted)
        job = jobs.update(radar.db, job, status="needs_you" if faults else "letter", reason=reason)
        files.note(
            radar,
            job,
            markdown=files.digest(content),
            outdated=files.digest_of(files.markdown_path(radar, job)),
            by_user=letter.edited,
            sender=sender_of(radar.profile),
            knowledge=files.knowledge_digest(radar),
            asked=list(dict.fromkeys([*files.copies_of(radar, job).asked, *doubted])),
        )
    files.write_markdown(radar, job, letter, content)
    return job


def _adopt(radar: Radar, job: Job, letter: Letter) -> Job:
    text = read_text(files.markdown_path(radar, job))
    return store(radar, job, checked(radar, job, edited(radar, job, letter, text)), keep_file=True)


def _reason(language: str, letter: Letter, faults: list[Finding], doubted: list[str]) -> str:
    if not faults:
        return say(language, "letters.ready_edited" if letter.edited else "letters.ready")
    if doubted:
        first = say(language, "letters.needs_answer", quote=doubted[0])
    else:
        first = say(language, "letters.needs_edit", reason=faults[0].reason)
    others = len({fault.quote or fault.reason for fault in faults}) - 1
    return f"{first} {say(language, 'letters.more', count=others)}" if others else first
