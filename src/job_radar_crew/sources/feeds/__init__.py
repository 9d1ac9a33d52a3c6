"""Postings from employers' boards and from searches. Each system is one module with `NAME`, `HOSTS` and `postings`."""

from job_radar_crew.sources.feeds.systems import read_ad, read_feed, recognise

__all__ = ["read_ad", "read_feed", "recognise"]
