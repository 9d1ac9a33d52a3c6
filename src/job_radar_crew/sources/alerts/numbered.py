"""An alert as a model may see it: no addresses, so that it can neither leak one nor invent one."""

import re
from collections.abc import Iterable

from job_radar_crew.language.text import clean, fold
from job_radar_crew.models import Posting, Value
from job_radar_crew.sources.alerts.lines import MAIL_ADDRESS, MailLine
from job_radar_crew.sources.alerts.postings import posting

MAX_TEXT = 12_000
MAX_LINE = 300


class NumberedMail(Value):
    text: str
    urls: dict[int, str]  # by handle; only links that may lead to a job get one
    portal: str = ""
    announced: int = 0  # how many jobs the mail says that it lists
    read: tuple[tuple[str, str], ...] = ()  # title and company of the jobs that were found without a model

    def postings(self, cards: Iterable[tuple[int, str, str, str]]) -> list[Posting]:
        """The model's (handle, title, company, location), as far as the mail bears them out."""
        shown = " ".join(fold(re.sub(r"\[\d+\]", " ", self.text)).split())

        def if_shown(value: str) -> str:
            value = clean(value)
            return value if fold(value) in shown else ""

        found: dict[int, Posting] = {}
        for handle, title, company, location in cards:
            if handle in self.urls and if_shown(title):
                fields = if_shown(title), if_shown(company), if_shown(location)
                found.setdefault(handle, posting(*fields, self.urls[handle], self.portal))
        return [job for job in found.values() if (job.title, job.company) not in self.read]


def number_links(lines: list[MailLine], portal: str, announced: int, found: list[Posting]) -> NumberedMail:
    handles: dict[str, int] = {}
    text = ""
    for line in lines:
        # Square brackets are ours, or the mail could put a handle beside another link's text.
        words = MAIL_ADDRESS.sub("", line.text[:MAX_LINE]).replace("[", "(").replace("]", ")")
        if len(text) + len(words) > MAX_TEXT - 10:
            break
        is_logo = line.image and line.kind == "bare" and line.purpose != "job"
        if line.may_lead_to_job and not is_logo:
            words += f" [{handles.setdefault(line.safe_url, len(handles) + 1)}]"
        if words:
            text += ("\n" if line.gap else " ") + words.strip()
    urls, read = {handle: url for url, handle in handles.items()}, tuple((job.title, job.company) for job in found)
    return NumberedMail(text=text.strip(), urls=urls, portal=portal, announced=announced, read=read)
