-- Whatever was really sent or said to an employer. One made elsewhere, a call or a visit has no job.
CREATE TABLE applications (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER UNIQUE REFERENCES jobs (id),
    company TEXT NOT NULL,
    title TEXT NOT NULL,
    sent TEXT,
    method TEXT NOT NULL,
    address TEXT NOT NULL,
    contact TEXT NOT NULL,
    phone TEXT NOT NULL,
    workload TEXT NOT NULL,
    assigned INTEGER NOT NULL,
    result TEXT NOT NULL,
    interviewed INTEGER NOT NULL,
    note TEXT NOT NULL,
    last_contact TEXT,
    remind INTEGER NOT NULL
);

-- The letter and its letterhead as they were sent. Later edits, runs and moves of house do not reach them.
CREATE TABLE sent_letters (
    application_id INTEGER PRIMARY KEY REFERENCES applications (id) ON DELETE CASCADE,
    sent_letter TEXT NOT NULL
);

-- Mails that seem to answer an application. `candidates` lists what they may be about, as JSON.
CREATE TABLE replies (
    id INTEGER PRIMARY KEY,
    mail_id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    received TEXT NOT NULL,
    subject TEXT NOT NULL,
    excerpt TEXT NOT NULL,
    candidates TEXT NOT NULL,
    settled INTEGER NOT NULL
);
CREATE INDEX replies_to_confirm ON replies (received) WHERE NOT settled;

CREATE TABLE dislikes (
    job_id INTEGER PRIMARY KEY REFERENCES jobs (id),
    reason TEXT NOT NULL,
    noted_at TEXT NOT NULL
);

-- How things stood before each of the user's decisions, so that it can be taken back.
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER REFERENCES jobs (id),
    application_id INTEGER,
    before TEXT NOT NULL
);
CREATE INDEX decisions_by_job ON decisions (job_id);

-- For the lists and sums of the dashboard.
CREATE INDEX jobs_by_state ON jobs (status, verdict, first_seen, score) WHERE joined_to IS NULL;
CREATE INDEX jobs_by_first_seen ON jobs (first_seen) WHERE joined_to IS NULL;
CREATE INDEX jobs_by_verdict ON jobs (verdict) WHERE verdict IS NOT NULL;
CREATE INDEX jobs_by_score ON jobs (score) WHERE joined_to IS NULL;

-- Trigrams, so that "leiter" finds "Teamleiterin".
CREATE VIRTUAL TABLE job_search USING fts5 (
    title, company, location, content = 'jobs', content_rowid = 'id', tokenize = 'trigram'
);
INSERT INTO job_search (job_search) VALUES ('rebuild');

CREATE TRIGGER job_search_added AFTER INSERT ON jobs BEGIN
    INSERT INTO job_search (rowid, title, company, location) VALUES (new.id, new.title, new.company, new.location);
END;

CREATE TRIGGER job_search_changed AFTER UPDATE OF title, company, location ON jobs BEGIN
    INSERT INTO job_search (job_search, rowid, title, company, location)
        VALUES ('delete', old.id, old.title, old.company, old.location);
    INSERT INTO job_search (rowid, title, company, location) VALUES (new.id, new.title, new.company, new.location);
END;
