"""From a mail to its kind and its postings, by structure and with no model."""

from job_radar_crew.sources.alerts.from_address import Standing, sender_of
from job_radar_crew.sources.alerts.numbered import NumberedMail
from job_radar_crew.sources.alerts.reading import Reading, read_alert

__all__ = ["NumberedMail", "Reading", "Standing", "read_alert", "sender_of"]
