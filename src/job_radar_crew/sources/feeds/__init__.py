"""Postings from employers' boards and from searches. Each system is a subclass of `api.System`."""

from job_radar_crew.sources.feeds.systems import read_ad, read_feed, recognise

__all__ = ["read_ad", "read_feed", "recognise"]
