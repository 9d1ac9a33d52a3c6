-- A run that read no mail, and only did what the user had asked for.
ALTER TABLE runs ADD COLUMN errand INTEGER NOT NULL DEFAULT 0;
