-- What an alert's card or a feed says beside title, company and place.
ALTER TABLE postings ADD COLUMN teaser TEXT NOT NULL DEFAULT '';
ALTER TABLE postings ADD COLUMN pay TEXT NOT NULL DEFAULT '';
ALTER TABLE postings ADD COLUMN pay_estimated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE postings ADD COLUMN workload TEXT NOT NULL DEFAULT '';

-- The addresses whose alerts were read whole.
CREATE TABLE alert_senders (
    address TEXT PRIMARY KEY
) WITHOUT ROWID;

-- Mails that may list jobs which were not read. The subject is empty once the user has declined the sender.
CREATE TABLE held_mails (
    mail_id TEXT PRIMARY KEY,
    sender TEXT NOT NULL,
    subject TEXT NOT NULL,
    received TEXT NOT NULL,
    -- Why its text may wait in unsure_alerts: the sender is 'known' or 'confirmed'. Empty while it may not.
    allowed TEXT NOT NULL
);

-- Until now, private mail could be stored as an alert. The next run removes it, from logs and backups too.
INSERT INTO state SELECT 'mail.to_clean', 'true' WHERE EXISTS (SELECT 1 FROM runs);
