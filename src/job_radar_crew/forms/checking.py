"""Puts a form's answer through a letter's checks, less those on a letter's shape."""

from dataclasses import replace

from job_radar_crew.forms.limits import count, fits, text_of
from job_radar_crew.guardrails.letter import check_letter, confirmation
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.language.detection import language_of, says_du
from job_radar_crew.language.tables import say
from job_radar_crew.letters.checking import context_of
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.conventions import convention_for, market_for
from job_radar_crew.letters.evidence import relabelled, with_paragraphs
from job_radar_crew.letters.mend import spelled_for, without_markup
from job_radar_crew.letters.remarks import in_plain_words
from job_radar_crew.models import Ad, Finding, Job, Letter, Sentence, Sources
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.store.forms import FormAnswer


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
