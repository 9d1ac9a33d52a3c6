"""The link policy. Nothing here makes a request."""

from job_radar_crew.sources.links.addresses import clean_url, host_of
from job_radar_crew.sources.links.policy import is_employer_board, is_portal, portal_id, portal_name, purpose, refusal

__all__ = ["clean_url", "host_of", "is_employer_board", "is_portal", "portal_id", "portal_name", "purpose", "refusal"]
