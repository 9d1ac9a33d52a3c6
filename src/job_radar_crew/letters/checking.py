"""Checks a job's letter against today's CV, facts and rules. Nothing is stored here."""

from dataclasses import replace

from job_radar_crew.guardrails.letter import check_letter, is_banned
from job_radar_crew.language.tables import say
from job_radar_crew.letters import questions
from job_radar_crew.letters.compose import replace_sentences
from job_radar_crew.letters.evidence import relabelled, sources_for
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
    found = _findings(radar, job, letter, sources, recent_letters(radar.db, job, RECENT_LETTERS))
    return letter.model_copy(update={"findings": [*questions.still_open(letter, sources), *found]})


def ban_findings(radar: Radar, job: Job, letter: Letter) -> list[Finding]:
    """What the check finds only because of a ban."""
    sources = sources_of(radar, job)
    letter = relabelled(letter, sources)
    found = [one for one in _findings(radar, job, letter, sources, []) if one.kind in ("fact", "doubt")]
    anyway = _findings(radar, job, letter, replace(sources, bans=[]), []) if found else []
    return [finding for finding in found if finding not in anyway]


def without_banned(radar: Radar, job: Job, letter: Letter, keep: set[str]) -> Letter:
    """A checked letter less the sentences that a ban names word for word, unless that would spoil its form."""
    sources = sources_of(radar, job)
    false = [n for n, one in enumerate(letter.sentences, 1) if is_banned(one.text, sources) and one.text not in keep]
    if len(false) in (0, len(letter.sentences)):
        return letter
    note = say(radar.profile.language, "letters.follows_gap")
    dangling = [
        Finding(kind="style", quote=sentence.text, reason=note, question=note)
        for number, sentence in enumerate(letter.sentences)
        if number in false and questions.refers_back(sentence.text)
    ]
    shorter = replace_sentences(letter, dict.fromkeys(false, ""), sources, radar.folder)
    shorter = checked(radar, job, with_findings(shorter, *dangling))
    return shorter if letter.edited or _form_faults(shorter) <= _form_faults(letter) else letter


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
