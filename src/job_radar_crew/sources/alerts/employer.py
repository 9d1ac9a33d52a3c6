"""An employer's own alert names the employer once, in its sender or subject, and not on each card."""

import re
from email.utils import parseaddr

from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.models import Mail
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.fields import Fields
from job_radar_crew.sources.alerts.kinds import is_work_mode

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


def with_sending_employer(found: list[Fields], mail: Mail, urls: list[str]) -> list[Fields]:
    """`urls` are those of the jobs. In such an alert, a card's only name is its place."""
    employer = _sending_employer(mail, urls)
    if not employer or any(_names_company(fields, mail) for fields in found):
        return found
    return [Fields(fields.title, employer, fields.company or fields.location) for fields in found]


def _names_company(fields: Fields, mail: Mail) -> bool:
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
