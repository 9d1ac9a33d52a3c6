"""What the user does to a letter: edit it, and answer the questions about it."""

from dataclasses import dataclass

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.guardrails.letter import blocking, is_banned
from job_radar_crew.knowledge.facts import add_ban, add_fact
from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase
from job_radar_crew.letters import files, finishing, questions
from job_radar_crew.letters.checking import checked, sources_of, with_findings, without_banned
from job_radar_crew.letters.compose import replace_sentences
from job_radar_crew.models import Finding, Job, Letter, Research, Review, SourcedLine
from job_radar_crew.outputs.documents import as_body
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs

LONGEST_CORRECTION = 500  # characters
CORRECTED = "The applicant says that this is false, and corrects it: "


@dataclass(frozen=True)
class Question:
    job: Job
    number: int  # stays the same while others are answered
    text: str
    quote: str  # the sentence that a yes confirms; always show it
    reason: str


def edit_letter(radar: Radar, key: str, text: str) -> Letter:
    job = jobs.get(radar.db, key)
    letter = checked(radar, job, finishing.edited(radar, job, _letter_of(radar, job), text))
    finishing.store(radar, job, letter)
    return letter


def open_questions(radar: Radar, job: Job | None = None) -> list[Question]:
    drafts = [job] if job else [draft for draft in jobs.with_status(radar.db, "needs_you") if not draft.verdict]
    found = []
    for draft in drafts:
        letter = jobs.steps(radar.db, draft).letter
        doubted = questions.doubted_sentences(letter, sources_of(radar, draft)) if letter else {}
        for number, quote in enumerate(dict.fromkeys([*files.state_of(radar, draft).asked, *doubted]), 1):
            if findings := doubted.get(quote):
                text = findings[0].question or say(radar.profile.language, "letters.is_it_true")
                found.append(Question(draft, number, text, quote, " ".join(finding.reason for finding in findings)))
    return found


def answer(radar: Radar, key: str, number: int, true: bool, correction: str = "") -> Job:
    """Keeps the answer in facts.md and takes every draft as far as it now goes without a model."""
    correction = clean(correction)
    if true and correction:
        raise UsageError("Either confirm the sentence or correct it, not both.")
    if len(correction) > LONGEST_CORRECTION:
        raise InputError(f"A correction is one sentence of at most {LONGEST_CORRECTION} characters. Shorten it.")
    job = finishing.follow_file(radar, finishing.follow_knowledge(radar, jobs.get(radar.db, key)))
    letter = _letter_of(radar, job)
    question = next((asked for asked in open_questions(radar, job) if asked.number == number), None)
    if question is None:
        raise UsageError(
            f"Job {job.key} has no open question {number}. `job-radar answer --list` shows those there are."
        )
    if true or phrase(correction) == phrase(question.quote):
        _vouch(radar, job, letter, question.quote)
    else:
        add_ban(radar.folder, question.quote, radar.today)
        if correction:
            letter = _corrected(radar, job, letter, question, correction)
    radar.knowledge = load_knowledge(radar.folder)
    job = _carry_on(radar, job, letter)
    finishing.all_follow_knowledge(radar)
    return job


def _letter_of(radar: Radar, job: Job) -> Letter:
    if letter := jobs.steps(radar.db, job).letter:
        return letter
    raise UsageError(f"Job {job.key} has no letter yet. `job-radar write {job.key}` writes one.")


def _vouch(radar: Radar, job: Job, letter: Letter, sentence: str) -> None:
    """What is true of one employer stays with that job. In facts.md it would be evidence about the applicant."""
    if questions.is_about_employer(sentence, letter, job.company):
        research = jobs.steps(radar.db, job).research or Research()
        facts = [*research.facts, SourcedLine(text=sentence)]
        jobs.save_step(radar.db, job, "research", research.model_copy(update={"facts": facts}))
    else:
        add_fact(radar.folder, sentence, radar.today)


def _corrected(radar: Radar, job: Job, letter: Letter, question: Question, correction: str) -> Letter:
    if not questions.can_stand_in_letter(correction, letter, job.company):
        add_fact(radar.folder, correction, radar.today)
        told = Finding(kind="fact", quote=question.quote, reason=CORRECTED + correction, question=question.text)
        return letter if letter.edited else with_findings(letter, told)
    sentence = correction[0].upper() + correction[1:] + ("" if correction[-1] in ".!?" else ".")
    numbers = [number for number, old in enumerate(letter.sentences, 1) if old.text == question.quote]
    new = replace_sentences(letter, dict.fromkeys(numbers, sentence), sources_of(radar, job), radar.folder)
    before = {phrase(old.text) for old in letter.sentences}
    for text in dict.fromkeys(one.text for one in new.sentences if phrase(one.text) not in before):
        _vouch(radar, job, letter, text)
    return new


def _carry_on(radar: Radar, job: Job, letter: Letter) -> Job:
    """Drops what is ruled out. If that leaves a gap which only the writer can fill, the job goes back to it."""
    sources = sources_of(radar, job)
    letter = checked(radar, job, letter)
    to_reword = {finding.quote for finding in letter.findings if finding.reason.startswith(CORRECTED)}
    letter = without_banned(radar, job, letter, keep=to_reword)
    same_text = as_body(letter) == as_body(_letter_of(radar, job))
    job = finishing.store(radar, job, letter, keep_file=letter.edited and same_text)
    files.note_checked(radar, job)
    ruled_out = any(is_banned(sentence.text, sources) for sentence in letter.sentences)
    if ruled_out and not letter.edited and not questions.doubted_sentences(letter, sources):
        return _back_to_writer(radar, job, letter)
    return job


def _back_to_writer(radar: Radar, job: Job, letter: Letter) -> Job:
    """As if the skeptic had just faulted this draft, so the next run revises and rechecks it."""
    reason = say(radar.profile.language, "letters.back_to_writer")
    with radar.db.transaction():
        jobs.drop_steps(radar.db, job, "revise", "recheck", "letter")
        jobs.save_step(radar.db, job, "write", letter.model_copy(update={"findings": []}))
        jobs.save_step(radar.db, job, "review", Review(findings=blocking(letter.findings)))
        return jobs.update(radar.db, job, status="new", reason=reason, write_anyway=True, tries=0)
