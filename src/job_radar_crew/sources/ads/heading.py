"""The title and the company of a page that has no structured data."""

import re
from collections.abc import Iterable

from selectolax.lexbor import LexborHTMLParser

from job_radar_crew import links
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.ads.markup import first_text
from job_radar_crew.sources.ads.words import any_of, words
from job_radar_crew.tables import table
from job_radar_crew.text import clean

SEPARATOR = re.compile(r" [|–—·•»:-]+ |: ")


def page_title(tree: LexborHTMLParser) -> str:
    return first_text(tree, ["title", 'meta[property="og:title"]'])


def title_of(tree: LexborHTMLParser) -> str:
    """The heading that the page's title repeats; failing that, whichever of the two is about one job."""
    if marked := first_text(tree, table("ads")["selectors"]["title"]):
        return marked
    whole = page_title(tree)
    site = first_text(tree, ['meta[property="og:site_name"]'])

    def specific(texts: Iterable[str]) -> list[str]:
        return [text for text in texts if text not in ("", site) and not (is_general(text) or _is_a_name(text))]

    first, second = (
        specific(clean(node.text(separator=" ")[:300]) for node in tree.css(tag)[:20]) for tag in ("h1", "h2")
    )
    parts = specific(SEPARATOR.split(whole))
    shown = tree.body.text() if tree.body else ""
    candidates = [
        *(text for text in first[:1] if text in whole),
        *(text for text in first + second if parts and text in whole and text.startswith(parts[0])),
        *(text for text in first[:1] if parts and parts[0] in text),
        *(part for part in parts[:1] if part != whole and part in shown),
        *first,
        *specific([_named(whole, "title")]),
        *parts,
    ]
    return next(iter(candidates), "")


def _is_a_name(text: str) -> bool:
    return employer.is_placeholder(text) or (employer.has_legal_form(text) and not _named(text, "title"))


def company_of(tree: LexborHTMLParser, title: str, text: str, url: str) -> str:
    """A name from the page's title or site name, if something else on the page bears it out."""
    whole = page_title(tree)
    if marked := first_text(tree, table("ads")["selectors"]["company"]):
        return marked
    named = _named(whole, "company")
    if named and named not in title:
        return named
    site = _without_site_words(first_text(tree, ['meta[property="og:site_name"]']))
    parts = [_without_site_words(part) for part in SEPARATOR.split(whole.replace(title, "") if title else whole)]
    names = [name for name in (*reversed(parts), site, *_copyright_holder(tree)) if name]
    candidates = [name for name in names if not employer.is_placeholder(name) and not is_general(name)]
    on_portal = any(map(employer.is_placeholder, names)) or links.is_portal(url)
    for name in candidates:
        is_own_site = not on_portal and (employer.bears_name(url, name) or (name == site and name in text))
        if (employer.has_legal_form(name) and (name in parts or not on_portal)) or is_own_site or _speaks(name, text):
            return name
    lines = text.splitlines()
    at = lines.index(title) if title in lines else 0
    return employer.name_among(lines[at : at + 4]) or ("" if on_portal else employer.name_among(lines[:at]))


def is_general(heading: str) -> bool:
    return bool(words("listing").fullmatch(heading))


def _named(whole: str, part: str) -> str:
    found = (re.match(pattern, whole, re.IGNORECASE) for pattern in table("ads")["page_titles"])
    return next((match[part] for match in found if match and not is_general(match["title"])), "")


def _without_site_words(name: str) -> str:
    general = any_of("site_words")
    return re.sub(rf"^{general}(?: |$)| {general}$", "", name.strip(), flags=re.IGNORECASE).strip()


def _copyright_holder(tree: LexborHTMLParser) -> list[str]:
    footer = " ".join(node.text(separator=" ") for node in tree.css("footer")[:3])
    holder = rf"© ?(?:[\d–-]{{4,9}} )?({employer.NAME}? {any_of('legal_forms')})(?!\w)"
    return re.findall(holder, clean(footer[-2000:]))[:1]


def _speaks(name: str, text: str) -> bool:
    """Whether the ad talks of the name as of a company. A town in the title is never "about" or "at"."""
    name = re.escape(name)
    return bool(
        re.search(
            rf"\b(?i:about|at|join|über|chez|rejoindre|rejoignez) {name}\b|^{name} (?:is an?|ist eine?|est une?) ",
            text,
            re.MULTILINE,
        )
    )
