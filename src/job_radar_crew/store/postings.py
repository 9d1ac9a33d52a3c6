"""Postings, the index that finds their twins, and joins between jobs."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Annotated, Literal

from job_radar_crew.models import Ad, Job, Posting
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database, FromJson

# What one lookup reads per mark. It keeps dedupe linear when thousands of postings look alike.
PER_MARK = 8
PER_JOB = 12
FAMILY = """WITH RECURSIVE family (id) AS
            (SELECT ? UNION SELECT jobs.id FROM family JOIN jobs ON jobs.joined_to = family.id)"""

# A posting that was merged on names alone. If its ad cannot be had, a likely one stays and a doubtful one leaves.
Guess = Literal["likely", "doubtful"]


class Stored(Posting):
    """A posting as the store holds it."""

    id: int
    job_id: int
    ad: Annotated[Ad | None, FromJson] = None
    last_seen: date
    guess: Guess | None = None
    tried: bool = False  # a run has asked for its ad in order to compare it


def of(db: Database, job: Job) -> list[Stored]:
    """Oldest first, those of joined jobs included."""
    return db.models(Stored, f"{FAMILY} SELECT * FROM postings WHERE job_id IN family ORDER BY id", [job.id])


def distinct(db: Database, job: Job) -> list[Stored]:
    """A few of the job's postings, with each portal's repeats (one `look`) only once: enough to compare with."""
    sql = f"""{FAMILY} SELECT * FROM postings WHERE id IN (
                  SELECT max(id) FROM postings WHERE job_id IN family
                  GROUP BY look ORDER BY min(preference), min(id) LIMIT ?)"""
    return db.models(Stored, sql, [job.id, PER_JOB])


def fullest(db: Database, job: Job) -> Posting:
    """One posting with the best teaser, pay and workload of all the job's. A stated pay comes before an estimate."""
    sql = f"{FAMILY} SELECT teaser, pay, pay_estimated, workload FROM postings WHERE job_id IN family ORDER BY id DESC"
    cards = db.rows(sql, [job.id]) or [{"teaser": "", "pay": "", "pay_estimated": False, "workload": ""}]
    paid = max(cards, key=lambda card: (bool(card["pay"]), not card["pay_estimated"]))
    longest = {name: max((card[name] for card in cards), key=len) for name in ("teaser", "workload")}
    return Posting(title=job.title, **paid | longest)


def last_seen(db: Database, job: Job) -> date:
    sql = f"{FAMILY} SELECT max(last_seen) FROM postings WHERE job_id IN family"
    return date.fromisoformat(db.value(sql, [job.id]))


def urls(db: Database, job: Job) -> list[str]:
    """The job's links, best first. Once it has an ad, a link that may lead to another ad comes last."""
    sql = f"""{FAMILY} SELECT url FROM postings WHERE job_id IN family AND url != ''
              ORDER BY closed, guess IS NOT NULL AND (guess = 'doubtful' OR EXISTS (
                  SELECT 1 FROM steps WHERE steps.job_id = ? AND name = 'ad')), preference, last_seen DESC, id DESC"""
    return list(dict.fromkeys(db.column(sql, [job.id, job.id])))


def job_of(db: Database, job_id: int) -> Job:
    """The job with this id, or the one that it was joined to."""
    return jobs.get(db, db.value("SELECT key FROM jobs WHERE id = ?", [job_id]))


def with_fingerprint(db: Database, fingerprint: str) -> Stored | None:
    return db.model(Stored, "SELECT * FROM postings WHERE fingerprint = ? ORDER BY id DESC LIMIT 1", [fingerprint])


def marked(db: Database, probes: Sequence[tuple[str, str]]) -> list[Stored]:
    """The postings with a mark in one of these ranges, newest first."""
    sql = """SELECT * FROM postings WHERE id IN (
                 SELECT postings.id FROM json_each(?) AS probe CROSS JOIN postings WHERE postings.id IN (
                     SELECT posting_id FROM posting_marks
                     WHERE mark BETWEEN json_extract(probe.value, '$[0]') AND json_extract(probe.value, '$[1]')
                     ORDER BY mark, posting_id DESC LIMIT ?))
             ORDER BY id DESC"""
    return db.models(Stored, sql, [json.dumps(probes), PER_MARK]) if probes else []


def add(db: Database, job: Job, posting: Posting, marks: list[str], **columns: object) -> None:
    """`columns` are those that the posting itself does not hold."""
    ad = posting.ad.model_dump_json() if posting.ad else None
    posting_id = db.insert("postings", job_id=job.id, ad=ad, **posting.model_dump(exclude={"ad"}), **columns)
    _mark(db, posting_id, marks)


def _mark(db: Database, posting_id: int, marks: list[str]) -> None:
    sql = "INSERT OR IGNORE INTO posting_marks SELECT value, ? FROM json_each(?)"
    db.execute(sql, [posting_id, json.dumps(marks)])


def rewrite(db: Database, posting: Stored, marks: list[str]) -> None:
    """Stores its new names. Its fingerprint stays, so that the same paste still finds it."""
    db.update("postings", posting.id, **{name: getattr(posting, name) for name in jobs.NAMES})
    _mark(db, posting.id, marks)


def remove(db: Database, posting: Stored) -> None:
    """Only for what the user pasted by mistake. Its id may be used again, so its marks go too."""
    db.execute("DELETE FROM posting_marks WHERE posting_id = ?", [posting.id])
    db.execute("DELETE FROM postings WHERE id = ?", [posting.id])


def seen_again(db: Database, posting: Stored, today: date) -> None:
    if posting.last_seen < today:
        db.update("postings", posting.id, last_seen=today)


def close_all(db: Database, job: Job) -> None:
    db.execute(f"{FAMILY} UPDATE postings SET closed = 1 WHERE job_id IN family", [job.id])


def move(db: Database, moved: Iterable[Stored], job: Job) -> None:
    for posting in moved:
        db.update("postings", posting.id, job_id=job.id)


def set_guess(db: Database, changed: Iterable[Stored], guess: Guess | None, tried: bool = False) -> None:
    for posting in changed:
        db.update("postings", posting.id, guess=guess, tried=tried)


def give_ad(db: Database, posting: Stored, ad: Ad) -> None:
    db.update("postings", posting.id, ad=ad.model_dump_json(), tried=False)


def with_open_guesses(db: Database) -> list[Job]:
    """The jobs with a merge that a run could now prove or undo, those with a doubtful one first."""
    sql = """SELECT job_id FROM postings JOIN jobs ON jobs.id = job_id
             WHERE guess IS NOT NULL AND NOT tried AND status != 'filtered' AND (guess = 'doubtful'
                 OR EXISTS (SELECT 1 FROM steps WHERE steps.job_id = jobs.id AND name = 'ad'))
             GROUP BY job_id ORDER BY min(guess), min(postings.id)"""
    return list({job.id: job for job in (job_of(db, job_id) for job_id in db.column(sql))}.values())


def add_job(db: Database, keys: Iterable[str], **columns: object) -> Job:
    """A new job under the first of these keys that is free."""
    key = next(key for key in keys if not db.value("SELECT 1 FROM jobs WHERE key = ?", [key]))
    return Job.model_validate({"id": db.insert("jobs", key=key, **columns), "key": key, **columns})


def mark_text(db: Database, job: Job, sketch: list[int]) -> None:
    db.execute("INSERT OR IGNORE INTO text_marks SELECT value, ? FROM json_each(?)", [job.id, json.dumps(sketch)])


def with_similar_text(db: Database, sketch: list[int]) -> list[Job]:
    """The jobs whose ads share the most of these hashes."""
    sql = """SELECT jobs.id FROM json_each(?) AS hash CROSS JOIN jobs
             WHERE jobs.id IN (SELECT job_id FROM text_marks WHERE mark = hash.value ORDER BY job_id DESC LIMIT ?)
             GROUP BY jobs.id HAVING count(*) > 2 ORDER BY count(*) DESC, jobs.id LIMIT ?"""
    return [job_of(db, job_id) for job_id in db.column(sql, [json.dumps(sketch), PER_MARK, PER_MARK])]


def joined_to(db: Database, job: Job) -> list[str]:
    """The keys of the jobs that were joined to this one."""
    return db.column("SELECT key FROM jobs WHERE joined_to = ?1 AND id != ?1 ORDER BY id", [job.id])


def set_joined(db: Database, key: str, to: Job | None) -> None:
    db.execute("UPDATE jobs SET joined_to = ? WHERE key = ?", [to.id if to else None, key])


def keep_apart(db: Database, parts: list[Job], split_from: Job) -> None:
    for job in parts:
        db.execute("INSERT OR IGNORE INTO splits VALUES (?, ?)", [job.id, split_from.id])


def kept_apart(db: Database, a: Job, b: Job) -> bool:
    sql = "SELECT 1 FROM splits AS a JOIN splits AS b USING (split_from) WHERE a.job_id = ? AND b.job_id = ?"
    return bool(db.value(sql, [a.id, b.id]))
