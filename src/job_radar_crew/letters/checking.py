"""Checks a job's letter against today's CV, facts and rules. Nothing is stored here."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from job_radar_crew.guardrails.letter import LetterContext, check_letter, claims_in, is_banned
from job_radar_crew.language.formulas import POSTSCRIPT
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase
from job_radar_crew.letters import questions
from job_radar_crew.letters.compose import replace_sentences
from job_radar_crew.letters.evidence import relabelled, sources_for
from job_radar_crew.letters.questions import in_plain_words
from job_radar_crew.models import Ad, Finding, Job, Letter, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.store.letters import recent_letters

RECENT_LETTERS = 10


def context_of(radar: Radar, job: Job, steps: Steps | None = None) -> LetterContext:
    """`steps` are those that a run holds; without them, the stored ones count."""
    steps = steps or jobs.steps(radar.db, job)
    sources = sources_for(radar.knowledge, steps.ad, steps.research)
    return LetterContext(job, steps.ad or Ad(state="empty"), sources, radar.profile, radar.today, radar.folder)


def checked(radar: Radar, job: Job, letter: Letter) -> Letter:
    """The letter with today's findings: those of the guardrail, and the skeptic's on sentences that still stand."""
    context, language = context_of(radar, job), radar.profile.language
    letter = questions.with_confirmations_cited(relabelled(letter, context.sources), context.sources)
    found = questions.still_open(letter, context.sources)
    # The skeptic has ruled on the doubts about the sentences that it read, and a correction says all about its own.
    ruled_on = {sentence.text for sentence in letter.sentences if sentence.reviewed and not sentence.own}
    corrected = {finding.quote for finding in found if finding.correction}
    for finding in check_letter(letter, context, recent_letters(radar.db, job, RECENT_LETTERS), language):
        if not (finding.kind == "doubt" and finding.quote in ruled_on) and finding.quote not in corrected:
            found.append(finding)
    letter.findings = [in_plain_words(finding, letter, context.sources.lines, language) for finding in found]
    return letter


def against_bans(letter: Letter, context: LetterContext, bans: list[str]) -> list[Finding]:
    """What the check finds only because of these bans, for a letter that the skeptic has read without them.

    Nobody is left to rule on a doubt but the user, so on a writer's sentence it becomes a question that blocks.
    """

    def found(bans: list[str]) -> list[Finding]:
        with_bans = replace(context, sources=replace(context.sources, bans=bans))
        return check_letter(letter, with_bans, language=context.profile.language)

    if not may_touch_bans(letter, bans):
        return []
    unseen = [one for one in found(bans) if one.kind != "style" and one not in letter.findings]
    before, writers = found([]) if unseen else [], {one.text for one in letter.sentences if not one.own}
    asked = {"kind": "fact", "question": say(context.profile.language, "letters.is_it_true")}
    new = (finding for finding in unseen if finding not in before)
    return [one.model_copy(update=asked) if one.kind == "doubt" and one.quote in writers else one for one in new]


def may_touch_bans(letter: Letter, bans: list[str]) -> bool:
    """False only if `against_bans` would find nothing."""
    if not bans:
        return False
    from job_radar_crew.guardrails.facts.bans import may_state  # not at the top: its tables are slow to load

    claims = claims_in(letter)
    return not set(map(phrase, bans)).isdisjoint(map(phrase, claims)) or may_state(claims, bans)


def without_banned(radar: Radar, job: Job, letter: Letter, keep: Collection[str] = ()) -> Letter:
    """A checked letter less the sentences that a ban names word for word, unless that would spoil its form."""
    context, keep = context_of(radar, job), {*keep, *(one.quote for one in letter.findings if one.correction)}
    false = [text for text in claims_in(letter) if is_banned(text, context.sources) and text not in keep]
    if not false or all(sentence.text in false for sentence in letter.sentences):
        return letter
    leaning = (later.text for earlier, later in pairwise(letter.sentences) if earlier.text in false)
    notes = [lasting_note(radar, "follows_gap", text) for text in leaning if questions.refers_back(text)]
    shorter = checked(radar, job, with_findings(with_replaced(letter, false, "", context), *notes))
    before, after = (sum(finding.kind == "form" for finding in one.findings) for one in (letter, shorter))
    return shorter if after <= before else letter


def with_replaced(letter: Letter, sentences: list[str], new: str, context: LetterContext) -> Letter:
    """Wherever they stand: in the body, or in a postscript."""
    numbers = [number for number, one in enumerate(letter.sentences, 1) if one.text in sentences]
    letter = replace_sentences(letter, dict.fromkeys(numbers, new), context)
    for text in sentences:
        lines = (" ".join(line.replace(text, new).split()) for line in letter.signature)
        letter.signature = [line for line in lines if POSTSCRIPT.sub("", line)]
    return letter


def lasting_note(radar: Radar, name: str, quote: str = "") -> Finding:
    """No check can make it again. Its question has it carried along, like a finding of the skeptic's."""
    note = say(radar.profile.language, f"letters.{name}")
    return Finding(kind="style", quote=quote, reason=note, question=note)


def with_findings(letter: Letter, *findings: Finding) -> Letter:
    return letter.model_copy(update={"findings": [*findings, *letter.findings]})
