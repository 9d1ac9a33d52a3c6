"""Reads schema.org JobPosting data, which real pages seldom write as the standard has it."""

import html
import json
import re
from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.models import Salary
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.values import day_of, dig, listed, text_of
from job_radar_crew.sources.markup.blocks import as_text, fragment_text, lines_in

Data = dict[str, Any]

WRAPPING = re.compile(r"^\s*(?:<!--|(?://|/\*)?\s*<!\[CDATA\[(?:\s*\*/)?)")
ESCAPE = re.compile(r'(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\')
TEXT_FIELD = re.compile(r'"(title|description)"\s*:\s*"(.*?)(?:"\s*(?:,\s*(?="[\w@]+"\s*:)|\})|\Z)', re.DOTALL)
BARE_QUOTE = re.compile(r'(?<!\\)"')
FURTHER_PARTS = ("responsibilities", "qualifications", "skills", "experienceRequirements", "jobBenefits")
SCRIPT_KEYS = {
    "title": ("title", "jobTitle", "name"),
    "description": ("descriptionHtml", "jobDescription", "description"),
    "qualifications": ("requirements", "qualifications"),
    "hiringOrganization": ("companyName", "company", "employer", "organization"),
}
MAX_OBJECTS = 20_000
LONGEST_REAL_TERM = 120  # days


def job_postings(tree: LexborHTMLParser) -> list[Data]:
    return [thing for thing in _things(tree, "ld+json") if "JobPosting" in str(thing.get("@type"))]


def site_owners(tree: LexborHTMLParser) -> list[str]:
    kinds = ("Organization", "Corporation", "WebSite")
    return [text_of(thing, "name") for thing in _things(tree, "ld+json") if thing.get("@type") in kinds][:3]


def script_postings(tree: LexborHTMLParser) -> list[Data]:
    """Whatever has a title and a description in the data that a page holds for its scripts, as a JobPosting."""
    found = (
        {name: next(filter(None, map(thing.get, keys)), None) for name, keys in SCRIPT_KEYS.items()}
        for thing in islice(_things(tree, "application/json"), MAX_OBJECTS)
    )
    return list(islice((posting for posting in found if text_of(posting, "title") and posting["description"]), 20))


def _things(tree: LexborHTMLParser, kind: str) -> Iterator[Data]:
    """The objects in the scripts of this type. In JSON-LD, those that lie deeper are about other pages."""
    stack = [_decode(script.text()) for script in reversed(tree.css(f'script[type*="{kind}"]'))]
    while stack:
        value = stack.pop()
        if isinstance(value, list):
            stack.extend(reversed(value))
        elif isinstance(value, dict):
            yield value
            stack.extend((value.get("@graph"), value.get("mainEntity")) if kind == "ld+json" else value.values())


def _decode(source: str, salvage: bool = True) -> object:
    if '"' not in source:  # escaped like the rest of the page
        source = html.unescape(source)
    mended = ESCAPE.sub(lambda found: found[1] or r"\\", WRAPPING.sub("", source))
    try:
        return json.JSONDecoder(strict=False).raw_decode(re.sub(r",(?=\s*[}\]])", "", mended).strip())[0]
    except (ValueError, RecursionError):
        return _salvage(mended) if salvage else None


def _salvage(source: str) -> Data | None:
    """Templates paste a description into JSON without escaping its quotation marks."""
    if "JobPosting" not in source:
        return None
    fields = reversed(TEXT_FIELD.findall(source[:100_000]))
    found = {key: _decode('"' + BARE_QUOTE.sub(r'\\"', text) + '"', salvage=False) for key, text in fields}
    if not found.get("description"):
        return None
    employer = re.search(r'"hiringOrganization"[^}]{0,300}?"name"\s*:\s*"([^"]+)', source)
    return found | {"@type": "JobPosting", "hiringOrganization": employer and employer[1]}


def microdata(tree: LexborHTMLParser) -> Data:
    """The parts of the description, if the page marks them up in place."""
    names = ("description", *FURTHER_PARTS)
    parts = {name: tree.css_first(f"[itemtype*=JobPosting] [itemprop={name}]") for name in names}
    return {name: as_text(lines_in(node)) for name, node in parts.items() if node and parts["description"]}


def description(posting: Data) -> str:
    text = fragment_text(posting.get("description")).replace("\\n", "\n")  # some pages escape twice
    for name in FURTHER_PARTS:
        part = "\n".join(map(fragment_text, listed(posting.get(name))))
        if _letters(part)[:60] not in _letters(text):
            text = f"{text}\n{part}"
    return text.strip()


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text)


def company(posting: Data, tree: LexborHTMLParser) -> str:
    """The organisation may be a name, an object, a list, or a reference to an object elsewhere on the page."""
    stated = next(iter(listed(posting.get("hiringOrganization"))), None)
    reference = text_of(stated, "@id")
    referred = (thing for thing in _things(tree, "ld+json") if thing.get("@id") == reference) if reference else ()
    return text_of(stated) or next(filter(None, (text_of(each, "name") for each in (stated, *referred))), "")


def company_links(posting: Data) -> list[str]:
    links = [link for key in ("sameAs", "url") for link in listed(dig(posting, "hiringOrganization", key))]
    return [text_of(link) for link in links]


def location(posting: Data) -> str:
    towns = (
        text_of(place, "address", "addressLocality")
        or text_of(place, "address", "addressRegion")
        or text_of(place, "address")
        for place in listed(posting.get("jobLocation"))
    )
    employer = text_of(posting, "hiringOrganization", "name")
    named = ", ".join(dict.fromkeys(town for town in towns if town and town != employer))
    return named or ("Remote" if posting.get("jobLocationType") == "TELECOMMUTE" else "")


def employment(posting: Data) -> str:
    return " ".join(text_of(kind) for kind in listed(posting.get("employmentType")))


def salary(posting: Data) -> Salary | None:
    base = next(iter(listed(posting.get("baseSalary"))), None)
    value = dig(base, "value")
    amounts = value if isinstance(value, dict) else base
    single = dig(amounts, "value") if isinstance(amounts, dict) else base
    low, high = dig(amounts, "minValue"), dig(amounts, "maxValue")
    if not (low or high):
        low = high = single
    written = pay.find_pay(f"Salary: {text_of(single)}") if isinstance(single, str) else None
    if written and written.min != written.max:  # a whole range where one amount belongs
        low, high = written.min, written.max
    found = pay.from_fields(
        low,
        high,
        text_of(base, "currency") or text_of(posting, "salaryCurrency") or (written and written.currency) or "",
        text_of(amounts, "unitText") or text_of(base, "unitText") or (written and written.period) or "",
    )
    # No employer offers 77062.69866: such a figure was computed by the portal.
    is_computed = found and any(amount and round(amount, 2) != amount for amount in (found.min, found.max))
    # A template that prints 52.000 as a JSON number has lost the thousands.
    is_shrunk = found and found.period == "year" and (found.max or found.min or 0) < 1000
    return None if is_computed or is_shrunk else found


def deadline(posting: Data) -> date | None:
    """`validThrough`, unless it only says how long the portal shows the ad."""
    stamp = text_of(posting, "validThrough")
    last, posted = day_of(stamp), day_of(posting.get("datePosted"))
    if not last or not posted or stamp[11:16] not in ("", "00:00", "23:59"):
        return None
    days = (last - posted).days
    return last if 0 < days <= LONGEST_REAL_TERM and days % 30 and last.day != posted.day else None
