"""When two employers, roles or postings are the same. Pure functions."""

from job_radar_crew.identity.employers import employer_key, maybe_same_employer, same_employer
from job_radar_crew.identity.roles import provably_other_role

__all__ = ["employer_key", "maybe_same_employer", "provably_other_role", "same_employer"]
