-- A question of an application form, with its answer.
CREATE TABLE form_answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
    answer TEXT NOT NULL
);
CREATE INDEX form_answers_by_job ON form_answers (job_id);

-- The questions for a job's interview.
CREATE TABLE preparations (
    job_id INTEGER PRIMARY KEY REFERENCES jobs (id) ON DELETE CASCADE,
    preparation TEXT NOT NULL
);
