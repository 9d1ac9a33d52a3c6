"""What a push says.

It passes through other people's servers. So it is made of counts, job titles and our own phrases, and never of a
letter, a question or a reason that a model wrote, because each of those can repeat the CV.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

from job_radar_crew.language.tables import say, table
from job_radar_crew.models import Job, Problem, RunReport
from job_radar_crew.pipeline.deliver.naming import ad_link, job_name, one_line, page_link
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, deliveries, jobs, runs
from job_radar_crew.store.letters import present
from job_radar_crew.tracker import reminders

LETTERS_NAMED = 8
OF_A_KIND = 4
REASONS_NAMED = 6
LOOKS_NAMED = 3
LINE_CHARACTERS = 400
FRESH = timedelta(7)  # a reply that nobody confirms must not head every push for good
MISFITS = {"filtered", "skipped", "expired"}
WITHOUT_LETTER = MISFITS | {"hint", "waitlist", "needs_ad", "error"}


@dataclass
class News:
    problems: list[Problem]
    letters: list[tuple[Job, str]] = field(default_factory=list)  # each with its link
    drafts: list[tuple[Job, int]] = field(default_factory=list)  # the first few with their number of questions
    looks: list[Job] = field(default_factory=list)  # the most promising of the jobs that were just left without an ad
    statuses: set[str] = field(default_factory=set)  # of the jobs that moved
    reasons: Counter[str] = field(default_factory=Counter)
    waiting: int = 0
    reminders: list[str] = field(default_factory=list)
    replies: set[str] = field(default_factory=set)  # the kinds of the fresh ones that wait to be confirmed
    recorded: bool = False  # a letter is from the stand-in, though perhaps not from this run
    earlier_usd: float = 0  # of runs whose push never came
    earlier_tokens: int = 0
    missed_day: str = ""
    missed_problems: list[str] = field(default_factory=list)


def gather(radar: Radar, since_revision: int, problems: list[Problem]) -> News:
    db = radar.db
    letters = deliveries.unannounced(db)
    moved = [job for job in jobs.changed_since(db, since_revision) if not job.verdict]
    drafts = [job for job in reversed(jobs.with_status(db, "needs_you")) if not job.verdict]
    without_ad = (job for job in moved if job.status == "needs_ad")
    looks = sorted(without_ad, key=lambda job: (-(job.promise or 0), -job.closeness))[:LOOKS_NAMED]
    return News(
        looks=looks,
        problems=problems,
        letters=[(job, _link(radar, job)) for job in letters],
        drafts=[(job, _questions(radar, job) if place < OF_A_KIND else 0) for place, job in enumerate(drafts)],
        statuses={job.status for job in moved},
        reasons=Counter(_reason(radar, job) for job in moved if job.status in WITHOUT_LETTER and job not in looks),
        waiting=deliveries.waiting(db),
        reminders=reminders.due(radar),
        replies={reply.kind for reply in applications.open_replies(db) if radar.today - reply.received <= FRESH},
        recorded=any(runs.recorded(db, job) for job in letters),
    )


def compose(radar: Radar, report: RunReport, news: News) -> tuple[str, str, str]:
    """Title, body and the link that a tap opens. The most urgent comes first, since a long body loses its end."""
    word = partial(_word, radar)
    has_model = bool(radar.settings.model) or report.recorded

    def some(lines: list[str], most: int = OF_A_KIND) -> list[str]:
        return lines[:most] + ([word("more", count=len(lines) - most)] if len(lines) > most else [])

    def notes(messages: list[str]) -> list[str]:
        # Redacted first: half a key would no longer be recognised.
        return some([f"! {one_line(radar.settings.redact(message), LINE_CHARACTERS)}" for message in messages])

    letters = [f"{job_name(job)} ({job.score}/10){_below(link)}" for job, link in news.letters]
    drafts = [
        word("draft", count=count, job=job_name(job))
        + _below(page_link(radar.settings, job) or f"job-radar answer {job.key}")
        for job, count in news.drafts
    ]
    looks = [job_name(job) + _below(page_link(radar.settings, job) or ad_link(job)) for job in news.looks]
    reasons = [f"{count} × {reason}" for reason, count in news.reasons.most_common(REASONS_NAMED)]
    reminded = [one_line(line, LINE_CHARACTERS) for line in news.reminders]
    sections = [
        notes([problem.message for problem in news.problems if problem.failure]),
        reminded if "interview" in news.replies else [],
        some(letters, LETTERS_NAMED),
        some(drafts),
        [word("worth_a_look"), *looks] if looks else [],
        notes([problem.message for problem in news.problems if not problem.failure]),
        [word("missed", day=news.missed_day), *notes(news.missed_problems)] if news.missed_day else [],
        [word("without_letter"), *reasons] if reasons else [],
        [word("waiting" if has_model else "no_model", count=news.waiting)] if news.waiting else [],
        [] if "interview" in news.replies else reminded,
        [f"{word('recorded')} " * (report.recorded or news.recorded) + _cost(word, report, news)],
    ]
    links = [link for _, link in news.letters] + [page_link(radar.settings, job) for job, _ in news.drafts]
    return (
        f"Job radar: {_headline(word, news, has_model)}",
        "\n\n".join("\n".join(lines) for lines in sections if lines),
        next(filter(None, links), radar.settings.dashboard_url),
    )


def _headline(word: Callable[..., str], news: News, has_model: bool) -> str:
    """A failure is never covered by "none fits" or "nothing new"."""
    count = len(news.letters)
    parts = [word("title.invitation")] if "interview" in news.replies else []
    if count:
        parts.append(word("title.letter" if count == 1 else "title.letters", count=count))
    if any(problem.failure for problem in news.problems):
        parts.append(word("title.failed"))
    if parts:
        return ", ".join(parts)
    if news.waiting and not has_model:
        return word("title.no_model")
    if "needs_you" in news.statuses:
        return word("title.questions")
    if news.looks:
        return word("title.worth_a_look", count=len(news.looks))
    if news.reasons or news.waiting:
        return word("title.none_fits" if news.reasons and news.statuses - {"new"} <= MISFITS else "title.no_letter")
    return word("title.reply" if news.replies else "title.nothing_new")


def _link(radar: Radar, job: Job) -> str:
    return deliveries.letter_link(radar.db, job) or page_link(radar.settings, job) or ad_link(job)


def _below(link: str) -> str:
    return f"\n{link}" if 0 < len(link) <= LINE_CHARACTERS else ""


def _questions(radar: Radar, job: Job) -> int:
    letter = present(radar.db, job)
    return len({finding.quote for finding in letter.findings if finding.kind != "style"}) if letter else 1  # its title


def _reason(radar: Radar, job: Job) -> str:
    match = jobs.steps(radar.db, job).match if job.status == "skipped" else None
    # The names come from the profile: a model's own wording of a criterion could be anything.
    for name in radar.profile.criteria:
        if match and match.criteria.get(name) == "failed":
            translated = f"criterion.{name}" in table("phrases/push")
            name = _word(radar, f"criterion.{name}") if translated else one_line(name, 40)
            return _word(radar, "because.criterion", name=name)
    return _word(radar, f"because.{job.status}", min_score=radar.profile.rules.min_score)


def _cost(word: Callable[..., str], report: RunReport, news: News) -> str:
    tokens = report.prompt_tokens + report.completion_tokens + news.earlier_tokens
    if usd := (report.cost_usd or 0) + news.earlier_usd:
        return word("cost", usd=f"{max(usd, 0.001):.3f}".replace(".", word("decimal_mark")))
    unknown = tokens and (report.cost_usd is None or news.earlier_tokens)
    return word("cost_unknown", tokens=tokens) if unknown else word("no_cost")


def _word(radar: Radar, phrase: str, **values: object) -> str:
    return say(radar.profile.language, f"push.{phrase}", **values)
