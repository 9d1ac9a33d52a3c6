"""From a mail to its kind, its postings and how much of it may be kept, by structure and with no model."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from job_radar_crew.models import Mail, MailKind, Posting
from job_radar_crew.sources.alerts.cards import Card
from job_radar_crew.sources.alerts.details import without_text
from job_radar_crew.sources.alerts.kinds import sounds_like_title
from job_radar_crew.sources.alerts.leftovers import leftovers
from job_radar_crew.sources.alerts.lines import MailLine, read_lines
from job_radar_crew.sources.alerts.numbered import NumberedMail, number_links
from job_radar_crew.sources.alerts.postings import find_postings
from job_radar_crew.sources.alerts.signs import Signs, Standing, is_from_portal, is_own_mailing, portal_of
from job_radar_crew.sources.mail.mime import quoted_sender
from job_radar_crew.sources.mail.replies import opens_as_reply, reply_kind
from job_radar_crew.sources.markup import Piece, html_pieces, text_pieces


@dataclass
class Reading:
    kind: MailKind
    postings: list[Posting] = field(default_factory=list)
    portal: str = ""
    unsure: NumberedMail | None = None  # it lists more jobs than were found, and a model may look for them
    # It may list more jobs too, but its text must go nowhere: until the user confirms its sender, or at all.
    withheld: Literal["sender", "wording"] | None = None
    proves_sender: bool = False  # a stranger's own alert that was read whole


class _Part(NamedTuple):
    lines: list[MailLine]
    signs: Signs
    postings: list[Posting]
    cards: list[Card]


def read_alert(mail: Mail, standing: Standing = "unknown") -> Reading:
    """Raises InputError for a mail that is past a limit."""
    portal = portal_of(mail)
    part = _read_body(mail, portal)
    signs, postings = part.signs, part.postings
    has_cards = bool(postings) and signs.is_alert_with(postings)
    # An ad's own words ("we would love to meet you") must not turn an alert into a reply.
    # But a confirmation often suggests more jobs, and a rejection may link to the ad.
    if has_cards and signs.promises_jobs:
        may_be_reply = False
    else:
        may_be_reply = not (has_cards or signs.promises_jobs) or opens_as_reply(mail)
    if may_be_reply and (kind := reply_kind(mail)) != "other":
        return Reading(kind)
    if not (has_cards or signs.promises_jobs):
        return Reading("other")
    if standing == "unknown" and is_from_portal(mail):
        standing = "known"
    is_sure = has_cards and (standing == "confirmed" or signs.proves(postings))
    is_sure = is_sure and not signs.is_personal_despite(postings)
    return _as_alert(mail, part if is_sure else part._replace(postings=[], cards=[]), portal, standing)


def _as_alert(mail: Mail, part: _Part, portal: str, standing: Standing) -> Reading:
    lines, signs, postings, cards = part
    left = leftovers(lines, cards, mail.subject)
    is_list = (signs.can_unsubscribe or len(postings) > 1) and not signs.is_answer
    is_first = standing == "unknown" and bool(postings) and not left
    proves_sender = is_first and is_list and is_own_mailing(mail) and not quoted_sender(mail.text, mail.html)
    if signs.is_personal or not (proves_sender or standing != "unknown"):
        postings = list(map(without_text, postings))  # whoever passes an alert on may have written into it
    if postings and not left:
        return Reading("alert", postings, portal, proves_sender=proves_sender)
    may_be_shown = standing == "confirmed" or (standing == "known" and signs.is_mailing)
    if signs.is_personal or not may_be_shown:
        reading = Reading("alert" if postings else "other", postings, portal)
        reading.withheld = "wording" if signs.is_personal and standing != "unknown" else "sender"
        return reading
    unsure = number_links(lines, portal)
    unsure.announced, unsure.read = left.announced, tuple((job.title, job.company) for job in postings)
    return Reading("alert", postings, portal, unsure)


def _read_body(mail: Mail, portal: str) -> _Part:
    """The HTML has more structure; the text serves where that fails."""
    if not mail.html:
        return _read_part(text_pieces(mail.text), mail, portal)
    rich = _read_part(html_pieces(mail.html), mail, portal)
    if rich.postings and all(found.company for found in rich.postings):
        return rich
    plain = _read_part(text_pieces(mail.text), mail, portal)
    # Lines that were wrapped make false titles and companies, so the text part may add to good titles, not change them.
    titles, others = ({found.title for found in part.postings} for part in (rich, plain))
    if titles and len(others) <= len(titles) and others != titles and all(map(sounds_like_title, titles)):
        return rich
    return max(rich, plain, key=_yield_of)


def _read_part(pieces: list[Piece], mail: Mail, portal: str) -> _Part:
    lines = read_lines(pieces)
    signs = Signs(mail, lines)
    return _Part(lines, signs, *find_postings(lines, mail, portal, signs.speaks_of_jobs))


def _yield_of(part: _Part) -> tuple[int, bool]:
    return sum(2 + bool(found.company) for found in part.postings), bool(part.lines)
