-- A letter as it read before a change. The present version is the job's step `letter`.
CREATE TABLE letter_changes (
    job_id INTEGER NOT NULL REFERENCES jobs (id),
    number INTEGER NOT NULL,  -- of the version that was replaced
    change TEXT NOT NULL,
    PRIMARY KEY (job_id, number)
);

-- What the user has asked the writer or the skeptic to do with a finished letter.
CREATE TABLE letter_requests (
    job_id INTEGER PRIMARY KEY REFERENCES jobs (id),
    request TEXT NOT NULL
);

-- The user's answers to questions, each with what it takes to undo it.
CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER NOT NULL REFERENCES jobs (id),
    answer TEXT NOT NULL
);
CREATE INDEX answers_by_job ON answers (job_id);
