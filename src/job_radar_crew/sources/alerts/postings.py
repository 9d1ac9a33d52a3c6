"""Keeps the cards that are surely jobs, once each."""

import re
from collections import Counter
from email.utils import parseaddr

from job_radar_crew import links
from job_radar_crew.errors import InputError
from job_radar_crew.models import Mail, Posting
from job_radar_crew.sources.alerts.cards import Card, find_cards
from job_radar_crew.sources.alerts.fields import Fields, read_fields
from job_radar_crew.sources.alerts.lines import Line
from job_radar_crew.sources.alerts.titles import Titles
from job_radar_crew.sources.alerts.words import has_legal_form, has_marker, has_role, is_place

MAX_POSTINGS = 500
MAX_CARDS = 4 * MAX_POSTINGS  # repeats included
TOO_MANY = f"The mail lists more than {MAX_POSTINGS} jobs. Narrow the alert's search."
SURE = 4  # points of evidence
EMPLOYER_IN_SUBJECT = re.compile(
    r"(?i:jobs?|openings?|roles?|positions?|vacancies|stellen\w*|offres?(?: d'emploi)?|postes?) (?:posted )?"
    r"(?:at|bei(?: der)?|chez) ([A-Z\d][^:!|,]{1,50}?)(?: (?:for|für|pour|in|match\w*) .*)?[.!]?$"
)
EMPLOYER_AS_SENDER = re.compile(r"(.{2,50}?)\W+(?i:careers?|karriere|carrières?|recruiting|recrutement|talent \w+)")


def find_postings(lines: list[Line], mail: Mail, portal: str, by_shape: bool = False) -> list[Posting]:
    """`by_shape` asks for no known word at all. That is safe only in a mail that says it lists jobs."""
    cards = find_cards(lines, Titles(lines, mail.subject, by_shape))
    if len(cards) > MAX_CARDS:
        raise InputError(TOO_MANY)
    all_fields = read_fields(cards)
    sure = _complete_cards(cards, all_fields) if by_shape else _sure_cards(cards, all_fields)
    if len(sure) < len(cards):  # the false cards have had a vote on the order of the fields
        all_fields = read_fields(sure)
    employer = "" if any(fields.company for fields in all_fields) else _employer_of(mail)
    found: dict[object, Posting] = {}
    for card, fields in zip(sure, all_fields, strict=True):
        new = posting(fields.title, fields.company or employer, fields.location, card.link.safe_url, portal)
        # A click counter gives the same job a new address each time.
        key = new.portal_id or (new.url if card.link.purpose == "job" else (new.title, new.company, new.location))
        if new.title and (key not in found or (new.company and not found[key].company)):
            found[key] = new
    if len(found) > MAX_POSTINGS:
        raise InputError(TOO_MANY)
    return list(found.values())


def posting(title: str, company: str, location: str, url: str, portal: str) -> Posting:
    return Posting(
        title=title, company=company, location=location, url=url, source=portal, portal_id=links.portal_id(url)
    )


def _sure_cards(cards: list[Card], all_fields: list[Fields]) -> list[Card]:
    """The cards with enough evidence, and those that are set like them."""
    scored = [(card, fields, _evidence(card, fields)) for card, fields in zip(cards, all_fields, strict=True)]
    sure = Counter(card.title.look for card, _, points in scored if points >= SURE)
    # Two cards that just fall short support each other.
    fair = Counter(card.title.look for card, fields, points in scored if points == SURE - 1 and fields.company)
    kept = []
    for card, fields, points in scored:
        support = sure[card.title.look] + fair[card.title.look] // 2
        if support > (card.link.kind == "bare"):  # in plain text all lines look alike, so one model is too few
            support += 1
        is_more_than_a_title = card.link.purpose == "job" or (
            (fields.company or fields.location) and not _is_menu(card)
        )
        if points + (support if is_more_than_a_title else 0) >= SURE:
            kept.append(card)
    return kept


def _is_menu(card: Card) -> bool:
    """One link among equals, each to somewhere else."""
    title = card.title
    return any(
        line.url not in ("", title.url)
        and (line.setting, line.gap) == (title.setting, title.gap)
        and line.kind == "name"
        for line in card.after[:1]
    )


def _complete_cards(cards: list[Card], all_fields: list[Fields]) -> list[Card]:
    complete = [card for card, fields in zip(cards, all_fields, strict=True) if fields.company and fields.location]
    looks = Counter(card.title.look for card in complete)
    return [card for card in complete if looks[card.title.look] > 1]


def _evidence(card: Card, fields: Fields) -> int:
    """Points for being a job. No single sign is enough."""
    return (
        2 * (card.link.purpose in ("job", "apply"))
        + 2 * (has_role(fields.title) or card.title.label == "title")
        + 2 * has_marker(fields.title)
        + bool(fields.company)
        + has_legal_form(fields.company)
        + (bool(fields.company and fields.location) or is_place(fields.location))
        + any(line.kind in ("fact", "apply", "instant") for line in card.after)
    )


def _employer_of(mail: Mail) -> str:
    """An employer's own alert names the employer once, not on each card."""
    name, address = parseaddr(mail.sender)
    in_name = None if links.is_portal(f"https://{address.rpartition('@')[2]}") else EMPLOYER_AS_SENDER.fullmatch(name)
    found = EMPLOYER_IN_SUBJECT.search(mail.subject) or in_name
    return found[1] if found else ""
