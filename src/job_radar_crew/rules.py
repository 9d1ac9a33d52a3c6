"""The rules of a day, as pure functions. Their numbers come from the profile."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.employers import maybe_same_employer, same_employer
from job_radar_crew.language.roles import provably_other_role
from job_radar_crew.language.tables import say, table
from job_radar_crew.models import Application, Finding, Job, Letter, Match, Review, Steps


@dataclass(frozen=True)
class Ruling:
    verdict: Literal["letter", "hint", "skipped"]  # "letter" is a recommendation, which the daily cap may delay
    reason: str


def next_step(job: Job, steps: Steps) -> str | None:
    """What a job's stored results say is due. Whether a cap leaves room for it is another question."""
    if steps.letter:
        return None
    if not (job.wanted or steps.match):
        if not steps.prefilter:
            return "prefilter"
        if not steps.prefilter.keep:
            return None
    needless = {"prefilter", "select", "letter"}
    if not faults(steps.review):
        needless.add("revise")
    if not (steps.write and steps.revise and changed_sentences(steps.write, steps.revise)):
        needless.add("recheck")
    return next((name for name, result in steps if result is None and name not in needless), "finish")


def _criterion(name: str, language: str) -> str:
    """The user's own criteria keep the names that they gave them."""
    return say(language, f"reasons.criterion_{name}") if f"criterion_{name}" in table("phrases/reasons") else name


def rule_on(job: Job, match: Match, applications: Iterable[Application], profile: Profile, today: date) -> Ruling:
    language, rules = profile.language, profile.rules
    if failed := [name for name, outcome in match.criteria.items() if outcome == "failed"]:
        named = ", ".join(_criterion(name, language) for name in failed)
        return Ruling("skipped", say(language, "reasons.failed", criteria=named, why=match.reason))
    if match.score < rules.min_score:
        reason = say(language, "reasons.low_score", score=match.score, needed=rules.min_score, why=match.reason)
        return Ruling("skipped", reason)
    if hint := hint_for(job, match, applications, profile, today):
        return Ruling("hint", hint)
    return Ruling("letter", say(language, "reasons.recommended", score=match.score, why=match.reason))


def hint_for(job: Job, match: Match, applications: Iterable[Application], profile: Profile, today: date) -> str | None:
    """The reason, if an earlier application at this employer still counts."""
    for earlier in applications_at(job, applications):
        long_ago = earlier.sent and months_between(earlier.sent, today) >= profile.rules.months_between_applications
        if not (long_ago and provably_other_role(earlier.title, job.title)):
            details = ", ".join(str(detail) for detail in (earlier.title, earlier.sent) if detail)
            where = f"{earlier.company} ({details})" if details else earlier.company
            phrase = "reasons.hint" if same_employer(earlier.company, job.company) else "reasons.doubtful_hint"
            return say(profile.language, phrase, score=match.score, where=where)
    return None


def applications_at(job: Job, applications: Iterable[Application]) -> list[Application]:
    """Doubtful names count: a needless hint costs a click, a second application costs face."""
    return [
        earlier
        for earlier in applications
        if job.company and earlier.job_key != job.key and maybe_same_employer(earlier.company, job.company)
    ]


def months_between(earlier: date, later: date) -> int:
    """Whole calendar months."""
    return (later.year - earlier.year) * 12 + later.month - earlier.month - (later.day < earlier.day)


def faults(review: Review | None) -> list[Finding]:
    return [finding for finding in review.findings if finding.kind == "fact"] if review else []


def faulted_sentences(letter: Letter, review: Review) -> dict[int, list[Finding]]:
    found = {n: [f for f in faults(review) if f.quote == s.text] for n, s in enumerate(letter.sentences, 1)}
    return {number: findings for number, findings in found.items() if findings}


def changed_sentences(draft: Letter, revised: Letter) -> list[int]:
    """Numbers in the revised letter. A new citation is a change too: it can be what a claim lacked."""
    before = draft.sentences
    return [number for number, sentence in enumerate(revised.sentences, 1) if sentence not in before]


def open_findings(steps: Steps) -> list[Finding]:
    """What the skeptic still holds against the letter. A faulted sentence that was left as it stood stays faulted."""
    first = steps.review.findings if steps.review else []
    if not (steps.write and steps.revise):
        return first
    untouched = {"", *(sentence.text for sentence in steps.revise.sentences if sentence in steps.write.sentences)}
    second = steps.recheck.findings if steps.recheck else []
    return [finding for finding in first if finding.quote in untouched] + second
