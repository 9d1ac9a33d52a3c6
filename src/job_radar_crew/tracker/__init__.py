"""Applications: verdicts, replies, reminders and the proof of efforts."""
