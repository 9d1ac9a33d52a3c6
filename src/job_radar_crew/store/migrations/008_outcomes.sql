-- Names the wishes under which a model judged the job, once the profile has moved on from them.
ALTER TABLE jobs ADD COLUMN judged_for TEXT;
CREATE INDEX jobs_by_judged_for ON jobs (judged_for) WHERE judged_for IS NOT NULL;
-- The day on which a job became due again. Without it, the job has waited since it was first seen.
ALTER TABLE jobs ADD COLUMN due_since TEXT;
-- The prefilter's grade, from 0 to 3.
ALTER TABLE jobs ADD COLUMN promise INTEGER;
