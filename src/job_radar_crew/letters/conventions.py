"""Which conventions a letter for this ad follows."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from job_radar_crew.folder import Folder
from job_radar_crew.guardrails.terms import asks_for
from job_radar_crew.knowledge.conventions import Country, conventions
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.detection import language_of, says_du
from job_radar_crew.language.lists import listed
from job_radar_crew.language.places import listed_for
from job_radar_crew.language.words import unaccented
from job_radar_crew.models import Ad, Job, Language

DOMAIN = re.compile(r"https?://[^/?#]*\.([a-z]+)(?:[:/?#]|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Convention:
    market: str
    language: Language
    language_name: str  # for a prompt, such as "Swiss Standard German"
    informal: bool
    asks_pay: bool
    asks_start: bool


def convention_for(ad: Ad, job: Job, profile: Profile, folder: Folder | None = None) -> Convention:
    # The title says nothing: "Senior Data Engineer (m/w/d)" heads German ads. English serves for any fourth language.
    language = job.language or language_of(ad.text) or "en"
    market = market_for(language, ad, job, profile, folder)
    return Convention(
        market=market,
        language=language,
        language_name=conventions(folder).markets[market].language_name,
        informal=language == "de" and says_du(ad.text),
        asks_pay=asks_for("pay", ad.text),
        asks_start=asks_for("start", ad.text),
    )


def market_for(language: Language, ad: Ad, job: Job, profile: Profile, folder: Folder | None = None) -> str:
    tables = conventions(folder)
    choice = tables.choice[language]
    countries = _likely_countries(tables.countries, ad, job, profile)
    return next((choice[country] for country in countries if country in choice), choice["other"])


def _likely_countries(countries: dict[str, Country], ad: Ad, job: Job, profile: Profile) -> Iterator[str]:
    """The surest first."""
    place = f"{job.location}, {ad.location or ''}"
    names = {code: listed_for(code, "names", "regions", "codes") + own.names for code, own in countries.items()}
    towns = {
        code: {*listed_for(code, "towns")} - listed("places.doubtful_towns") | {*own.towns}
        for code, own in countries.items()
    }
    yield from _most_named(names, place)
    yield from _most_named(towns, place)
    for address in (ad.url, job.url, ad.employer_site):
        if found := DOMAIN.match(address or ""):
            yield from (code for code, country in countries.items() if country.domain == found[1].lower())
    signs = {code: {*own.signs, *towns[code]} for code, own in countries.items()}
    yield from _most_named(signs, ad.text)
    yield profile.country.upper()


def _most_named(names: Mapping[str, Iterable[str]], text: str) -> list[str]:
    """The countries whose names stand in the text, with or without umlauts, but with their capitals: Zug is no zug."""
    text = unaccented(text)
    counts = {
        code: sum(
            bool(re.search(rf"(?<!\w){re.escape(name)}(?![^\W\d])", text))
            for name in map(unaccented, listed_names)
            if name in text
        )
        for code, listed_names in names.items()
    }
    return sorted((code for code, count in counts.items() if count), key=lambda code: -counts[code])
