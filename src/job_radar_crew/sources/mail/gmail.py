"""Reads mail through the Gmail API, with the read-only scope."""

from base64 import urlsafe_b64decode
from datetime import datetime, timedelta
from typing import Any

from job_radar_crew import google_auth
from job_radar_crew.errors import RadarError, SourceError
from job_radar_crew.folder import Folder
from job_radar_crew.settings import Settings

PAGE_SIZE = 500
OVERLAP = timedelta(days=2)  # a mail can turn up in a search well after its date


class Gmail:
    def __init__(self, folder: Folder, settings: Settings) -> None:
        self._messages = google_auth.service(folder, settings, "gmail", "v1").users().messages()
        self._query = settings.gmail_query

    def ids_after(self, moment: datetime, sender: str = "") -> list[str]:
        """Oldest first."""
        ids: list[str] = []
        request = self._listing(moment, sender)
        while request is not None:
            page = google_auth.execute(request)
            ids += [message["id"] for message in page.get("messages", [])]  # no such key when nothing matches
            request = self._messages.list_next(request, page)
        return ids[::-1]

    def raw(self, message_id: str) -> bytes | None:
        """None if the mail was deleted since it was listed."""
        try:
            message = google_auth.execute(self._messages.get(userId="me", id=message_id, format="raw"))
        except google_auth.GoogleError as error:
            if error.status == 404:
                return None
            raise
        return urlsafe_b64decode(message.get("raw", "") + "==")

    def _listing(self, after: datetime, sender: str) -> Any:
        # In seconds, because Gmail takes a date for midnight in California.
        terms = [f"after:{int(after.timestamp())}", "-in:sent", "-in:drafts", *([f"from:{sender}"] if sender else [])]
        query = " ".join([*terms, f"({self._query})"] if self._query else terms)
        return self._messages.list(userId="me", q=query, maxResults=PAGE_SIZE)


def check(folder: Folder, settings: Settings) -> str:
    try:
        ids = Gmail(folder, settings).ids_after(datetime.now().astimezone() - timedelta(settings.mail_days))
    except RadarError as error:
        raise SourceError(str(error)) from error
    return f"{len(ids)} {'mail' if len(ids) == 1 else 'mails'} in the last {settings.mail_days} days"
