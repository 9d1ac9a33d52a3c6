-- `line`: the line of applications.csv that an entry stands for, as it read when the entry was last saved (JSON).
ALTER TABLE applications ADD COLUMN line TEXT;
ALTER TABLE applications ADD COLUMN followed_up TEXT;

-- The ways to name each employer, so that a reply is compared with few applications. Python fills them in.
ALTER TABLE applications ADD COLUMN has_clues INTEGER NOT NULL DEFAULT 0;
CREATE INDEX applications_without_clues ON applications (id) WHERE NOT has_clues;
CREATE TABLE application_clues (
    clue TEXT NOT NULL,
    application_id INTEGER NOT NULL REFERENCES applications (id) ON DELETE CASCADE,
    PRIMARY KEY (clue, application_id)
) WITHOUT ROWID;
CREATE INDEX clues_by_application ON application_clues (application_id);

-- A reply that matches no application keeps its sender and subject, and no text.
ALTER TABLE replies ADD COLUMN sender TEXT NOT NULL DEFAULT '';
ALTER TABLE replies ADD COLUMN sure INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replies ADD COLUMN matched_with TEXT NOT NULL DEFAULT '';

CREATE INDEX decisions_by_application ON decisions (application_id);
