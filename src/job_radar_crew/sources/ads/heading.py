"""The title and the company of a page that has no structured data."""

import re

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
    """The heading that the page's title repeats, else the first that is not general, else the title's first part."""
    if marked := first_text(tree, table("ads")["selectors"]["title"]):
        return marked
    whole = page_title(tree)
    site = first_text(tree, ['meta[property="og:site_name"]'])
    headings = [(node.tag, clean(node.text(separator=" ")[:300])) for node in tree.css("h1, h2")[:30]]
    specific = [(tag, text) for tag, text in headings if text and text != site and not is_general(text)]
    repeated = [text for _, text in specific if text in whole and not employer.has_legal_form(text)]
    parts = [part for part in SEPARATOR.split(whole) if part and part != site and not is_general(part)]
    leading = [text for text in repeated if parts and text.startswith(parts[0])]
    unrepeated = [text for tag, text in specific if tag == "h1" and not employer.has_legal_form(text)]
    first_heading = unrepeated[:1] if unrepeated and unrepeated[0] in repeated else []
    shown = [part for part in parts[:1] if len(parts) > 1 and tree.body and part in tree.body.text()]
    return next(filter(None, [*first_heading, *leading, *shown, *unrepeated, _named(whole, "title"), *parts]), "")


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
    return ""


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
