"""Model calls: one row each, failed ones too."""

import json
from collections.abc import Sequence
from datetime import date

from job_radar_crew.models import Job
from job_radar_crew.store.db import Database, Row


def begin(db: Database, jobs: Sequence[Job], messages: object, **columns: object) -> int:
    """Records a call before its request leaves, and returns its id."""
    with db.transaction():
        call_id = db.insert("calls", **columns)
        db.insert("call_texts", call_id=call_id, prompt=json.dumps(messages, ensure_ascii=False))
        for job in jobs:
            db.execute("INSERT INTO call_jobs VALUES (?, ?)", [job.id, call_id])
    return call_id


def end(db: Database, call_id: int, answer: str | None, **columns: object) -> None:
    with db.transaction():
        db.update("calls", call_id, **columns)
        db.update("call_texts", call_id, answer=answer)


def reject(db: Database, call_id: int, complaint: str) -> None:
    """Notes why a guardrail refused the call's answer."""
    db.update("calls", call_id, rejected=complaint)


def spent_on(db: Database, day: date) -> tuple[float, int]:
    """Dollars, and the tokens of calls without a price. A call without figures counts with its reservation."""
    sql = """SELECT total(coalesce(cost_usd, reserved_usd)) AS usd,
                    total(coalesce(prompt_tokens + completion_tokens, reserved_tokens))
                        FILTER (WHERE cost_usd IS NULL) AS tokens
             FROM calls WHERE day = ?"""
    row = db.rows(sql, [day])[0]
    return row["usd"], int(row["tokens"])


def recent_bills(db: Database, model: str) -> list[Row]:
    sql = """SELECT prompt_tokens, completion_tokens, cost_usd FROM (SELECT * FROM calls ORDER BY id DESC LIMIT 300)
             WHERE model = ? AND prompt_tokens IS NOT NULL LIMIT 30"""
    return db.rows(sql, [model])


def totals(db: Database, run_id: int) -> Row:
    """A run's calls, tokens and cost. The cost is None unless every answered call has one."""
    sql = """SELECT count(*) AS calls,
                    coalesce(sum(prompt_tokens), 0) AS prompt_tokens,
                    coalesce(sum(completion_tokens), 0) AS completion_tokens,
                    CASE WHEN count(*) = 0 THEN 0.0
                         WHEN count(cost_usd) >= count(prompt_tokens) THEN round(sum(cost_usd), 8) END AS cost_usd
             FROM calls WHERE run_id = ?"""
    return db.rows(sql, [run_id])[0]


def forget_texts(db: Database, before: date) -> None:
    """Drops old prompts and answers. Their figures stay."""
    sql = """DELETE FROM call_texts
             WHERE call_id <= (SELECT id FROM calls WHERE day < ? ORDER BY day DESC, id DESC LIMIT 1)"""
    db.execute(sql, [before])
