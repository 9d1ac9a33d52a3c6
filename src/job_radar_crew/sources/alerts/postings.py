"""Keeps the cards that are surely jobs, once each and with their employer."""

import re
from collections import Counter
from dataclasses import replace
from urllib.parse import urlsplit

from job_radar_crew.errors import InputError
from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.text import fold
from job_radar_crew.models import Mail, Posting
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.cards import Card, find_cards
from job_radar_crew.sources.alerts.details import with_details
from job_radar_crew.sources.alerts.fields import Fields, read_fields
from job_radar_crew.sources.alerts.kinds import HIRES, has_marker, has_role, is_place, is_work_mode
from job_radar_crew.sources.alerts.leftovers import announced_in
from job_radar_crew.sources.alerts.lines import MailLine
from job_radar_crew.sources.alerts.titles import Titles
from job_radar_crew.sources.links.addresses import is_redirector
from job_radar_crew.sources.mail.senders import read_sender

MAX_POSTINGS = 500
MAX_CARDS = 4 * MAX_POSTINGS  # repeats included
TOO_MANY = f"The mail lists more than {MAX_POSTINGS} jobs. Narrow the alert's search."
NUMBER = re.compile(r"/\d{3,}(?:-[\w-]*)?/?$")
SURE = 4  # points of evidence

IN_SUBJECT = re.compile(
    r"(?i:jobs?|openings?|roles?|positions?|vacancies|opportunit\w+|stellen\w*|offres?(?: d'emploi)?|postes?) "
    r"(?:posted )?(?:at|bei(?: der)?|chez) ([A-Z\d][^:!|,]{1,50}?)(?: (?:for|für|pour|in|match\w*) .*)?[.!]?$"
)
HIRING_TEAM = re.compile(
    r"\W*\b(?:careers?|karriere|carrières?|recruit(?:ing|ment)|recrutement|talent \w+|hiring|hr|workday)\b"
    r"(?: team| at| bei| chez)?\W*",
    re.I,
)
NO_EMPLOYER = re.compile(r"job|alert|reply|notification", re.I)
CAREER_SITE = re.compile(r"https?://[^/]*(?:\bcareers?\b|karriere\.\w+\.|carrieres?\.|\bjobs\.[\w-]+\.)")
OWN_SITE = re.compile(r"https?://(?:careers?|karriere|carrieres?)\.([\w-]{3,})\.")
IN_TEASER = re.compile(rf"(?:(?:Die|Der|Das) )?([A-ZÀ-Ý][\w&.'-]*(?: (?:&|[A-ZÀ-Ý][\w&.'-]*)){{0,4}}) {HIRES} ")


def find_postings(lines: list[MailLine], mail: Mail, by_shape: bool) -> tuple[list[Posting], list[Card]]:
    """Each job once, and the cards of all, repeats included.

    `by_shape` asks for no known word at all. That is safe only in a mail that says it lists jobs.
    """
    cards = find_cards(lines, Titles(lines, mail.subject, by_shape))
    if len(cards) > MAX_CARDS:
        raise InputError(TOO_MANY)
    all_fields = read_fields(cards)
    sure = _with_their_kin(
        _sure_cards(cards, all_fields, by_shape), cards, all_fields, announced_in(lines, mail.subject)
    )
    if len(sure) < len(cards):  # the false cards have had a vote on the order of the fields
        all_fields = read_fields(sure)
    all_fields = with_sending_employer(all_fields, mail, sure)
    found: dict[object, Posting] = {}
    plain = [
        posting(fields.title, fields.company, fields.location, card.link.safe_url, read_sender(mail.sender).portal)
        for card, fields in zip(sure, all_fields, strict=True)
    ]
    for card, new in zip(sure, with_details(plain, sure, lines), strict=True):
        # A click counter gives the same job a new address each time.
        key = new.portal_id or (new.url if card.link.purpose == "job" else (new.title, new.company, new.location))
        if new.title and (key not in found or (new.company and not found[key].company)):
            found[key] = new
    if len(found) > MAX_POSTINGS:
        raise InputError(TOO_MANY)
    return list(found.values()), sure


def posting(title: str, company: str, location: str, url: str, portal: str) -> Posting:
    return Posting(
        title=title, company=company, location=location, url=url, source=portal, portal_id=links.portal_id(url)
    )


def _sure_cards(cards: list[Card], all_fields: list[Fields], by_shape: bool) -> list[Card]:
    """The cards with enough evidence, and those that are set like them."""
    pairs = list(zip(cards, all_fields, strict=True))
    complete = Counter(card.title.look for card, fields in pairs if _is_complete(card, fields))
    scored = [
        (card, fields, _evidence(card, fields) + 2 * (by_shape and _has_shape(card, fields, complete[card.title.look])))
        for card, fields in pairs
    ]
    sure = Counter(card.title.look for card, _, points in scored if points >= SURE)
    placed = {card.title.look for card, fields, points in scored if points >= SURE and fields.location}
    # Two cards that just fall short support each other.
    fair = Counter(card.title.look for card, fields, points in scored if points == SURE - 1 and fields.company)
    names_companies = 2 * sum(bool(fields.company) for fields in all_fields) > len(cards)
    kept = []
    for card, fields, points in scored:
        look = card.title.look
        # An article or a course beside the jobs is set differently, and has no place.
        if placed - {look} and sure[look] < 2 and not (_has_more_than_names(card, fields) or has_marker(fields.title)):
            continue
        support = sure[look] + fair[look] // 2
        if support > (card.link.kind == "bare"):  # in plain text all lines look alike, so one model is too few
            support += 1
        is_more_than_a_title = (card.link.purpose == "job" and (has_role(fields.title) or not names_companies)) or (
            (fields.company or fields.location) and not _is_menu(card)
        )
        if points + (support if is_more_than_a_title else 0) >= SURE:
            kept.append(card)
    return kept


def _with_their_kin(sure: list[Card], cards: list[Card], all_fields: list[Fields], announced: int) -> list[Card]:
    """A short list beside the full cards counts if its links are built like theirs, or if it makes up their number."""
    taken = {card.at for card in sure}
    named = [card for card, fields in zip(cards, all_fields, strict=True) if fields.company and not card.in_footer]
    rest = [card for card in named if card.at not in taken and not _is_menu(card)]
    if not sure or len(sure) + len(rest) != announced:
        builds = {_build_of(card.link.url) for card in sure} - {""}
        rest = [card for card in rest if _build_of(card.link.url) in builds]
    return sorted(sure + rest, key=lambda card: card.at)


def _build_of(url: str) -> str:
    """The address without its number. Empty for a click counter, whose links all look alike."""
    link = urlsplit(url)
    return "" if is_redirector(link) or not NUMBER.search(link.path) else link.netloc + NUMBER.sub("/", link.path)


def _has_shape(card: Card, fields: Fields, alike: int) -> bool:
    is_backed = alike > 1 or is_place(fields.location) or _has_terms(card) or card.link.purpose == "job"
    return is_backed and _is_complete(card, fields)


def _is_complete(card: Card, fields: Fields) -> bool:
    return bool(fields.company) and _has_more_than_names(card, fields) and not (_is_menu(card) or card.in_footer)


def _has_more_than_names(card: Card, fields: Fields) -> bool:
    return bool(fields.location) or card.link.purpose == "job" or _can_apply(card)


def _is_menu(card: Card) -> bool:
    """One link among equals, each to somewhere else."""
    title = card.title
    return any(
        line.url not in ("", title.url)
        and (line.setting, line.gap) == (title.setting, title.gap)
        and line.kind == "name"
        for line in card.after[:1]
    )


def _can_apply(card: Card) -> bool:
    return any(line.kind in ("apply", "instant") for line in card.after)


def _has_terms(card: Card) -> bool:
    return _can_apply(card) or any(line.kind == "fact" for line in card.after)


def _evidence(card: Card, fields: Fields) -> int:
    """Points for being a job. No single sign is enough."""
    return (
        2 * (card.link.purpose in ("job", "apply"))
        + 2 * (has_role(fields.title) or card.title.label == "title")
        + 2 * has_marker(fields.title)
        + bool(fields.company)
        + has_legal_form(fields.company)
        + (bool(fields.company and fields.location) or is_place(fields.location))
        + _has_terms(card)
    )


def with_sending_employer(found: list[Fields], mail: Mail, cards: list[Card]) -> list[Fields]:
    """An employer's own alert names it once, in its sender or subject. There a card's only name is its place."""
    urls = [card.link.url for card in cards]
    employer = _sending_employer(mail, urls) or _owner_of_site(mail, urls)
    if not employer or any(_names_company(fields, mail, url) for fields, url in zip(found, urls, strict=True)):
        return [
            replace(fields, company=fields.company or _in_teaser(card))
            for fields, card in zip(found, cards, strict=True)
        ]
    return [Fields(fields.title, employer, fields.company or fields.location) for fields in found]


def _in_teaser(card: Card) -> str:
    """As in "Fernholt is looking for a planner to ..."."""
    found = (IN_TEASER.match(line.text) for line in card.after if line.kind == "prose")
    return next((name[1] for name in found if name and not pattern("cards.nobody").match(fold(name[1]))), "")


def _owner_of_site(mail: Mail, urls: list[str]) -> str:
    """The name in careers.NAME.example, as the subject or the sender spells it."""
    names = {found[1] if (found := OWN_SITE.match(url)) and not links.portal_name(url) else "" for url in urls}
    if len(names) != 1 or "" in names:
        return ""
    spelled = re.search(rf"\b(?=[A-Z])(?i:{re.escape(names.pop())})(?![a-z])", f"{mail.subject} {mail.sender}")
    return spelled[0] if spelled else ""


def _names_company(fields: Fields, mail: Mail, url: str) -> bool:
    board = "/".join(url.lower().split("/")[2:4])
    if len(name := "".join(fold(fields.company).split())) > 3 and name in board and links.is_employer_board(url):
        return True
    has_town = bool(fields.location) and not is_work_mode(fields.location)
    return bool(fields.company) and (
        has_town or has_legal_form(fields.company) or fields.company in f"{mail.subject} {mail.sender}"
    )


def _sending_employer(mail: Mail, urls: list[str]) -> str:
    sender = read_sender(mail.sender)
    if found := IN_SUBJECT.search(mail.subject):
        return found[1]
    if sender.is_at_portal or any(map(links.is_portal, urls)) or NO_EMPLOYER.search(sender.name):
        return ""
    employer, is_team = HIRING_TEAM.subn(" ", sender.name)
    is_own = is_team or any(links.is_employer_board(url) or CAREER_SITE.match(url) for url in urls)
    is_system = any((system := links.portal_name(url)) and system in employer.lower() for url in urls)
    return employer.strip() if is_own and not is_system else ""
