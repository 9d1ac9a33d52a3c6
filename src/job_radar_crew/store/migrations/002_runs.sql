CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    started_at TEXT NOT NULL,
    ended_at TEXT,
    process TEXT NOT NULL,
    scope TEXT NOT NULL,
    progress TEXT NOT NULL DEFAULT '',
    briefing TEXT NOT NULL DEFAULT '',
    problems TEXT NOT NULL DEFAULT '[]',
    recorded INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX runs_by_day ON runs (day);

-- The YAML files that ran, as JSON from file name to text, under their hash.
CREATE TABLE prompt_versions (
    hash TEXT PRIMARY KEY,
    first_used TEXT NOT NULL,
    files TEXT NOT NULL
);

-- Written before the request leaves, so a call that was in flight when the process died still counts.
CREATE TABLE calls (
    id INTEGER PRIMARY KEY,
    run_id INTEGER REFERENCES runs (id),
    day TEXT NOT NULL,
    started_at TEXT NOT NULL,
    task TEXT NOT NULL,
    agent TEXT NOT NULL,
    model TEXT NOT NULL,
    prompt_hash TEXT NOT NULL,
    -- The most that the call can cost. It counts against the day until the real figures are known.
    reserved_usd REAL NOT NULL DEFAULT 0,
    reserved_tokens INTEGER NOT NULL DEFAULT 0,
    prompt_tokens INTEGER,
    completion_tokens INTEGER,
    cost_usd REAL,
    seconds REAL,
    error TEXT,
    -- What the guardrail sent back, if it refused the answer.
    rejected TEXT
);
CREATE INDEX calls_by_run ON calls (run_id);
CREATE INDEX calls_by_day ON calls (day);

-- Apart from the figures, so that sums stay quick and old text can be dropped.
CREATE TABLE call_texts (
    call_id INTEGER PRIMARY KEY REFERENCES calls (id),
    prompt TEXT NOT NULL,
    answer TEXT
);

CREATE TABLE call_jobs (
    job_id INTEGER NOT NULL REFERENCES jobs (id),
    call_id INTEGER NOT NULL REFERENCES calls (id),
    PRIMARY KEY (job_id, call_id)
) WITHOUT ROWID;
CREATE INDEX call_jobs_by_call ON call_jobs (call_id);
