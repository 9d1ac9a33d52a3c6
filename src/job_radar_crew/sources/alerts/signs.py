"""What a mail says about itself. Cards alone make no alert: a friend's tip, a shop and a newsletter have them too."""

import re
from dataclasses import dataclass
from email.utils import parseaddr

from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.text import fold
from job_radar_crew.models import Mail, Posting
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.kinds import has_marker, has_role
from job_radar_crew.sources.alerts.lines import MailLine
from job_radar_crew.sources.mail.replies import is_private_address

HEADING_LINES = 8
FOOTER_LINES = 30
PARAGRAPH = 200
ARTICLES = 1500  # characters in long paragraphs that make a mail with a few jobs in it a newsletter
WORDS_OF_TITLE = re.compile(r"(?<!your )\b\w+ (?=((?:(?!(?:for|as|to|with|als|fur|pour|de)\b)\w+\b ?){1,2}))")


@dataclass
class Signs:
    subject: str
    topic: str  # the subject without the job titles in it
    heading: str  # the subject, the sender and the first lines
    is_automated: bool
    is_from_portal: bool
    has_articles: bool
    has_job_buttons: bool

    @property
    def promises_jobs(self) -> bool:
        """Strict, because such a mail is stored and shown to a model even if no card is found in it."""
        return self.speaks_of_jobs and _says("announces", self.subject) and not self.has_articles

    @property
    def speaks_of_jobs(self) -> bool:
        """Enough to take cards for jobs by their shape, with no known occupation in them."""
        return (
            self.is_automated
            and (
                (_says("announces", self.heading) and _says("about_work", self.heading))
                or (self.is_from_portal and self.has_job_buttons)
            )
            and not any(_says(key, self.topic) for key in ("editorial", "other_subject", "lists_nothing"))
            and not _says("no_results", self.heading)
            and (self.is_from_portal or not self.has_articles)  # a portal may send one job with its whole ad
        )

    def is_alert_with(self, postings: list[Posting]) -> bool:
        announces = _says("announces", self.heading)
        if not self.is_automated:
            return announces and len(postings) >= 3
        if any(fold(posting.title) in self.subject for posting in postings) and (
            _are_jobs(postings) or self.has_job_buttons
        ):
            return True
        is_about_work = _says("about_work", self.subject)
        if _says("other_subject", self.topic) and not is_about_work:
            return False
        if _says("editorial", self.topic):
            return announces and is_about_work and not self.has_articles and _are_jobs(postings)
        if self.has_articles and not announces and len(postings) < 5:
            return False
        complete = [job for job in postings if job.company and job.location]
        is_list_of_roles = len(complete) > 1 and 2 * sum(has_role(job.title) for job in complete) >= len(complete)
        return _says("about_work", self.heading) or self.has_job_buttons or _are_jobs(postings) or is_list_of_roles


def signs_of(mail: Mail, lines: list[MailLine]) -> Signs:
    name, address = parseaddr(fold(mail.sender))
    texts = [line.text[:PARAGRAPH] for line in lines if line.text]
    has_footer = _says("footer", fold("\n".join(texts[-FOOTER_LINES:]))) or any(
        line.purpose == "effect" for line in lines
    )
    is_robot = pattern("alerts.robot").search(f"{name} {address}") and not is_private_address(mail.sender)
    job_links = {line.url for line in lines if line.purpose == "job"}
    buttons = [line for line in lines if line.url and line.kind in ("view", "apply", "instant")]
    return Signs(
        subject=fold(mail.subject),
        topic=_without_titles(fold(mail.subject)),
        heading=fold("\n".join([mail.subject, name, address, *texts[:HEADING_LINES]])),
        is_automated=has_footer or bool(is_robot) or (len(job_links) > 1 and _says("announces", fold(mail.subject))),
        is_from_portal=links.is_portal(f"https://{address.rpartition('@')[2]}"),
        has_articles=sum(len(line.text) for line in lines if len(line.text) > PARAGRAPH) > ARTICLES,
        has_job_buttons=any(line.kind != "view" or _says("about_work", fold(line.text)) for line in buttons),
    )


def _without_titles(subject: str) -> str:
    """A mail about an "Application Support Analyst" or a "Training Manager" is about no application or training."""
    return WORDS_OF_TITLE.sub(lambda found: "" if has_role(found[1]) else found[0], subject)


def _are_jobs(postings: list[Posting]) -> bool:
    return any(has_marker(posting.title) or links.purpose(posting.url) == "job" for posting in postings)


def _says(key: str, text: str) -> bool:
    return bool(whole_words(f"alerts.{key}").search(text))
