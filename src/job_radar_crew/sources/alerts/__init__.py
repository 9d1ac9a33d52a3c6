"""From a mail to its kind, its postings and how much of it may be kept, by structure and with no model.

The steps: `lines` says what each piece of the body is, `titles` and `cards` find the cards, `fields` and `details`
read them, and `postings` keeps those that are jobs. `signs` says whether the mail is an alert at all, `leftovers`
whether it was read whole, and `numbered` prepares it for a model if not.
"""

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
from job_radar_crew.sources.alerts.signs import Signs
from job_radar_crew.sources.mail.mime import quoted_sender
from job_radar_crew.sources.mail.replies import opens_as_reply, reply_kind
from job_radar_crew.sources.mail.senders import is_own_mailing, read_sender
from job_radar_crew.sources.markup import Piece, html_pieces, text_pieces

# Whether the sender is known to send alerts: from its earlier ones or as a portal, or by the user's word.
Trust = Literal["unknown", "known", "confirmed"]


@dataclass
class MailReading:
    kind: MailKind
    postings: list[Posting] = field(default_factory=list)
    portal: str = ""
    unsure: NumberedMail | None = None  # it lists more jobs than were found, and a model may look for them
    # It may list more jobs too, but its text must go nowhere: until the user confirms its sender, or at all.
    withheld: Literal["sender", "wording"] | None = None
    proves_sender: bool = False  # a stranger's own alert that was read whole


class _Body(NamedTuple):
    """What was read from the mail's HTML, or from its text."""

    lines: list[MailLine]
    signs: Signs
    postings: list[Posting]
    cards: list[Card]


def read_alert(mail: Mail, trust: Trust = "unknown") -> MailReading:
    """Raises InputError for a mail that is past a limit."""
    body = _best_body(mail)
    signs, postings = body.signs, body.postings
    has_cards = bool(postings) and signs.is_alert_with(postings)
    if not (has_cards or signs.promises_jobs):
        return MailReading(reply_kind(mail))
    # An ad's own words ("we would love to meet you") must not turn an alert into a reply.
    # But a confirmation often suggests more jobs, and a rejection may link to the ad.
    if not (has_cards and signs.promises_jobs) and opens_as_reply(mail) and (kind := reply_kind(mail)) != "other":
        return MailReading(kind)
    # Public job services are portals too, and their caseworkers write from the same domain.
    if trust == "unknown" and signs.is_from_portal and is_own_mailing(mail):
        trust = "known"
    is_sure = has_cards and (trust == "confirmed" or signs.proves(postings)) and not signs.is_personal_despite(postings)
    return _as_alert(mail, body if is_sure else body._replace(postings=[], cards=[]), trust)


def _as_alert(mail: Mail, body: _Body, trust: Trust) -> MailReading:
    lines, signs, postings, cards = body
    portal, left = read_sender(mail.sender).portal, leftovers(lines, cards, mail.subject)
    is_whole = bool(postings) and not left
    is_list = (signs.can_unsubscribe or len(postings) > 1) and not signs.is_answer
    is_first = trust == "unknown" and is_whole
    proves_sender = is_first and is_list and is_own_mailing(mail) and not quoted_sender(mail.text, mail.html)
    if signs.is_personal or (trust == "unknown" and not proves_sender):
        postings = list(map(without_text, postings))  # whoever passes an alert on may have written into it
    if is_whole:
        return MailReading("alert", postings, portal, proves_sender=proves_sender)
    if not signs.is_personal and (trust == "confirmed" or (trust == "known" and signs.is_mailing)):
        return MailReading("alert", postings, portal, number_links(lines, portal, left.announced, postings))
    is_wording = signs.is_personal and trust != "unknown"
    return MailReading("alert" if postings else "other", postings, portal, None, "wording" if is_wording else "sender")


def _best_body(mail: Mail) -> _Body:
    """The HTML has more structure; the text serves where that fails."""
    if not mail.html:
        return _read_body(text_pieces(mail.text), mail)
    rich = _read_body(html_pieces(mail.html), mail)
    if rich.postings and all(found.company for found in rich.postings):
        return rich
    plain = _read_body(text_pieces(mail.text), mail)
    # Lines that were wrapped make false titles and companies, so the text part may add to good titles, not change them.
    titles, others = ({found.title for found in body.postings} for body in (rich, plain))
    if titles and len(others) <= len(titles) and others != titles and all(map(sounds_like_title, titles)):
        return rich
    return max(rich, plain, key=_yield_of)


def _read_body(pieces: list[Piece], mail: Mail) -> _Body:
    lines = read_lines(pieces)
    signs = Signs(mail, lines)
    return _Body(lines, signs, *find_postings(lines, mail, signs.speaks_of_jobs))


def _yield_of(body: _Body) -> tuple[int, bool]:
    return sum(2 + bool(found.company) for found in body.postings), bool(body.lines)
