"""A form's answers: put through a letter's checks, written by the user or taken from another job, and kept.

An answer follows the profile, the CV and the bans until the user applies. From then on it is frozen.
"""

from dataclasses import dataclass, replace

from job_radar_crew.forms.asked import count, fits, from_profile, text_of
from job_radar_crew.guardrails.letter import check_letter, confirmation
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.language.detection import language_of, says_du
from job_radar_crew.language.legal_forms import is_legal_form
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase, words
from job_radar_crew.letters.checking import context_of
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.conventions import convention_for, market_for, spelled_for, without_markup
from job_radar_crew.letters.evidence import relabelled, with_paragraphs
from job_radar_crew.letters.questions import in_plain_words
from job_radar_crew.models import Ad, Finding, Job, Letter, Sentence, Sources
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, forms, jobs
from job_radar_crew.store.forms import FormAnswer

MOST_EARLIER = 40
ALIKE = 75  # similarity of two questions, out of 100


def is_frozen(radar: Radar, job: Job, answer: FormAnswer) -> bool:
    return answer.state == "ready" and not answer.later and applications.of_job(radar.db, job) is not None


def answers_of(radar: Radar, job: Job) -> list[FormAnswer]:
    """Stores what has changed, so that "I applied" freezes what the user saw last."""
    answers = []
    for stored in forms.of_job(radar.db, job):
        answers.append(answer := stored if is_frozen(radar, job, stored) else up_to_date(radar, job, stored))
        if answer != stored:
            with radar.db.transaction():
                if forms.by_id(radar.db, stored.id) == stored:  # or the model has answered meanwhile
                    forms.save(radar.db, job, answer)
    return answers


def up_to_date(radar: Radar, job: Job, answer: FormAnswer) -> FormAnswer:
    answer = answer.model_copy(update={"later": applications.of_job(radar.db, job) is not None})
    if answer.source == "profile":
        return from_profile(answer, answer.topics, radar.profile)
    return checked(radar, job, answer)


def blank(answer: FormAnswer, **fields: object) -> FormAnswer:
    """The same question, ready for another answer. A text that somebody wrote stays within reach."""
    kept = {
        name: getattr(answer, name) for name in ("id", "job_key", "question", "hint", "choices", "optional", "limit")
    }
    previous = answer.text if answer.draft and answer.state == "ready" else answer.previous
    return FormAnswer(**kept, previous=previous).model_copy(update=fields)


def sources_with(radar: Radar, job: Job, question: str) -> Sources:
    """The question counts as a line of the ad: it is the employer's text, and proves nothing about the applicant."""
    sources = context_of(radar, job).sources
    label = f"A{sum(name[0] == 'A' for name in sources.employer) + 1}"
    return replace(sources, employer=sources.employer | {label: question}, max_words=None)


def draft_of(radar: Radar, job: Job, paragraphs: list[list[Sentence]], sources: Sources) -> Letter:
    text = " ".join(sentence.text for paragraph in paragraphs for sentence in paragraph)
    ad = jobs.steps(radar.db, job).ad or Ad(state="empty")
    language = language_of(text) or convention_for(ad, job, radar.profile, radar.folder).language
    bare = Letter(
        market=market_for(language, ad, job, radar.profile, radar.folder),
        informal=says_du(text),
        dated=radar.today,
        recipient=[],
        subject="",
        salutation="",
        paragraphs=[],
        closing="",
    )
    return with_paragraphs(bare, paragraphs, sources.lines)


def composed(radar: Radar, job: Job, written: list[str], sources: Sources) -> Letter:
    """From a writer's paragraphs, with their labels lifted out and in the market's spelling."""
    draft = draft_of(
        radar, job, [cited_sentences(without_markup(one).replace("\\n", "\n")) for one in written], sources
    )
    market = conventions(radar.folder).markets[draft.market]
    for sentence in draft.sentences:
        sentence.text = spelled_for(market, sentence.text, job.company)
    return draft


def findings_on(radar: Radar, job: Job, draft: Letter, sources: Sources, language: str = "en") -> list[Finding]:
    found = check_letter(draft, replace(context_of(radar, job), sources=sources), language=language)
    return [finding for finding in found if finding.quote]  # the others are about a whole letter


def checked(radar: Radar, job: Job, answer: FormAnswer) -> FormAnswer:
    """With the findings against today's CV, facts, bans and limit."""
    if not answer.draft:
        return answer
    sources, language = sources_with(radar, job, answer.asked), radar.profile.language
    draft = relabelled(answer.draft, sources)
    ruled_on = {sentence.text for sentence in draft.sentences if sentence.reviewed and not sentence.own}
    found = [
        *(finding for finding in answer.objections if not confirmation(finding.quote, sources)),
        *(
            finding
            for finding in findings_on(radar, job, draft, sources, language)
            if not (finding.kind == "doubt" and finding.quote in ruled_on)
        ),
    ]
    findings = [in_plain_words(finding, draft, sources.lines, language) for finding in found]
    text = answer.text or text_of(draft)
    if answer.limit and not fits(text, answer.limit):
        findings.append(Finding(kind="form", quote="", reason=too_long(text, answer, language)))
    return answer.model_copy(update={"text": text, "draft": draft, "findings": findings})


def too_long(text: str, answer: FormAnswer, language: str) -> str:
    assert answer.limit
    unit, most = answer.limit.unit, answer.limit.most
    return say(language, "forms.too_long", count=count(text, unit), unit=say(language, f"forms.{unit}"), most=most)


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
