-- Every distinct sighting of a job. Rows are linked and moved, never deleted.
CREATE TABLE postings (
    id INTEGER PRIMARY KEY,
    job_id INTEGER NOT NULL REFERENCES jobs (id),
    fingerprint TEXT NOT NULL,
    -- Shared by a portal's repeats of one posting, whose links may differ in every mail.
    look TEXT NOT NULL,
    -- The link with the lowest number is tried first.
    preference INTEGER NOT NULL,
    title TEXT NOT NULL,
    company TEXT NOT NULL,
    location TEXT NOT NULL,
    url TEXT NOT NULL,
    source TEXT NOT NULL,
    portal_id TEXT NOT NULL,
    posted TEXT,
    last_seen TEXT NOT NULL,
    -- Set when the job expired and came back under another link, which must then be tried first.
    closed INTEGER NOT NULL DEFAULT 0,
    ad TEXT
);
CREATE INDEX postings_by_job ON postings (job_id);
CREATE INDEX postings_by_fingerprint ON postings (fingerprint);
CREATE INDEX jobs_by_joined_to ON jobs (joined_to) WHERE joined_to IS NOT NULL;

-- The index for dedupe: links and normalised names. Newest first, because a lookup reads only the first few.
CREATE TABLE posting_marks (
    mark TEXT NOT NULL,
    posting_id INTEGER NOT NULL,
    PRIMARY KEY (mark, posting_id DESC)
) WITHOUT ROWID;

-- The same for ad texts: a few hashes of each.
CREATE TABLE text_marks (
    mark INTEGER NOT NULL,
    job_id INTEGER NOT NULL,
    PRIMARY KEY (mark, job_id DESC)
) WITHOUT ROWID;

-- Jobs that the user split share a group, and nothing but the user joins them again.
CREATE TABLE splits (
    job_id INTEGER NOT NULL REFERENCES jobs (id),
    split_from INTEGER NOT NULL REFERENCES jobs (id),
    PRIMARY KEY (job_id, split_from)
) WITHOUT ROWID;

-- Hashes of the mails and files that were read, so that none is parsed twice and none has to be kept.
CREATE TABLE read_already (
    digest BLOB PRIMARY KEY
) WITHOUT ROWID;

-- Alerts in an unknown layout that wait for a model.
CREATE TABLE unsure_alerts (
    mail_id TEXT PRIMARY KEY,
    label TEXT NOT NULL,
    numbered TEXT NOT NULL
);

-- The days on which a portal or feed delivered, to notice when it stops.
CREATE TABLE source_days (
    source TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (source, day)
) WITHOUT ROWID;
