"""Answers that need no model: those that the profile holds, and those that only the user can give."""

from job_radar_crew.forms.limits import fits
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.lists import listed, whole_words
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import words
from job_radar_crew.store.forms import FormAnswer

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
