"""What an application needs beside letter and CV: its form's answers, short mails and the interview sheet."""

from contextlib import closing
from typing import Any

from job_radar_crew.actions.edits import require_model
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.forms import answers, asked
from job_radar_crew.forms.answers import is_frozen, too_long
from job_radar_crew.forms.asked import UNITS, count, fits, prefilled, stated_in
from job_radar_crew.forms.basis import basis_of
from job_radar_crew.forms.mails import Kind, ShortMail, short_mail
from job_radar_crew.language.tables import said, say, translated
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Job, Steps
from job_radar_crew.outputs import interview
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, forms, jobs, preparations
from job_radar_crew.store.applications import Effort
from job_radar_crew.store.forms import FormAnswer, Limit, Unit
from job_radar_crew.store.preparations import Preparation
from job_radar_crew.store.runs import recorded

LONGEST_QUESTION, LONGEST_ANSWER = 2000, 10_000  # characters


def limit_of(most: int | None, unit: Unit) -> Limit | None:
    if most is not None and most < 1:
        raise InputError(said("forms.bad_limit"))
    return Limit(most=most, unit=unit) if most else None


def question_for(radar: Radar, job: Job, question: str, limit: Limit | None = None) -> FormAnswer:
    """The stored question with these words, or a new one, prefilled. This stores nothing."""
    if len(question) > LONGEST_QUESTION or not phrase(question := clean(question)):
        raise InputError(said("forms.bad_question", most=LONGEST_QUESTION))
    known = next((one for one in answers.answers_of(radar, job) if phrase(one.question) == phrase(question)), None)
    if not known:
        return prefilled(FormAnswer(question=question, limit=limit or stated_in(question)), radar.profile)
    if not limit or limit == known.limit:
        return known
    _refuse_if_frozen(radar, job, known)
    return answers.up_to_date(radar, job, known.model_copy(update={"limit": limit}))


def numbered(radar: Radar, job: Job, answer_id: int) -> FormAnswer:
    if found := next((one for one in answers.answers_of(radar, job) if one.id == answer_id), None):
        return found
    raise UsageError(said("forms.no_such"))


def ask(radar: Radar, job: Job, answer: FormAnswer, by_model: bool = False) -> FormAnswer:
    """Stores the question. If it is `pending`, a run has to write it; until then any earlier text stays.

    `by_model` overrules a prefill, or asks for another answer.
    """
    needs_writing = answer.state == "open" or (answer.state == "stopped" and answer.source == "model")
    if not (by_model or needs_writing):
        answer = answer.model_copy(update={"failure": ""})
        return answer if answer.id and is_frozen(radar, job, answer) else _store(radar, job, answer)
    _refuse_if_frozen(radar, job, answer)
    try:
        require_model_and_ad(radar, job)
    except UsageError as error:
        failed = {"pending": False, "failure": translated(error, radar.profile.language)}
        return _store(radar, job, answer.model_copy(update=failed))
    return _store(radar, job, answer.model_copy(update={"pending": True, "failure": ""}))


def require_model_and_ad(radar: Radar, job: Job) -> None:
    if not jobs.steps(radar.db, job).ad:
        raise UsageError(said("forms.no_ad"))
    require_model(radar, "ask")


def answer_oneself(radar: Radar, job: Job, answer: FormAnswer, text: str) -> FormAnswer:
    _refuse_if_frozen(radar, job, answer)
    if len(text) > LONGEST_ANSWER or not (text := "\n".join(map(clean, text.splitlines())).strip()):
        raise InputError(said("forms.bad_answer", most=LONGEST_ANSWER))
    if not fits(text, answer.limit):
        raise InputError(too_long(text, answer, radar.profile.language))
    if text == answer.text and answer.state == "ready":
        return _store(radar, job, answer)
    return _store(radar, job, answers.in_own_words(radar, job, answer, text))


def take_earlier(radar: Radar, job: Job, earlier_id: int, answer: FormAnswer | None = None) -> FormAnswer:
    """For this question or, without one, for the question that it answered then."""
    earlier = next((one for one in answers.earlier_answers(radar, job) if one.answer.id == earlier_id), None)
    if not earlier:
        raise UsageError(said("forms.no_such"))
    answer = answer or question_for(radar, job, earlier.answer.question)
    _refuse_if_frozen(radar, job, answer)
    return _store(radar, job, answers.reused(radar, job, answer, earlier))


def remove(radar: Radar, job: Job, answer: FormAnswer) -> None:
    _refuse_if_frozen(radar, job, answer)
    forms.remove(radar.db, answer)


def load_questions(radar: Radar, job: Job) -> None:
    """From the job's board, if it gives them and they are not listed yet."""
    if asked.unread_form(radar, job):
        from job_radar_crew.sources.fetch import Fetcher

        with closing(Fetcher()) as fetcher:
            asked.read_form(radar, job, fetcher)


def failure_of(answer: FormAnswer, language: str) -> str:
    return answer.failure and say(language, "forms.failed_ask", why=answer.failure)


def summary_of(answer: FormAnswer, language: str) -> str:
    """Where a ready answer comes from, its length, and the limit."""
    limit, parts = answer.limit, []
    if answer.state == "ready":
        counts = {unit: count(answer.text, unit) for unit in UNITS}
        parts += [say(language, f"forms.source_{answer.source}"), say(language, "forms.counted", **counts)]
    if limit:
        parts.append(say(language, "forms.at_most", most=limit.most, unit=say(language, f"forms.{limit.unit}")))
    return " · ".join(parts)


def _store(radar: Radar, job: Job, answer: FormAnswer) -> FormAnswer:
    answer = answers.up_to_date(radar, job, answer)
    with radar.db.transaction():  # a double tap makes one question
        same = (one for one in forms.of_job(radar.db, job) if phrase(one.question) == phrase(answer.question))
        twin = None if answer.id else next(same, None)
        return forms.save(radar.db, job, answer.model_copy(update={"id": twin.id}) if twin else answer)


def _refuse_if_frozen(radar: Radar, job: Job, answer: FormAnswer) -> None:
    if answer.id and is_frozen(radar, job, answer):
        raise UsageError(said("forms.frozen"))


def draft_mail(radar: Radar, kind: Kind, about: Job | Effort) -> ShortMail:
    """For the user to send. Also about an application that was made without the radar, and so has no job."""
    db = radar.db
    if isinstance(about, Job):
        job, effort = about, applications.of_job(db, about)
    elif about.job_key:
        job, effort = jobs.get(db, about.job_key), about
    else:
        job = Job(
            id=0, key="", title=about.title, company=about.company, location=about.address, first_seen=radar.today
        )
        return short_mail(radar, kind, job, Steps(), None, about)
    steps, sent = jobs.steps(db, job), applications.sent_letter(db, effort)
    return short_mail(radar, kind, job, steps, sent.letter if sent else steps.letter, effort)


def prepare(radar: Radar, job: Job, again: bool = False) -> Preparation:
    """If the result is `pending`, a run has to make it. Questions that are up to date are not paid for twice."""
    known = preparations.of_job(radar.db, job)
    if known.likely and not (again or known.failure or is_outdated(radar, job, known)):
        return known
    require_model_and_ad(radar, job)
    preparations.save(radar.db, job, due := known.model_copy(update={"pending": True, "failure": ""}))
    return due


def is_outdated(radar: Radar, job: Job, preparation: Preparation) -> bool:
    return bool(preparation.likely) and preparation.basis != basis_of(radar, job)


def preparation_failure(preparation: Preparation, language: str) -> str:
    return preparation.failure and say(language, "forms.failed_prepare", why=preparation.failure)


def sheet_of(radar: Radar, job: Job) -> dict[str, Any]:
    db, language = radar.db, radar.profile.language
    effort, preparation = applications.of_job(db, job), preparations.of_job(db, job)
    sent = applications.sent_letter(db, effort)
    answers = [answer for answer in forms.of_job(db, job) if is_frozen(radar, job, answer)]
    is_recorded = recorded(db, job) or preparation.recorded
    sheet = interview.sheet(job, jobs.steps(db, job), effort, sent.letter if sent else None, language, is_recorded)
    return sheet | interview.questions(preparation, answers)
