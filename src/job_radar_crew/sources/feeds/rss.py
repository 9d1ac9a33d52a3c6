"""RSS and Atom feeds."""

import io
from datetime import date

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Posting
from job_radar_crew.sources.ads.values import MAX_ENTRIES, Json
from job_radar_crew.sources.feeds.api import posting, teaser_of
from job_radar_crew.sources.fetch import HttpReply

NAME = "RSS"
WHOLE_AD = 1000  # characters; a shorter entry is a teaser, and the ad is loaded from its link


def postings(reply: HttpReply, employer: str) -> list[Posting] | None:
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
    items = list(map(Json, feed.entries[:MAX_ENTRIES]))
    # Some boards write "Company: Job title". One such title proves nothing: "Werkstudent: Marketing".
    is_prefixed = not employer and len(items) > 1 and all(": " in item.text("title") for item in items)
    return [_posting(item, employer, is_prefixed) for item in items]


def _posting(item: Json, employer: str, is_prefixed: bool) -> Posting:
    title, company = item.text("title"), item.text("company", "job_listing_company") or employer
    if is_prefixed and not company:
        company, _, title = title.partition(": ")
    text = next((part.html("value") for part in item.each("content")), "") or item.html("summary")
    stamp = item.get("published_parsed") or dict(item.value).get("updated_parsed")
    found = posting(
        text,
        title=title,
        company=company,
        places=[item.text("location", "job_listing_location", "region")],
        url=item.text("link"),
        posted=date(*stamp[:3]) if stamp and stamp[0] > 1 else None,
    )
    return found if len(text) >= WHOLE_AD else found.model_copy(update={"ad": None, "teaser": teaser_of(text)})
