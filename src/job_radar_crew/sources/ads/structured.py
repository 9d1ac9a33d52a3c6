"""Reads schema.org JobPosting data, which real pages seldom write as the standard has it."""

import json
import re
from datetime import date
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.models import Salary
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.values import day_of, dig, listed, text_of

Data = dict[str, Any]

WRAPPING = re.compile(r"^\s*(?:<!--|(?://|/\*)?\s*<!\[CDATA\[(?:\s*\*/)?)")
ESCAPE = re.compile(r'(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\')
FURTHER_PARTS = ("responsibilities", "qualifications", "skills", "experienceRequirements", "jobBenefits")
LONGEST_REAL_TERM = 120  # days


def job_postings(tree: LexborHTMLParser) -> list[Data]:
    stack = [_decode(script.text()) for script in reversed(tree.css('script[type*="ld+json"]'))]
    found = []
    while stack:
        value = stack.pop()
        if isinstance(value, list):
            stack.extend(reversed(value))
        elif isinstance(value, dict) and "JobPosting" in str(value.get("@type")):
            found.append(value)
        elif isinstance(value, dict):
            stack.extend((value.get("@graph"), value.get("mainEntity")))
    return found


def _decode(source: str) -> object:
    mended = ESCAPE.sub(lambda found: found[1] or r"\\", WRAPPING.sub("", source))
    try:
        return json.JSONDecoder(strict=False).raw_decode(re.sub(r",(?=\s*[}\]])", "", mended).strip())[0]
    except (ValueError, RecursionError):
        return None


def description(posting: Data) -> str:
    text = fragment_text(posting.get("description")).replace("\\n", "\n")  # some pages escape twice
    for name in FURTHER_PARTS:
        part = "\n".join(map(fragment_text, listed(posting.get(name))))
        if _letters(part)[:60] not in _letters(text):
            text = f"{text}\n{part}"
    return text.strip()


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text)


def company(posting: Data) -> str:
    return text_of(posting, "hiringOrganization", "name") or text_of(posting, "hiringOrganization")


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
    named = ", ".join(dict.fromkeys(town for town in towns if town and town != company(posting)))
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
    found = pay.from_fields(
        low,
        high,
        text_of(base, "currency") or text_of(posting, "salaryCurrency"),
        text_of(amounts, "unitText") or text_of(base, "unitText"),
    )
    # No employer offers 77062.69866: such a figure was computed by the portal.
    is_computed = found and any(amount and round(amount, 2) != amount for amount in (found.min, found.max))
    return None if is_computed else found


def deadline(posting: Data) -> date | None:
    """`validThrough`, unless it only says how long the portal shows the ad."""
    stamp = text_of(posting, "validThrough")
    last, posted = day_of(stamp), day_of(posting.get("datePosted"))
    if not last or not posted or stamp[11:16] not in ("", "00:00", "23:59"):
        return None
    days = (last - posted).days
    return last if 0 < days <= LONGEST_REAL_TERM and days % 30 and last.day != posted.day else None
