"""Reads schema.org JobPosting data, which real pages seldom write as the standard has it."""

import html
import json
import re
from collections.abc import Iterator
from datetime import date
from itertools import islice

from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.models import Salary
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.values import Json
from job_radar_crew.sources.markup.blocks import as_text, lines_in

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


def job_postings(tree: LexborHTMLParser) -> list[Json]:
    return [thing for thing in _things(tree, "ld+json") if "JobPosting" in str(thing.get("@type"))]


def site_owners(tree: LexborHTMLParser) -> list[str]:
    kinds = ("Organization", "Corporation", "WebSite")
    return [thing.text("name") for thing in _things(tree, "ld+json") if thing.get("@type") in kinds][:3]


def script_postings(tree: LexborHTMLParser) -> list[Json]:
    """Whatever has a title and a description in the data that a page holds for its scripts, as a JobPosting."""
    found = (
        Json({name: next(filter(None, map(thing.get, keys)), None) for name, keys in SCRIPT_KEYS.items()})
        for thing in islice(_things(tree, "application/json"), MAX_OBJECTS)
    )
    return list(islice((posting for posting in found if posting.text("title") and posting.get("description")), 20))


def _things(tree: LexborHTMLParser, kind: str) -> Iterator[Json]:
    """The objects in the scripts of this type. In JSON-LD, those that lie deeper are about other pages."""
    stack = [_decode(script.text()) for script in reversed(tree.css(f'script[type*="{kind}"]'))]
    while stack:
        value = stack.pop()
        if isinstance(value, list):
            stack.extend(reversed(value))
        elif isinstance(value, dict):
            yield Json(value)
            stack.extend((value.get("@graph"), value.get("mainEntity")) if kind == "ld+json" else value.values())


def _decode(source: str, salvage: bool = True) -> object:
    if '"' not in source:  # escaped like the rest of the page
        source = html.unescape(source)
    mended = ESCAPE.sub(lambda found: found[1] or r"\\", WRAPPING.sub("", source))
    try:
        return json.JSONDecoder(strict=False).raw_decode(re.sub(r",(?=\s*[}\]])", "", mended).strip())[0]
    except (ValueError, RecursionError):
        return _salvage(mended) if salvage else None


def _salvage(source: str) -> object:
    """Templates paste a description into JSON without escaping its quotation marks."""
    if "JobPosting" not in source:
        return None
    fields = reversed(TEXT_FIELD.findall(source[:100_000]))
    found = {key: _decode('"' + BARE_QUOTE.sub(r'\\"', text) + '"', salvage=False) for key, text in fields}
    if not found.get("description"):
        return None
    employer = re.search(r'"hiringOrganization"[^}]{0,300}?"name"\s*:\s*"([^"]+)', source)
    return found | {"@type": "JobPosting", "hiringOrganization": employer and employer[1]}


def microdata(tree: LexborHTMLParser) -> Json:
    """The parts of the description, if the page marks them up in place."""
    names = ("description", *FURTHER_PARTS)
    parts = {name: tree.css_first(f"[itemtype*=JobPosting] [itemprop={name}]") for name in names}
    return Json({name: as_text(lines_in(node)) for name, node in parts.items() if parts["description"]})


def description(posting: Json) -> str:
    text = posting.html("description").replace("\\n", "\n")  # some pages escape twice
    for name in FURTHER_PARTS:
        part = "\n".join(each.html("") for each in posting.each(name))
        if _letters(part)[:60] not in _letters(text):
            text = f"{text}\n{part}"
    return text.strip()


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text)


def company(posting: Json, tree: LexborHTMLParser) -> str:
    """The organisation may be a name, an object, a list, or a reference to an object elsewhere on the page."""
    stated = posting.first("hiringOrganization")
    reference = stated.text("@id")
    referred = (thing for thing in _things(tree, "ld+json") if thing.get("@id") == reference) if reference else ()
    return next(filter(None, (each.text("", "name") for each in (stated, *referred))), "")


def location(posting: Json) -> str:
    paths = ("address.addressLocality", "address.addressRegion", "address")
    towns = dict.fromkeys(posting.texts("jobLocation", *paths))
    named = ", ".join(town for town in towns if town not in ("", posting.text("hiringOrganization.name")))
    return named or ("Remote" if posting.get("jobLocationType") == "TELECOMMUTE" else "")


def salary(posting: Json) -> Salary | None:
    base = posting.first("baseSalary")
    amounts = base.first("value") if isinstance(base.get("value"), dict) else base
    single = amounts.get("value") if isinstance(amounts.value, dict) else base.value
    low, high = amounts.get("minValue"), amounts.get("maxValue")
    if not (low or high):
        low = high = single
    written = (isinstance(single, str) and pay.find_pay(f"Salary: {Json(single).text('')}")) or Salary()
    if written.min != written.max:  # a whole range where one amount belongs
        low, high = written.min, written.max
    currency = base.text("currency") or posting.text("salaryCurrency") or written.currency
    period = amounts.text("unitText") or base.text("unitText") or written.period
    found = pay.from_fields(low, high, currency or "", period or "")
    # No employer offers 77062.69866: such a figure was computed by the portal.
    is_computed = found and any(amount and round(amount, 2) != amount for amount in (found.min, found.max))
    # A template that prints 52.000 as a JSON number has lost the thousands.
    is_shrunk = found and found.period == "year" and (found.max or found.min or 0) < 1000
    return None if is_computed or is_shrunk else found


def deadline(posting: Json) -> date | None:
    """`validThrough`, unless it only says how long the portal shows the ad."""
    last, posted = posting.day("validThrough"), posting.day("datePosted")
    if not last or not posted or posting.text("validThrough")[11:16] not in ("", "00:00", "23:59"):
        return None
    days = (last - posted).days
    return last if 0 < days <= LONGEST_REAL_TERM and days % 30 and last.day != posted.day else None
