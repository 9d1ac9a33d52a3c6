"""Tells the employer from the agency and the portal. An employer that the ad does not name stays unknown."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from job_radar_crew.language.employers import employer_key, read_employer, same_employer, sounds_like_agency
from job_radar_crew.language.legal_forms import legal_form_pattern
from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.sources import links

UNNAMED_AGENCY = "an unnamed agency"
NAME_WORD = r"[A-ZÄÖÜÉÈ0-9][\w&.'’+-]*"
NAME = rf"{NAME_WORD}(?: (?:{NAME_WORD}|&|\+|de|du|des|of)){{0,5}}"
LEDGER_CODE = re.compile(r"(?:[A-Z]{1,4}\d{1,5}|\d{3,6})\b")
WORKDAY_TENANT = re.compile(
    r"https?://(?:([\w-]+)\.\w+\.myworkdayjobs\.com|[\w.-]+\.myworkdaysite\.com/(?:[\w-]+/)?recruiting/([\w-]+))/"
)
CAREERS_HOST = re.compile(r"^(?:jobs?|careers?|karriere|stellen|emplois?)\.(?=.+\.)")
MAX_SENTENCES = 400


def employer_and_agency(publisher: str, text: str, is_agency: bool = False) -> tuple[str | None, str | None]:
    """`publisher` is whoever the page or feed gives as the company; `is_agency` is what a feed says about it."""
    if is_placeholder(publisher):
        publisher = ""
    sentences = re.split(r"\n[-*# ]*|(?<=[a-zäöüé]{3}[.!?]) ", text, maxsplit=MAX_SENTENCES)[:MAX_SENTENCES]
    mentions = [found for sentence in sentences if (found := word_start("ads.client").search(sentence[:1000]))]
    client = next(filter(None, (_client_name(found.string[found.end() :]) for found in mentions)), None)
    if client and publisher and same_employer(client, publisher):
        return client, None
    if mentions or is_agency or is_known_agency(publisher):
        return client, publisher or UNNAMED_AGENCY
    return publisher or None, None


def is_placeholder(name: str) -> bool:
    """A portal, a hiring system or "Confidential"."""
    portal = rf"{any_of('ads.not_employers')}(?:\.[a-z]{{2,3}})?(?: jobs)?"
    return not employer_key(name) or bool(re.fullmatch(portal, name, re.IGNORECASE))


def is_known_agency(name: str) -> bool:
    return sounds_like_agency(name) or bool(word_start("ads.agency_names").search(name))


def is_spoken_of(name: str, text: str) -> bool:
    """Whether the ad talks of the name as of a company. A town in the title is never "about" or "at"."""
    before, after, name = any_of("ads.before_company"), any_of("ads.after_company"), re.escape(name)
    return bool(re.search(rf"(?m)\b(?i:{before}) {name}\b|(?:^|[.!?] )(?:Die |Das |The )?{name} {after}\b", text))


def _client_name(rest: str) -> str | None:
    """The name that directly follows "our client". German capitalises every noun, so there it takes more to tell."""
    lead = r"[,:–( -]*(?:(?:ist|is|est) )?"
    article = r"(?:(?i:die|der|das|den|dem|the|la|le) )?"
    kind = r"(?:Firma|company|société|groupe|l['’]entreprise) "
    definite = r"(?!Eine?[nmr]? |An? |Une? )"
    follower = r"(?:is|est|ist|we|to|for|on|in|based|nous|suchen|sucht|recherche)\b"
    patterns = (
        rf"{lead}{article}(?:{kind})?{definite}((?:von |van |de )?{NAME}? {legal_form_pattern()})(?!\w)",
        rf"{lead}{article}{kind}({NAME})",
        rf"{lead}{article}(?=(?:\S+ )?(?i:{any_of('ads.institutions')})\b)(?=\S+[^,] )({NAME})(?=,| suchen)",
        rf",? {definite}({NAME})(?=,| {follower})",
    )
    found = next(filter(None, (re.match(pattern, rest) for pattern in patterns)), None)
    return found[1] if found else None


def without_ledger_name(name: str, text: str, url: str) -> str:
    """Workday names the legal entity, such as "IL00 Mellanox, Ltd.". Its address and the ad name the employer."""
    if not (found := WORKDAY_TENANT.match(url)):
        return name
    tenant, code = found[1] or found[2], LEDGER_CODE.match(name)
    spelled = spelled_in(text, tenant) if code or employer_key(tenant) not in employer_key(name) else ""
    return spelled or (name[code.end() :].strip(" -") if code else name)


def spelled_in(text: str, slug: str) -> str:
    """How the text writes the name that an address shortens: "Seeland Robotik" for `seelandrobotik`."""
    letters = "[ &.-]{0,3}".join(re.findall(r"[^\W_]", slug[:60]))
    found = letters and re.search(rf"\b(?=(?-i:[A-Z0-9])){letters}\b", text, re.IGNORECASE)
    return found[0] if found else ""


def own_site(company: str, stated: Iterable[str], seen: Iterable[str]) -> str | None:
    """A site that the page states as the employer's, else one that it mentions and that bears the employer's name."""
    for url in [*stated, *(url for url in seen if bears_name(url, company))]:
        if links.host_of(url) and not _is_someone_elses(url):
            return f"{urlsplit(url).scheme}://{CAREERS_HOST.sub('', links.host_of(url))}/"
    return None


def _is_someone_elses(url: str) -> bool:
    host = links.host_of(url)
    is_known = word_start("ads.foreign_sites").search(host) or any(map(is_placeholder, host.split(".")[-2:-1]))
    return bool(is_known or links.is_portal(url) or links.is_employer_board(url))


def bears_name(url: str, company: str) -> bool:
    """Whether the site's own name, not a subdomain that anybody's platform hands out, is that of the company."""
    labels = [it for it in links.host_of(url).split(".")[:-1] if it not in ("co", "com", "org", "ac", "example")]
    name = read_employer(company)
    return bool(labels and name.key) and employer_key(labels[-1]) in (name.key, *name.short_forms)
