"""Decides what kind of mail this is and, for an alert, which of its cards are surely jobs."""

import re
from collections import Counter
from dataclasses import dataclass, field
from email.utils import parseaddr

from job_radar_crew import links
from job_radar_crew.errors import InputError
from job_radar_crew.models import Mail, MailKind, Posting
from job_radar_crew.sources.alerts.cards import Card, find_cards
from job_radar_crew.sources.alerts.fields import Fields, read_fields
from job_radar_crew.sources.alerts.lines import Line, read_lines
from job_radar_crew.sources.alerts.numbered import NumberedMail, number_links, posting
from job_radar_crew.sources.alerts.signs import signs_of
from job_radar_crew.sources.alerts.words import has_legal_form, has_marker, has_role, is_place
from job_radar_crew.sources.markup import html_pieces, text_pieces
from job_radar_crew.sources.replies import opens_as_reply, reply_kind

MAX_POSTINGS = 500
SURE = 4  # points of evidence
EMPLOYER_IN_SUBJECT = re.compile(
    r"(?i:jobs?|openings?|roles?|positions?|vacancies|stellen\w*|offres?(?: d'emploi)?|postes?) (?:posted )?"
    r"(?:at|bei(?: der)?|chez) ([A-Z\d][^:!|,]{1,50}?)(?: (?:for|für|pour|in|match\w*) .*)?[.!]?$"
)
EMPLOYER_AS_SENDER = re.compile(r"(.{2,50}?)\W+(?i:careers?|karriere|carrières?|recruiting|recrutement|talent \w+)")


@dataclass
class Reading:
    kind: MailKind
    postings: list[Posting] = field(default_factory=list)
    portal: str = ""
    unsure: NumberedMail | None = None  # evidently an alert, but no job was found for sure


def read_alert(mail: Mail) -> Reading:
    """Raises InputError for a mail that is past a limit."""
    portal = _portal_of(mail)
    lines, postings = _read_body(mail, portal)
    signs = signs_of(mail, lines)
    # An ad's own words ("we would love to meet you") must not turn an alert into a reply.
    # But a confirmation often suggests more jobs, and a rejection may link to the ad.
    is_alert = bool(postings) and signs.is_alert_with(postings)
    if is_alert and (signs.promises_jobs or not opens_as_reply(mail)):
        return Reading("alert", postings, portal)
    kind = reply_kind(mail)
    if kind != "other" and (opens_as_reply(mail) or not signs.promises_jobs):
        return Reading(kind)
    if is_alert:
        return Reading("alert", postings, portal)
    if signs.promises_jobs:
        return Reading("alert", [], portal, number_links(lines, portal))
    return Reading("other")


def _read_body(mail: Mail, portal: str) -> tuple[list[Line], list[Posting]]:
    """The HTML has more structure; the text serves where that fails."""
    lines = read_lines(html_pieces(mail.html)) if mail.html else []
    postings = _postings(lines, mail, portal)
    if not postings or not all(found.company for found in postings):
        plain_lines = read_lines(text_pieces(mail.text))
        plain = _postings(plain_lines, mail, portal)
        if not lines or _yield_of(plain) > _yield_of(postings):
            return plain_lines, plain
    return lines, postings


def _yield_of(postings: list[Posting]) -> int:
    return sum(2 + bool(found.company) for found in postings)


def _postings(lines: list[Line], mail: Mail, portal: str) -> list[Posting]:
    cards, all_fields = _sure_cards(find_cards(lines, mail.subject))
    employer = "" if any(fields.company for fields in all_fields) else _employer_of(mail)
    found: dict[object, Posting] = {}
    for card, fields in zip(cards, all_fields, strict=True):
        new = posting(fields.title, fields.company or employer, fields.location, card.link.safe_url, portal)
        # A click counter gives the same job a new address each time.
        key = new.portal_id or (new.url if card.link.purpose == "job" else (new.title, new.company, new.location))
        if key not in found or (new.company and not found[key].company):
            found[key] = new
    if len(found) > MAX_POSTINGS:
        raise InputError(f"The mail lists more than {MAX_POSTINGS} jobs. Narrow the alert's search.")
    return list(found.values())


def _sure_cards(cards: list[Card]) -> tuple[list[Card], list[Fields]]:
    """The cards with enough evidence, and those that are set like them."""
    all_fields = read_fields(cards)
    points = [_evidence(card, fields) for card, fields in zip(cards, all_fields, strict=True)]
    sure = Counter(card.title.look for card, score in zip(cards, points, strict=True) if score >= SURE)
    # Several cards that each fall just short, all with an occupation and a company, are a list of jobs too.
    fair = Counter(
        card.title.look
        for card, score, fields in zip(cards, points, all_fields, strict=True)
        if score == SURE - 1 and fields.company
    )
    kept = []
    for card, fields, score in zip(cards, all_fields, points, strict=True):
        support = sure[card.title.look] + fair[card.title.look] // 2
        has_more_than_title = fields.company or fields.location or card.link.purpose == "job"
        if score >= SURE or (has_more_than_title and score + support + (support > (card.link.kind == "bare")) >= SURE):
            kept.append(card)
    # Read again without the false cards, whose votes would count too.
    return kept, all_fields if len(kept) == len(cards) else read_fields(kept)


def _evidence(card: Card, fields: Fields) -> int:
    """Points for being a job. No single sign is enough."""
    return (
        2 * (card.link.purpose in ("job", "apply"))
        + 2 * (has_role(fields.title) or card.title.label == "title")
        + 2 * has_marker(fields.title)
        + bool(fields.company)
        + has_legal_form(fields.company)
        + (is_place(fields.location) if card.link.purpose != "job" and not fields.company else bool(fields.location))
        + any(line.kind in ("fact", "apply", "instant") for line in card.after)
    )


def _portal_of(mail: Mail) -> str:
    host = parseaddr(mail.sender)[1].rpartition("@")[2].lower()
    return links.portal_name(f"https://{host}") or re.sub(
        r"^(?:e?mail|alerts?|news|notif\w*|noreply)\.(?=.*\.)", "", host
    )


def _employer_of(mail: Mail) -> str:
    """An employer's own alert names the employer once, not on each card."""
    found = EMPLOYER_IN_SUBJECT.search(mail.subject) or EMPLOYER_AS_SENDER.fullmatch(parseaddr(mail.sender)[0])
    return found[1] if found and not links.is_portal(f"https://{mail.sender.rpartition('@')[2].strip('> ')}") else ""
