"""What a user can do to a job. The terminal and the dashboard both call these."""
