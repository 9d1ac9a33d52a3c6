"""A self-hosted job radar. Models judge and write, Python counts and decides, SQLite remembers."""

from job_radar_crew.llm.telemetry import keep_private

# Here, so that no order of imports can load CrewAI with its telemetry on.
keep_private()
