"""Where postings and ads come from: mailboxes, alert mails, feeds and pages."""
