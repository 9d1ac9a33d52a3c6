"""What a job's form asks: its questions where the board gives them, their limits, and answers that need no model."""

import logging
import re
from datetime import timedelta
from typing import TYPE_CHECKING

from job_radar_crew.errors import SourceError
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.lists import any_of, listed, whole_words
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase, words
from job_radar_crew.models import Job, Letter, Sentence
from job_radar_crew.outputs.documents.page import paragraphs_of
from job_radar_crew.radar import Radar
from job_radar_crew.store import forms, jobs, postings, state
from job_radar_crew.store.forms import FormAnswer, Limit, Unit

if TYPE_CHECKING:
    from job_radar_crew.sources.fetch import Fetcher

UNITS: tuple[Unit, ...] = ("words", "characters")

log = logging.getLogger(__name__)

ONE_LINE = Limit(most=255, unit="characters")  # Greenhouse cuts a one-line field here, and its API does not say so
TRY_FOR = timedelta(3)  # after the letter was written

# Each topic with the profile's key for it. `pay` is not among them: the least that the user accepts is their secret.
KEYS = {
    "pay": "salary_expectation",
    "notice": "notice_period",
    "start": "start_date",
    "permit": "work_permit",
    "links": "links",
    "place": "address",
}
LABEL_WORDS = 3


def count(text: str, unit: Unit) -> int:
    """As the strictest form would: a browser counts an emoji as two characters, and sends a line break as two."""
    if unit == "words":
        return len(text.split())
    return len(text.replace("\n", "\r\n").encode("utf-16-le")) // 2


def fits(text: str, limit: Limit | None) -> bool:
    return not limit or count(text, limit.unit) <= limit.most


def text_of(draft: Letter) -> str:
    return "\n\n".join(paragraphs_of(draft))


def cut_to(draft: Letter, limit: Limit) -> list[list[Sentence]]:
    """As many whole sentences from the start as fit, which may be none."""
    shorter = draft.model_copy(deep=True)
    while shorter.paragraphs and not fits(text_of(shorter), limit):
        shorter.paragraphs[-1].pop()
        shorter.paragraphs = list(filter(None, shorter.paragraphs))
    return shorter.paragraphs


def stated_in(question: str) -> Limit | None:
    """As in "max. 1,000 characters" or "200-400 words"."""
    number = r"\d{1,2}(?:[.,' ]\d{3})|\d{1,5}"
    for unit in UNITS:
        least, named = any_of("forms.limit.at_least"), any_of(f"forms.limit.{unit}")
        stated = rf"(\b{least} )?\b({number})[ -]?{named}\b( minimum\b| or more)?"
        for before, digits, after in reversed(re.findall(stated, fold(question))):
            if not (before or after) and (most := int(re.sub(r"\D", "", digits))):
                return Limit(most=most, unit=unit)
    return None


def unread_form(radar: Radar, job: Job) -> str | None:
    """The address of the job's form, if there is one whose questions are not listed yet."""
    if state.get(radar.db, f"form:{job.key}"):
        return None
    ad = jobs.steps(radar.db, job).ad
    known = [job.url, *([ad.url, ad.found_at] if ad else []), *postings.urls(radar.db, job)]
    if not (addresses := [url for url in known if url and ("greenhouse" in url or "gh_jid" in url)]):
        return None
    from job_radar_crew.sources.feeds.questions import form_address  # the feeds are slow to import

    return form_address(addresses, job.company, radar.profile.feeds)


def read_form(radar: Radar, job: Job, fetcher: "Fetcher") -> None:
    """Asks no model. Raises SourceError if the board does not answer."""
    from job_radar_crew.sources.feeds.questions import read_questions

    if not (address := unread_form(radar, job)):
        return
    fields = read_questions(address, fetcher)
    with radar.db.transaction():
        listed = {phrase(answer.question) for answer in forms.of_job(radar.db, job)}
        for field in (field for field in fields if phrase(field.label) not in listed):
            answer = FormAnswer(question=field.label, hint=field.hint, choices=field.choices, optional=field.optional)
            answer.limit = ONE_LINE if field.one_line else stated_in(answer.asked)
            forms.save(radar.db, job, prefilled(answer, radar.profile))
        state.put(radar.db, f"form:{job.key}", True)


def read_forms(radar: Radar, fetcher: "Fetcher | None") -> None:
    """For the new letters. A form that will not load is no problem of the run: its page offers to try again."""
    for job in jobs.with_status(radar.db, "letter", "needs_you") if fetcher else []:
        if fetcher and not job.verdict and job.letter_on and job.letter_on >= radar.today - TRY_FOR:
            try:
                read_form(radar, job, fetcher)
            except SourceError as error:
                log.info("the form of job %s did not load: %s", job.key, error)


def topics_of(question: str) -> list[str]:
    text, is_label = fold(question), len(words(question)) <= LABEL_WORDS
    return [
        topic
        for topic in ("personal", *KEYS)
        if whole_words(f"forms.{topic}.asked").search(text)
        or (is_label and whole_words(f"forms.{topic}.label").search(text))
    ]


def prefilled(answer: FormAnswer, profile: Profile) -> FormAnswer:
    """Unchanged if the question needs to be written."""
    topics = topics_of(answer.question)
    if topics and "personal" not in topics:
        return from_profile(answer, topics, profile)
    if topics or answer.choices:
        note = say(profile.language, "forms.personal" if topics else "forms.choice")
        return answer.model_copy(update={"source": "left", "note": note})
    return answer


def from_profile(answer: FormAnswer, topics: list[str], profile: Profile) -> FormAnswer:
    """The profile's own words, or none at all if a part is missing or they pass the limit."""
    values = {topic: _value(topic, answer.question, profile) for topic in topics}
    text, note = "\n".join(dict.fromkeys(values.values())), ""
    if missing := [KEYS[topic] for topic, value in values.items() if not value]:
        text, note = "", say(profile.language, "forms.not_in_profile", keys=", ".join(missing))
    elif not fits(text, answer.limit):
        text, note = "", say(profile.language, "forms.profile_too_long", keys=", ".join(map(KEYS.__getitem__, topics)))
    return answer.model_copy(update={"source": "profile", "topics": topics, "text": text, "note": note})


def _value(topic: str, question: str, profile: Profile) -> str:
    if topic == "place":
        return ", ".join(profile.address[1:] or profile.address)
    if topic != "links":
        return str(getattr(profile, KEYS[topic]))
    links = list(dict.fromkeys(filter(None, [profile.website, *profile.links])))
    if sites := listed("forms.sites").intersection(words(question)):
        return "\n".join(link for link in links if sites.intersection(words(link)))
    return "\n".join([link for link in links if listed("forms.sites").isdisjoint(words(link))] or links)
