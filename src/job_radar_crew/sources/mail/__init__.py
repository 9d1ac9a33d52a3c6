"""Mailboxes and mail files, and what a mail is."""
