"""The job search of the Bundesagentur für Arbeit. The API is unofficial; only a single job has the description."""

import base64
from typing import Any
from urllib.parse import unquote, urlencode

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads import pay
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.values import day_of, dig, listed, text_of
from job_radar_crew.sources.feeds.api import Address, entries, get_json, paged, places_of, posting
from job_radar_crew.sources.fetch import Fetcher

NAME = "Bundesagentur für Arbeit"
HOSTS = r"(?:(?:www|rest|web)\.)?arbeitsagentur\.de"
API = "https://rest.arbeitsagentur.de/jobboerse/jobsuche-service/pc"
HEADERS = {"X-API-Key": "jobboerse-jobsuche"}  # the public id of the site's own client, not a secret
PAGE_SIZE = 100
DAYS = 14
FILTERS = (
    "was",
    "wo",
    "umkreis",
    "berufsfeld",
    "arbeitgeber",
    "angebotsart",
    "arbeitszeit",
    "befristung",
    "zeitarbeit",
    "veroeffentlichtseit",
)


def postings(address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
    filters = {name: value for name, value in address.query.items() if name in FILTERS}
    if not filters.keys() & {"was", "wo", "berufsfeld", "arbeitgeber"}:
        raise SourceError("The address holds no search. Search on arbeitsagentur.de/jobsuche and copy its address.")

    def page(number: int) -> list[dict[str, Any]]:
        query = urlencode({"veroeffentlichtseit": DAYS, **filters, "page": number + 1, "size": PAGE_SIZE})
        reply = get_json(fetcher, f"{API}/v6/jobs?{query}", headers=HEADERS)
        total = text_of(reply, "maxErgebnisse")
        # Past the last result the list is left out.
        return [] if total.isdecimal() and int(total) <= number * PAGE_SIZE else entries(reply, "ergebnisliste")

    jobs = (job for job in paged(page, PAGE_SIZE) if text_of(job, "referenznummer"))
    return [posting(_ad(job), day_of(job.get("datumErsteVeroeffentlichung"))) for job in jobs]


def ad(address: Address, fetcher: Fetcher) -> Ad | None:
    reference = unquote(address.after("jobdetail")) or address.query.get("id", "")
    if not reference:
        return None
    return _ad(
        get_json(fetcher, f"{API}/v4/jobdetails/{base64.b64encode(reference.encode()).decode()}", headers=HEADERS)
    )


def _ad(job: Any) -> Ad:
    hours = {"full-time": ["Vollzeit"], "part-time": ["TeilzeitFlexibel", "TeilzeitVormittag", "TeilzeitNachmittag"]}
    fixed = dig(job, "festgehalt")
    return build_ad(
        fragment_text(dig(job, "stellenangebotsBeschreibung")),
        title=text_of(job, "stellenangebotsTitel") or text_of(job, "hauptberuf"),
        company=text_of(job, "firma"),
        location=places_of(text_of(place, "adresse", "ort") for place in listed(dig(job, "stellenlokationen"))),
        url=f"https://www.arbeitsagentur.de/jobsuche/jobdetail/{text_of(job, 'referenznummer')}",
        salary=pay.from_fields(
            dig(job, "gehaltsspanneVon") or fixed,
            dig(job, "gehaltsspanneBis") or fixed,
            "EUR",
            text_of(job, "verguetungsangabe"),
        ),
        employment=" ".join(
            kind for kind, flags in hours.items() if any(dig(job, f"arbeitszeit{flag}") for flag in flags)
        ),
        is_agency=bool(dig(job, "istPrivateArbeitsvermittlung") or dig(job, "istArbeitnehmerUeberlassung")),
        posted=day_of(dig(job, "datumErsteVeroeffentlichung")),
    )
