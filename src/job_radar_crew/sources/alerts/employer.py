"""An employer's own alert names the employer once, in its sender or subject, and not on each card."""

import re
from dataclasses import replace
from email.utils import parseaddr

from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.text import fold
from job_radar_crew.models import Mail
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.cards import Card
from job_radar_crew.sources.alerts.fields import Fields
from job_radar_crew.sources.alerts.kinds import HIRES, is_work_mode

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


def with_sending_employer(found: list[Fields], mail: Mail, cards: list[Card]) -> list[Fields]:
    """In such an alert, a card's only name is its place."""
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
    name, address = parseaddr(mail.sender)
    site = f"https://{address.rpartition('@')[2]}"
    if found := IN_SUBJECT.search(mail.subject):
        return found[1]
    if any(map(links.is_portal, [site, *urls])) or NO_EMPLOYER.search(name):
        return ""
    is_own = HIRING_TEAM.search(name) or any(links.is_employer_board(url) or CAREER_SITE.match(url) for url in urls)
    employer = HIRING_TEAM.sub(" ", name).strip()
    is_system = any((system := links.portal_name(url)) and system in employer.lower() for url in urls)
    return employer if is_own and not is_system else ""
