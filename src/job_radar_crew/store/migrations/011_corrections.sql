-- The columns that the user has set, parted by spaces. No run changes those.
ALTER TABLE jobs ADD COLUMN corrected TEXT NOT NULL DEFAULT '';
-- Whom the letter addresses, and in which language. NULL leaves that to the ad.
ALTER TABLE jobs ADD COLUMN contact TEXT;
ALTER TABLE jobs ADD COLUMN language TEXT;
