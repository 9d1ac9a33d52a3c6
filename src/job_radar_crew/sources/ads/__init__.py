"""From a page, pasted text or what the bookmarklet sends, to the ad itself."""

from datetime import date
from html import escape

from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad
from job_radar_crew.sources.ads import structured
from job_radar_crew.sources.ads.page import read_page
from job_radar_crew.sources.ads.prose import read_text
from job_radar_crew.sources.markup.tree import parse_page

__all__ = ["LONGEST_AD", "read_capture", "read_page", "read_text"]

LONGEST_AD = 40_000  # characters; a longer text would be paid for in several prompts


def read_capture(url: str, text: str, data: str, today: date) -> Ad:
    """`data` is the page's JSON-LD. Portals leave that of an earlier job in place, so the text must show its title."""
    script = '<script type="application/ld+json">{}</script>'.format(data.replace("<", "\\u003c"))
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
    page = f"<!doctype html><head>{script}</head><body>{paragraphs}</body>".encode("utf-8-sig", "replace")
    seen = read_text(text, today).model_copy(update={"url": url or None})
    if data and seen.state != "expired" and len(structured.job_postings(parse_page(page, None))) == 1:
        stated = read_page(page, url, today=today)
        if stated.title and phrase(stated.title) in phrase(seen.title or text):
            return stated
    return seen
