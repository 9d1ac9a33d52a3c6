"""Earlier names of what is now in `knowledge/conventions.py`."""

from job_radar_crew.knowledge.conventions import cliches as cliches
from job_radar_crew.knowledge.conventions import conventions as conventions
