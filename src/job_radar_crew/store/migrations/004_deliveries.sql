-- The Google Doc of a job's letter. The row outlives the Doc, so that a deleted one is not made again.
CREATE TABLE docs (
    job_id INTEGER PRIMARY KEY REFERENCES jobs (id),
    file_id TEXT NOT NULL,
    link TEXT,  -- NULL while the Doc is deleted or in the trash
    wording TEXT NOT NULL  -- the fingerprint of the letter as it was last dealt with
);

-- Letters that a push has named.
CREATE TABLE announced (
    job_id INTEGER PRIMARY KEY REFERENCES jobs (id)
);

-- What an overview said when it was written. Its header carries the stamp, so even an old copy can be understood.
CREATE TABLE editions (
    stamp TEXT NOT NULL UNIQUE,
    edition TEXT NOT NULL
);
