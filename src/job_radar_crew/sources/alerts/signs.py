"""What a mail and its sender say about it.

Cards alone make no alert: a friend's tip, a shop and a newsletter have them too. The sender is known by its From
address alone: a display name, a link or a quoted header can say anything.
"""

import re

from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import fold
from job_radar_crew.models import Mail, Posting
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.kinds import BUTTONS, has_marker, has_role
from job_radar_crew.sources.alerts.lines import MailLine
from job_radar_crew.sources.mail.replies import IS_ANSWER
from job_radar_crew.sources.mail.senders import Sender, read_sender

HEADING_LINES = 8
FOOTER_LINES = 30
PARAGRAPH = 200
ARTICLES = 1500  # characters in long paragraphs that make a mail with a few jobs in it a newsletter
WORDS_OF_TITLE = re.compile(r"(?<!your )\b\w+ (?=((?:(?!(?:for|as|to|with|als|fur|pour|de)\b)\w+\b ?){1,2}))")


class Signs:
    def __init__(self, mail: Mail, lines: list[MailLine]) -> None:
        sender = read_sender(mail.sender)
        name, address = fold(sender.name), fold(sender.address)
        texts = [line.text[:PARAGRAPH] for line in lines if line.text]
        ending = fold("\n".join(texts[-FOOTER_LINES:]))
        has_footer = _says("footer", ending) or any(line.purpose == "effect" for line in lines)
        is_robot = bool(pattern("alerts.robot").search(f"{name} {address}")) and not sender.is_private
        job_links = {line.url for line in lines if line.purpose == "job"}
        buttons = [line for line in lines if line.url and line.kind in BUTTONS]
        self.subject = fold(mail.subject)
        self.topic = _without_titles(self.subject)
        self.heading = fold("\n".join([mail.subject, name, address, *texts[:HEADING_LINES]]))
        self.is_automated = has_footer or is_robot or (len(job_links) > 1 and _says("announces", self.subject))
        self.is_from_portal = sender.is_at_portal
        self.has_articles = sum(len(line.text) for line in lines if len(line.text) > PARAGRAPH) > ARTICLES
        self.has_job_buttons = any(line.kind != "view" or _says("about_work", fold(line.text)) for line in buttons)
        self.has_job_links = bool(job_links)
        self.can_unsubscribe = has_footer or mail.to_list
        self.has_alert_address = bool(pattern("alerts.alert_address").search(address))
        self.is_answer = bool(IS_ANSWER.match(mail.subject))
        self.has_personal_address = _says("personal_address", sender.mailbox.replace("_", "-"))
        self.names_a_list = _says("names_a_list", self.heading)
        # A message, a password reset or news of an application, which portals send too.
        self.is_personal = self.is_answer or _says("personal", self.heading)

    def is_personal_despite(self, postings: list[Posting]) -> bool:
        """The first lines of a true list may hold any words, since they are those of its first ad."""
        is_list = len(postings) > 2 or _says("names_a_list", self.subject)
        return _says("personal", self.subject) or ((self.is_personal or self.has_personal_address) and not is_list)

    @property
    def is_mailing(self) -> bool:
        """Even a sender of alerts writes other mail, so this one must itself show that it is a list."""
        is_list = self.has_job_links or (self.names_a_list and (self.can_unsubscribe or self.is_from_portal))
        return (is_list or (self.can_unsubscribe and not self.is_from_portal)) and not self.has_personal_address

    def proves(self, postings: list[Posting]) -> bool:
        """Whether a stranger's cards are surely advertised jobs. A contract or a statement has titles and firms too."""
        linked = any(links.purpose(posting.url) == "job" or has_marker(posting.title) for posting in postings)
        roles = 2 * sum(has_role(posting.title) for posting in postings) >= len(postings)
        is_list = self.can_unsubscribe or len(postings) > 1
        says_so = self.names_a_list or self.has_job_buttons or self.is_from_portal
        if linked or roles:
            counts = bool(pattern("alerts.count").search(self.subject))
            is_subscribed = self.can_unsubscribe and len(postings) > 1 and _says("announces", self.heading)
            return says_so or counts or is_subscribed or (is_list and (linked or self.has_alert_address))
        return says_so and is_list

    @property
    def promises_jobs(self) -> bool:
        """Enough to ask the user about the sender even if no card is found."""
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


def was_an_alert(subject: str, text: str, portal: str, sources: set[str]) -> bool:
    """For a mail of which 0.1.0 kept only text and domain. `sources` are the domains whose jobs were read."""
    is_portal = portal in table("portals") and not table("portals")[portal].get("board")
    heading = fold("\n".join([subject, *text.splitlines()[:HEADING_LINES]]))
    is_known = is_portal or (portal in sources and not Sender("", host=portal).is_private)
    return is_known and _says("names_a_list", heading) and not _says("personal", heading)


def _without_titles(subject: str) -> str:
    """A mail about an "Application Support Analyst" or a "Training Manager" is about no application or training."""
    return WORDS_OF_TITLE.sub(lambda found: "" if has_role(found[1]) else found[0], subject)


def _are_jobs(postings: list[Posting]) -> bool:
    return any(has_marker(posting.title) or links.purpose(posting.url) == "job" for posting in postings)


def _says(key: str, text: str) -> bool:
    return bool(whole_words(f"alerts.{key}").search(text))
