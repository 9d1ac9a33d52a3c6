"""Checks a job's letter against today's CV, facts and rules. Nothing is stored here."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from job_radar_crew.guardrails.letter import check_letter, claims_in, is_banned
from job_radar_crew.language.formulas import POSTSCRIPT
from job_radar_crew.language.tables import say
from job_radar_crew.letters import questions
from job_radar_crew.letters.compose import replace_sentences
from job_radar_crew.letters.evidence import relabelled, sources_for
from job_radar_crew.letters.remarks import in_plain_words
from job_radar_crew.models import Finding, Job, Letter, Sources
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.store.letters import recent_letters

RECENT_LETTERS = 10


def sources_of(radar: Radar, job: Job) -> Sources:
    steps = jobs.steps(radar.db, job)
    return sources_for(radar.knowledge, steps.ad, steps.research)


def checked(radar: Radar, job: Job, letter: Letter) -> Letter:
    """The letter with today's findings: those of the guardrail, and the skeptic's on sentences that still stand."""
    sources = sources_of(radar, job)
    letter = questions.with_confirmations_cited(relabelled(letter, sources), sources)
    carried = questions.still_open(letter, sources)
    # The skeptic has ruled on the doubts about the sentences that it read, and a correction says all about its own.
    ruled_on = {sentence.text for sentence in letter.sentences if sentence.reviewed and not sentence.own}
    corrected = {finding.quote for finding in carried if finding.correction}
    found = [
        *carried,
        *(
            finding
            for finding in _findings(radar, job, letter, sources, recent_letters(radar.db, job, RECENT_LETTERS))
            if not (finding.kind == "doubt" and finding.quote in ruled_on) and finding.quote not in corrected
        ),
    ]
    plain = [in_plain_words(finding, letter, sources.lines, radar.profile.language) for finding in found]
    return letter.model_copy(update={"findings": plain})


def ban_findings(radar: Radar, job: Job, letter: Letter) -> list[Finding]:
    """What the check finds only because of a ban."""
    sources = sources_of(radar, job)
    letter = relabelled(letter, sources)
    found = [one for one in _findings(radar, job, letter, sources, []) if one.kind in ("fact", "doubt")]
    anyway = _findings(radar, job, letter, replace(sources, bans=[]), []) if found else []
    return [finding for finding in found if finding not in anyway]


def without_banned(radar: Radar, job: Job, letter: Letter, keep: Collection[str] = ()) -> Letter:
    """A checked letter less the sentences that a ban names word for word, unless that would spoil its form."""
    sources = sources_of(radar, job)
    keep = {*keep, *(finding.quote for finding in letter.findings if finding.correction)}
    false = [text for text in claims_in(letter) if is_banned(text, sources) and text not in keep]
    if not false or all(sentence.text in false for sentence in letter.sentences):
        return letter
    note = say(radar.profile.language, "letters.follows_gap")
    dangling = [
        Finding(kind="style", quote=following.text, reason=note, question=note)
        for sentence, following in pairwise(letter.sentences)
        if sentence.text in false and questions.refers_back(following.text)
    ]
    shorter = with_replaced(radar, job, letter, false, "")
    shorter = checked(radar, job, with_findings(shorter, *dangling))
    return shorter if letter.edited or _form_faults(shorter) <= _form_faults(letter) else letter


def with_replaced(radar: Radar, job: Job, letter: Letter, sentences: list[str], new: str) -> Letter:
    """Wherever they stand: in the body, or in a postscript."""
    numbers = [number for number, one in enumerate(letter.sentences, 1) if one.text in sentences]
    signature = letter.signature
    for text in sentences:
        signature = [" ".join(line.replace(text, new).split()) for line in signature]
    signature = [line for line in signature if POSTSCRIPT.sub("", line)]
    letter = letter.model_copy(update={"signature": signature})
    return replace_sentences(letter, dict.fromkeys(numbers, new), sources_of(radar, job), radar.folder)


def with_findings(letter: Letter, *findings: Finding) -> Letter:
    return letter.model_copy(update={"findings": [*findings, *letter.findings]})


def _findings(radar: Radar, job: Job, letter: Letter, sources: Sources, recent: list[Letter]) -> list[Finding]:
    profile = radar.profile
    found = check_letter(
        letter,
        job=job,
        sources=sources,
        profile=profile,
        today=radar.today,
        recent=recent,
        folder=radar.folder,
        language=profile.language,
    )
    # A question marks the findings that no check can make again, and which are therefore carried along.
    return [finding.model_copy(update={"question": ""}) for finding in found]


def _form_faults(letter: Letter) -> int:
    return sum(finding.kind == "form" for finding in letter.findings)
