"""Answers that the user did not ask a model for: their own words, and what they answered for another job."""

from dataclasses import dataclass

from job_radar_crew.forms.checking import draft_of, sources_with
from job_radar_crew.forms.keeping import blank
from job_radar_crew.language.legal_forms import is_legal_form
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase, words
from job_radar_crew.models import Finding, Job, Sentence
from job_radar_crew.radar import Radar
from job_radar_crew.store import forms, jobs
from job_radar_crew.store.forms import FormAnswer

MOST_EARLIER = 40
ALIKE = 75  # similarity of two questions, out of 100


@dataclass(frozen=True)
class Earlier:
    job: Job
    answer: FormAnswer


def earlier_answers(radar: Radar, job: Job) -> list[Earlier]:
    answers = forms.written_for_others(radar.db, job, MOST_EARLIER)
    return [Earlier(jobs.get(radar.db, answer.job_key), answer) for answer in answers if answer.state == "ready"]


def alike(question: str, earlier: list[Earlier]) -> list[Earlier]:
    if not earlier:
        return []
    from rapidfuzz import fuzz

    return [one for one in earlier if fuzz.token_sort_ratio(phrase(question), phrase(one.answer.question)) >= ALIKE]


def reused(radar: Radar, job: Job, answer: FormAnswer, earlier: Earlier) -> FormAnswer:
    """A sentence about the other employer stops it, until the user has looked at it."""
    draft, language = earlier.answer.draft, radar.profile.language
    assert draft
    theirs = [word for word in words(earlier.job.company) if not is_legal_form(word)][:1]
    name = set(theirs) - set(words(job.company))
    other = say(language, "forms.other_employer", company=earlier.job.company or earlier.job.title)
    objections = [
        Finding(kind="fact", quote=sentence.text, reason=other)
        for sentence in draft.sentences
        if name.intersection(words(sentence.text)) or any(label[0] in "AR" for label in sentence.cites)
    ]
    note = say(language, "forms.reused", company=earlier.job.company or earlier.job.title)
    taken = earlier.answer.model_dump(include={"text", "recorded"})
    return blank(answer, source="earlier", draft=draft, objections=objections, note=note, **taken)


def in_own_words(radar: Radar, job: Job, answer: FormAnswer, text: str) -> FormAnswer:
    """What was held against a sentence that the user has kept is from now on only a doubt."""
    known = {sentence.text: sentence for sentence in answer.draft.sentences} if answer.draft else {}
    faulted = {finding.quote for finding in answer.findings if finding.blocks}
    paragraphs = [
        [
            known[part] if part in known and part not in faulted else Sentence(text=part, own=True, reviewed=False)
            for part in split_sentences(line)
        ]
        for line in text.splitlines()
    ]
    draft = draft_of(radar, job, paragraphs, sources_with(radar, job, answer.asked))
    doubts = [one.model_copy(update={"kind": "doubt"}) for one in answer.objections if one.quote and one.quote in text]
    recorded = answer.recorded and not known.keys().isdisjoint(sentence.text for sentence in draft.sentences)
    return blank(answer, source="user", text=text, draft=draft, objections=doubts, recorded=recorded)
