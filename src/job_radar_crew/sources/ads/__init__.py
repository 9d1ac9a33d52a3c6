"""From a page or pasted text to the ad itself."""

from job_radar_crew.sources.ads.page import read_page
from job_radar_crew.sources.ads.prose import read_text

__all__ = ["read_page", "read_text"]
