CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    company TEXT NOT NULL DEFAULT '',
    location TEXT NOT NULL DEFAULT '',
    url TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'new',
    reason TEXT NOT NULL DEFAULT '',
    score INTEGER,
    verdict TEXT,
    first_seen TEXT NOT NULL,
    deadline TEXT,
    closeness REAL NOT NULL DEFAULT 0,
    wanted INTEGER NOT NULL DEFAULT 0,
    write_anyway INTEGER NOT NULL DEFAULT 0,
    tries INTEGER NOT NULL DEFAULT 0,
    ad_tries INTEGER NOT NULL DEFAULT 0,
    ad_tried_on TEXT,
    prefiltered_on TEXT,
    matched_on TEXT,
    letter_on TEXT,
    -- Set when this job turned out to be another one. The row stays, so that the two can be split again.
    joined_to INTEGER REFERENCES jobs (id),
    -- Grows with every change to any job, so "what changed since" is one indexed comparison.
    revision INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX jobs_by_status ON jobs (status, joined_to);
CREATE INDEX jobs_by_revision ON jobs (revision);
CREATE INDEX jobs_by_prefiltered_on ON jobs (prefiltered_on);
CREATE INDEX jobs_by_matched_on ON jobs (matched_on);
CREATE INDEX jobs_by_letter_on ON jobs (letter_on);

CREATE TRIGGER job_added AFTER INSERT ON jobs BEGIN
    UPDATE jobs SET revision = (SELECT max(revision) + 1 FROM jobs) WHERE id = new.id;
END;

CREATE TRIGGER job_changed AFTER UPDATE OF status, reason, score, verdict, title, company, url, joined_to ON jobs
WHEN (old.status, old.reason, old.score, old.verdict, old.title, old.company, old.url, old.joined_to)
    IS NOT (new.status, new.reason, new.score, new.verdict, new.title, new.company, new.url, new.joined_to)
BEGIN
    UPDATE jobs SET revision = (SELECT max(revision) + 1 FROM jobs) WHERE id = new.id;
END;

CREATE TABLE steps (
    job_id INTEGER NOT NULL REFERENCES jobs (id),
    name TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (job_id, name)
);

-- Small things to remember between runs: mailbox cursors, file ids, research per employer.
CREATE TABLE state (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
