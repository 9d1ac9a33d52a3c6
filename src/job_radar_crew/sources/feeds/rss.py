"""RSS and Atom feeds."""

import io
import re
from datetime import date
from typing import Any

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import dig, listed, text_of
from job_radar_crew.sources.feeds.api import MAX_ENTRIES, posting
from job_radar_crew.sources.fetch import Reply

NAME = "RSS"
ADDRESS = re.compile(r"\b(?:rss|atom|feeds?|xml)\b", re.IGNORECASE)
WHOLE_AD = 1000  # characters; a shorter entry is a teaser, and the ad is loaded from its link


def postings(reply: Reply, employer: str) -> list[Posting] | None:
    """None if the reply is no feed."""
    import feedparser

    try:
        # Given anything but a stream, feedparser would take it for a file name or an address.
        feed = feedparser.parse(
            io.BytesIO(reply.content), sanitize_html=False, response_headers={"content-location": reply.url}
        )
    except (ValueError, OverflowError) as error:
        raise SourceError("The feed holds a character that does not exist. The next run tries again.") from error
    if not feed.get("version"):
        return None
    items = feed.entries[:MAX_ENTRIES]
    # Some boards write "Company: Job title". One such title proves nothing: "Werkstudent: Marketing".
    is_prefixed = not employer and len(items) > 1 and all(": " in text_of(item, "title") for item in items)
    return [_posting(item, employer, is_prefixed) for item in items]


def _posting(item: Any, employer: str, is_prefixed: bool) -> Posting:
    title = text_of(item, "title")
    company = next(filter(None, (text_of(item, key) for key in ("company", "job_listing_company"))), employer)
    if is_prefixed and not company:
        company, _, title = title.partition(": ")
    text = fragment_text(next((dig(part, "value") for part in listed(item.get("content"))), item.get("summary")))
    stamp = item.get("published_parsed") or dict(item).get("updated_parsed")
    posted = date(*stamp[:3]) if stamp and stamp[0] > 1 else None
    ad = build_ad(
        text,
        title=title,
        company=company,
        location=next(filter(None, (text_of(item, key) for key in ("location", "job_listing_location", "region"))), ""),
        url=text_of(item, "link"),
        posted=posted,
    )
    return posting(ad if len(text) >= WHOLE_AD else ad.model_copy(update={"text": ""}), posted)
