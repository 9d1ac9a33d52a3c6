"""Decides what kind of mail this is and, for an alert, which of its cards are surely jobs."""

import re
from dataclasses import dataclass, field
from email.utils import parseaddr

from job_radar_crew import links
from job_radar_crew.errors import InputError
from job_radar_crew.models import Mail, MailKind, Posting
from job_radar_crew.patterns import pattern, phrase
from job_radar_crew.sources.alerts.cards import Card, find_cards
from job_radar_crew.sources.alerts.fields import Fields, read_fields
from job_radar_crew.sources.alerts.lines import Line, link_of, read_lines
from job_radar_crew.sources.alerts.numbered import NumberedMail, number_links, posting
from job_radar_crew.sources.alerts.words import has_legal_form, has_marker, has_role, is_place
from job_radar_crew.sources.markup import html_pieces, text_pieces
from job_radar_crew.sources.replies import reply_kind
from job_radar_crew.text import fold

MAX_POSTINGS = 500
HEADING_LINES = 8
ARTICLE = 1500  # characters of running text that make a mail with a few jobs in it a newsletter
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
    signs = _Signs.of(mail, lines)
    if postings and signs.is_automated and signs.subject_announces and not signs.is_about_application:
        return Reading("alert", postings, portal)
    # A confirmation often suggests more jobs, and a rejection may link to the ad.
    if (kind := reply_kind(mail)) != "other":
        return Reading(kind)
    if postings and signs.allow(postings, mail.subject):
        return Reading("alert", postings, portal)
    if signs.promise_jobs():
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
    cards = find_cards(lines, mail.subject)
    pairs = list(zip(cards, read_fields(cards), strict=True))
    sure = [card for card, fields in pairs if _evidence(card, fields) >= 4]
    settings = {card.title.setting for card in sure}
    cards = [
        card
        for card, fields in pairs
        if _evidence(card, fields) + 2 * (card.title.setting in settings) >= 4
        or (len(sure) > 1 and card.title.setting in settings and fields.company)
    ]
    # Again without the false cards, whose votes would count too.
    all_fields = read_fields(cards) if len(cards) < len(pairs) else [fields for _, fields in pairs]
    employer = "" if any(fields.company for fields in all_fields) else _employer_of(mail)
    found: dict[object, Posting] = {}
    for card, fields in zip(cards, all_fields, strict=True):
        new = posting(fields.title, fields.company or employer, fields.location, link_of(card.link), portal)
        # A click counter gives the same job a new address each time.
        key = new.portal_id or (new.url if card.link.purpose == "job" else (new.title, new.company, new.location))
        if key not in found or (new.company and not found[key].company):
            found[key] = new
    if len(found) > MAX_POSTINGS:
        raise InputError(f"The mail lists more than {MAX_POSTINGS} jobs. Narrow the alert's search.")
    return list(found.values())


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


@dataclass
class _Signs:
    """What a mail says about itself, apart from its cards."""

    subject_announces: bool
    announces: bool
    is_automated: bool
    is_editorial: bool
    is_about_work: bool
    is_about_application: bool
    lists_nothing: bool
    has_articles: bool

    @classmethod
    def of(cls, mail: Mail, lines: list[Line]) -> "_Signs":
        name, address = parseaddr(fold(mail.sender))
        subject = fold(mail.subject)
        texts = [line.text for line in lines if line.text]
        heading = fold("\n".join(text[:200] for text in texts[:HEADING_LINES]))
        footer = fold("\n".join(texts[-30:]))
        has_footer = _says("footer", footer) or any(line.purpose == "effect" for line in lines)
        is_private = pattern("alerts", "private_host").fullmatch(address.rpartition("@")[2])
        is_editorial = _says("editorial", f"{subject}\n{name}") and not has_role(mail.subject)
        return cls(
            subject_announces=_says("announces", subject) and not is_editorial,
            announces=_says("announces", f"{subject}\n{name}\n{heading}"),
            is_automated=has_footer
            or (not is_private and bool(pattern("alerts", "robot").search(f"{name} {address}"))),
            is_editorial=is_editorial,
            is_about_work=_says("about_work", f"{subject}\n{name} {address}\n{heading}"),
            is_about_application=bool(re.search(r"application|applying|bewerbung|candidatur|interview", subject)),
            lists_nothing=_says("lists_nothing", subject) or _says("no_results", f"{subject}\n{heading}"),
            has_articles=sum(len(line.text) for line in lines if line.kind == "prose" and len(line.text) > 200)
            > ARTICLE,
        )

    def allow(self, postings: list[Posting], subject: str) -> bool:
        """A friend's tip and a newsletter's job corner have cards too."""
        if not self.is_automated:
            return self.announces and len(postings) >= 3
        if self.is_editorial:
            return False
        return self.announces or not self.has_articles or len(postings) >= 5 or postings[0].title in subject

    def promise_jobs(self) -> bool:
        """Strict, because such a mail is stored and shown to a model."""
        return (
            self.is_automated
            and self.subject_announces
            and self.is_about_work
            and not (self.lists_nothing or self.has_articles or self.is_about_application)
        )


def _says(key: str, text: str) -> bool:
    return bool(phrase("alerts", key).search(text))
