"""The CV for one job: the applicant's own lines, selected and ordered with no model."""
