"""From a page or pasted text to the ad itself."""

from job_radar_crew.sources.ads.captured import read_capture
from job_radar_crew.sources.ads.page import read_page
from job_radar_crew.sources.ads.prose import read_text

__all__ = ["LONGEST_AD", "read_capture", "read_page", "read_text"]

LONGEST_AD = 40_000  # characters; a longer text would be paid for in several prompts
