-- 'likely' or 'doubtful' while only its names tie a posting to its job. Earlier merges stay as they are.
ALTER TABLE postings ADD COLUMN guess TEXT;
-- Set once a run has asked for the posting's ad, in order to compare it with the job's.
ALTER TABLE postings ADD COLUMN tried INTEGER NOT NULL DEFAULT 0;
CREATE INDEX postings_to_compare ON postings (job_id) WHERE guess IS NOT NULL AND NOT tried;
