"""Judged jobs, stored as a run would leave them, for tests of what is delivered."""

from job_radar_crew.models import Ad, Letter, Match, RunReport, Sentence
from job_radar_crew.pipeline.deliver import deliver, pull_verdicts
from job_radar_crew.store import jobs


def judged(radar, key, status="skipped", *, salary=None, risks=(), criteria=None, **columns):
    defaults = {
        "title": f"Leitung Analytik {key}",
        "company": "Müller & Söhne AG",
        "url": f"https://jobs.example.com/{key}",
        "score": 8,
        "reason": "Leads a team, as you did.",
    }
    radar.db.insert("jobs", key=key, status=status, first_seen=radar.today, **defaults | columns)
    job = jobs.get(radar.db, key)
    if job.score is not None:
        match = Match(score=job.score, criteria=criteria or {}, requirements=[], risks=list(risks), reason=job.reason)
        jobs.save_step(radar.db, job, "ad", Ad(state="live", text="We run 12 plants.", salary=salary))
        jobs.save_step(radar.db, job, "match", match)
    if status in ("letter", "needs_you"):
        reword(radar, job, "I built a team of nine.")
    return job


def reword(radar, job, sentence, findings=()):
    letter = Letter(
        market="en-GB",
        dated=radar.today,
        recipient=[job.company],
        subject=job.title,
        salutation="Dear Hiring Team,",
        paragraphs=[[Sentence(text=sentence)]],
        closing="Kind regards",
        findings=list(findings),
    )
    jobs.save_step(radar.db, job, "letter", letter)


def run(radar, **report):
    """A run with no mail and no model: the messages of its problems."""
    problems = pull_verdicts(radar) + report.pop("problems", [])
    problems += deliver(radar, RunReport(run_id=1, day=radar.today, problems=problems, **report))
    return [problem.message for problem in problems]


def verdicts(radar):
    return {job.key: job.verdict for job in jobs.select(radar.db) if job.verdict}
