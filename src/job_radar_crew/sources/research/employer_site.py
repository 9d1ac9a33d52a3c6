"""Gathers lines about an employer, word for word, for the researcher to choose from."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import urldefrag, urljoin

from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.language.employers import employer_key, same_employer
from job_radar_crew.language.lists import word_start
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, SourcedLine
from job_radar_crew.settings import Settings
from job_radar_crew.sources import links
from job_radar_crew.sources.ads import content
from job_radar_crew.sources.ads.employer import is_known_agency, is_placeholder, own_site
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.sources.markup.tree import first_text, parse_page
from job_radar_crew.sources.research.web_search import Hit, search

log = logging.getLogger(__name__)

# Characters. What the site leaves unused goes to the search.
TOTAL = 2500
SITE = 1700
HOME = 500
SHORTEST_LINE, LONGEST_LINE = 40, 350


def gather(company: str, ad: Ad, settings: Settings, fetcher: Fetcher | None) -> list[SourcedLine]:
    """At most one search and two pages. Whatever fails only makes the list shorter."""
    if fetcher is None or not _is_employer(company, ad):
        return []
    hits = _search(company, ad, settings, fetcher)
    site = ad.employer_site or own_site(company, [], (hit.url for hit in hits))
    own = _site_lines(site, fetcher) if site else []
    found = (SourcedLine(text=line, url=hit.url) for hit in hits for line in _sentences([hit.snippet]))
    return _within(TOTAL, [*own, *found])


def _is_employer(company: str, ad: Ad) -> bool:
    if is_placeholder(company) or is_known_agency(company):
        return False
    return not ad.agency or bool(ad.company and same_employer(company, ad.company))


def _search(company: str, ad: Ad, settings: Settings, fetcher: Fetcher) -> list[Hit]:
    """The hits that name the employer. Other firms' job ads and namesakes' pages must not become its facts."""
    name = " ".join(re.findall(r"[\w&.'’+]+(?:-\w+)*", company))[:100]  # nothing that is a search operator
    place = " ".join(re.findall(r"\w+", (ad.location or "").partition(",")[0]))[:40]
    try:
        hits = search(f'"{name}" {place}'.strip(), settings, fetcher)
    except SourceError as error:
        log.warning("No web search for %s: %s", company, error)
        return []
    key = employer_key(company)
    named = re.compile(rf"\b{' ?(?:und |and |et )?'.join(map(re.escape, key))}\b")
    sites = (hit for hit in hits if links.host_of(hit.url) and not links.is_portal(hit.url))
    return [hit for hit in sites if named.search(phrase(f"{hit.title} {hit.snippet}"))]


def _site_lines(site: str, fetcher: Fetcher) -> list[SourcedLine]:
    home: list[SourcedLine] = []
    about: list[SourcedLine] = []
    try:
        url, tree = _open(site, fetcher)
        link = _about_link(url, tree)  # before `_lines` takes the menu out of the tree
        home = _lines(url, tree)
        about = _lines(*_open(link, fetcher)) if link else []
    except (SourceError, InputError) as error:
        log.info("The employer's site was not read to the end: %s", error)
    return _within(SITE, [*_within(HOME, home), *about, *home])


def _open(url: str, fetcher: Fetcher) -> tuple[str, LexborHTMLParser]:
    reply = fetcher.fetch(url, refusal=lambda address: links.refusal(address, [])).checked()
    return reply.url, parse_page(reply.content, reply.charset)


def _about_link(url: str, tree: LexborHTMLParser) -> str | None:
    for node in tree.css("a[href]")[:500]:
        href = node.attrs.get("href") or ""
        names = (node.text().strip(), href.rstrip("/").rpartition("/")[2])
        if any(map(word_start("ads.about_links").match, names)):
            try:
                target = urldefrag(urljoin(url, href)).url
            except ValueError:
                continue
            if links.host_of(target) == links.host_of(url) and target != url:
                return target
    return None


def _lines(url: str, tree: LexborHTMLParser) -> list[SourcedLine]:
    summary = first_text(tree, ["meta[name=description]"])
    shown = (line.text.removeprefix("- ") for line in content.main_lines(content.visible_lines(tree)))
    return [SourcedLine(text=line, url=url) for line in _sentences([summary, *shown])]


def _sentences(paragraphs: list[str]) -> list[str]:
    return [
        sentence
        for paragraph in paragraphs[:200]
        for sentence in split_sentences(paragraph)
        if SHORTEST_LINE <= len(sentence) <= LONGEST_LINE and not word_start("ads.page_talk").search(sentence)
    ]


def _within(budget: int, lines: Iterable[SourcedLine]) -> list[SourcedLine]:
    kept: dict[str, SourcedLine] = {}
    for line in lines:
        if line.text not in kept and len(line.text) <= budget:
            kept[line.text] = line
            budget -= len(line.text)
    return list(kept.values())
