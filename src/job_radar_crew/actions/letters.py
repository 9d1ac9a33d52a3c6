"""The questions about a letter, the user's answers, and taking an answer back."""

from dataclasses import dataclass
from typing import Literal

from job_radar_crew.actions.edits import WRITTEN, unsent_letter
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.knowledge.facts import add_ban, add_fact, remove_entries
from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.language.tables import said, say
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase
from job_radar_crew.letters import files, finishing, questions, versions
from job_radar_crew.letters.checking import checked, context_of, with_findings, with_replaced, without_banned
from job_radar_crew.letters.questions import readable
from job_radar_crew.models import Finding, Job, Letter, Requirement, Research, SourcedLine
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs, letters
from job_radar_crew.store.letters import Answer, Request

LONGEST_ANSWER = 500  # characters


@dataclass(frozen=True)
class OpenQuestion:
    job: Job
    number: int  # stays the same while others are answered
    kind: Literal["claim", "gap", "story"]  # a sentence of the letter; a need that the CV does not show, or barely
    text: str
    quote: str  # the sentence or the need that a yes confirms; always show it
    reason: str
    blocks: bool = False


def open_questions(radar: Radar, job: Job | None = None, needs: bool = False) -> list[OpenQuestion]:
    """About the letters' sentences. With `needs`, also about the ads' needs, which hold up no letter."""
    unsent = [job] if job else [one for one in jobs.with_status(radar.db, *WRITTEN) if not one.verdict]
    return [asked for one in unsent for asked in _questions(radar, one) if needs or asked.kind == "claim"]


def doubts(radar: Radar, job: Job, letter: Letter | None) -> list[OpenQuestion]:
    """What is still asked about a ready letter. Most have no finding, and then nothing needs to be read."""
    return open_questions(radar, job) if letter and letter.findings else []


def answer(radar: Radar, key: str, number: int, true: bool | None, text: str = "") -> Job:
    """Keeps the answer in facts.md and takes every letter as far as it now goes without a model.

    `text` is what is true instead of a sentence, or what the user has to say of a need. None skips a need.
    """
    if len(text := clean(text)) > LONGEST_ANSWER:
        raise InputError(said("letter_errors.long_answer", most=LONGEST_ANSWER))
    with files.lock(radar):
        job, letter = unsent_letter(radar, key)
        question = next((asked for asked in _questions(radar, job) if asked.number == number), None)
        if question is None:
            raise UsageError(said("letter_errors.no_question", key=job.key, number=number))
        before, concerned = radar.knowledge, _letters_with(radar, job, question.quote)
        researched = _research(radar, job).facts
        if question.kind == "claim":
            letter = _settle_claim(radar, job, letter, question, true, text)
        else:
            _settle_need(radar, question, true, text)
        radar.knowledge = after = load_knowledge(radar.folder)
        given = Answer(
            job_key=job.key,
            quote=question.quote,
            reply="text" if text else "skip" if true is None else "yes" if true else "no",
            text=text,
            added=[*_new(after.facts, before.facts), *_new(after.bans, before.bans)],
            withdrawn={"facts": _new(before.facts, after.facts), "bans": _new(before.bans, after.bans)},
            about_employer=[fact.text for fact in _research(radar, job).facts if fact not in researched],
            letters=concerned if question.kind == "claim" else {},
        )
        letters.add_answer(radar.db, job, given)
        if question.kind == "claim":
            job = _carry_on(radar, job, letter)
        finishing.all_follow_knowledge(radar)
        return job


def undo_answer(radar: Radar, answer_id: int) -> Job:
    """Takes its lines out of facts.md, and puts back the letters that it changed."""
    with files.lock(radar):
        given = next((one for one in letters.answers(radar.db) if one.id == answer_id), None)
        job = jobs.get(radar.db, given.job_key) if given else None
        if not (given and job and letters.answers(radar.db, job)[-1] == given):
            raise UsageError(said("letter_errors.nothing_to_undo"))
        remove_entries(radar.folder, given.added)
        for section, add in (("facts", add_fact), ("bans", add_ban)):
            for text in given.withdrawn[section]:
                add(radar.folder, text, radar.today)
        if given.about_employer:
            _save_research(radar, job, [f for f in _research(radar, job).facts if f.text not in given.about_employer])
        radar.knowledge = load_knowledge(radar.folder)
        if (request := letters.request_of(radar.db, job)) and request.kind == "correct":
            letters.set_request(radar.db, job, None)
        for key, (number, letter) in given.letters.items():
            _put_back(radar, key, number, letter)
        letters.remove_answer(radar.db, given)
        finishing.all_follow_knowledge(radar)
        return jobs.get(radar.db, job.key)


def _questions(radar: Radar, job: Job) -> list[OpenQuestion]:
    steps, language = jobs.steps(radar.db, job), radar.profile.language
    if steps.letter is None:
        return []
    doubted = questions.doubted_sentences(readable(steps.letter, language), context_of(radar, job, steps).sources)
    needs = {need.text: need for need in questions.needs_to_ask(steps.match)}
    answered = {given.quote for given in letters.answers(radar.db, job)}
    found = []
    for number, quote in enumerate(dict.fromkeys([*files.state_of(radar, job).asked, *doubted, *needs]), 1):
        if findings := doubted.get(quote):
            text = findings[0].question or say(language, "letters.is_it_true")
            reason = " ".join(dict.fromkeys(finding.reason for finding in findings))
            found.append(OpenQuestion(job, number, "claim", text, quote, reason, findings[0].blocks))
        elif quote in needs and quote not in answered and not questions.is_settled(needs[quote], radar.knowledge.facts):
            found.append(_about_need(job, number, needs[quote], language))
    return found


def _about_need(job: Job, number: int, need: Requirement, language: str) -> OpenQuestion:
    kind: Literal["gap", "story"] = "story" if need.evidence else "gap"
    reason = say(language, f"letters.{kind}_reason", line=next(iter(need.evidence.values()), ""))
    return OpenQuestion(job, number, kind, say(language, f"letters.{kind}_question"), need.text, reason)


def _settle_need(radar: Radar, question: OpenQuestion, true: bool | None, text: str) -> None:
    if text:
        add_fact(radar.folder, text, radar.today)
    elif question.kind == "story" and true:
        raise UsageError(said("errors.needs_example"))
    elif question.kind == "gap" and true is not None:
        fact = say(radar.profile.language, "letters.need_met" if true else "letters.need_unmet", need=question.quote)
        add_fact(radar.folder, fact, radar.today)


def _settle_claim(radar: Radar, job: Job, letter: Letter, asked: OpenQuestion, true: bool | None, text: str) -> Letter:
    if true is None and not text:
        raise UsageError(said("errors.no_skipping"))
    if true and text:
        raise UsageError(said("errors.not_both"))
    if true or phrase(text) == phrase(asked.quote):
        _vouch(radar, job, letter, asked.quote)
        return letter
    add_ban(radar.folder, asked.quote, radar.today)
    if not text:
        return letter
    in_body = any(sentence.text == asked.quote for sentence in letter.sentences)
    if in_body and not questions.can_stand_in_letter(text, letter, job.company):
        add_fact(radar.folder, text, radar.today)
        reason = say(radar.profile.language, "letters.corrected", correction=text)
        others = [finding for finding in letter.findings if finding.quote != asked.quote]
        told = Finding(kind="fact", quote=asked.quote, reason=reason, question=asked.text, correction=text)
        return with_findings(letter.model_copy(update={"findings": others}), told)
    sentence = text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")
    new = with_replaced(letter, [asked.quote], sentence, context_of(radar, job))
    before = {phrase(old.text) for old in letter.sentences}
    added = [one.text for one in new.sentences if phrase(one.text) not in before] if in_body else [sentence]
    for new_text in dict.fromkeys(added):
        _vouch(radar, job, letter, new_text)
    return new


def _vouch(radar: Radar, job: Job, letter: Letter, sentence: str) -> None:
    """What is true of one employer stays with that job. In facts.md it would be evidence about the applicant."""
    if questions.is_about_employer(sentence, letter, job.company):
        _save_research(radar, job, [*_research(radar, job).facts, SourcedLine(text=sentence)])
    else:
        add_fact(radar.folder, sentence, radar.today)


def _carry_on(radar: Radar, job: Job, letter: Letter) -> Job:
    """Drops what is ruled out. What only the writer can mend is asked of it, once no other question holds it up."""
    letter = without_banned(radar, job, checked(radar, job, letter))
    job = finishing.check_and_store(radar, job, letter, "answered")
    if questions.to_reword(letter, context_of(radar, job).sources) and not any(
        q.blocks for q in _questions(radar, job)
    ):
        letters.set_request(radar.db, job, Request(kind="correct"))
    return job


def _letters_with(radar: Radar, job: Job, sentence: str) -> dict[str, tuple[int, Letter]]:
    """The unsent letters that an answer about this sentence will change."""
    unsent = (one for one in jobs.with_status(radar.db, *WRITTEN) if not one.verdict or one.id == job.id)
    return {
        one.key: (letters.version_count(radar.db, one), letter)
        for one in unsent
        if (letter := letters.present(radar.db, one)) and phrase(sentence) in phrase(versions.wording(letter))
    }


def _put_back(radar: Radar, key: str, number: int, letter: Letter) -> None:
    """A sent letter stays as it is. One that the user has changed since keeps its text, and gets its question back."""
    if applications.of_job(radar.db, jobs.get(radar.db, key)):
        return
    job, present = unsent_letter(radar, key)
    later = {change.cause for change in letters.changes(radar.db, job)[number - 1 :]}
    if later - {"answered", "banned", "undone"}:
        reopened = [one for one in letter.findings if one.quote and one.quote in versions.wording(present)]
        others = [one for one in present.findings if not one.correction and one not in reopened]
        letter = present.model_copy(update={"findings": [*reopened, *others]})
    finishing.check_and_store(radar, job, letter, "undone")


def _research(radar: Radar, job: Job) -> Research:
    return jobs.steps(radar.db, job).research or Research()


def _save_research(radar: Radar, job: Job, facts: list[SourcedLine]) -> None:
    jobs.save_step(radar.db, job, "research", _research(radar, job).model_copy(update={"facts": facts}))


def _new(lines: list[str], earlier: list[str]) -> list[str]:
    return [line for line in lines if line not in earlier]
