"""Which conventions a letter for this ad follows. The mechanical ones are applied here, so that they cost no retry."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from job_radar_crew.folder import Folder
from job_radar_crew.guardrails.terms import asks_for
from job_radar_crew.knowledge.conventions import Country, Market, conventions
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.detection import language_of, says_du
from job_radar_crew.language.lists import listed
from job_radar_crew.language.places import listed_for
from job_radar_crew.language.words import unaccented
from job_radar_crew.models import Ad, Job, Language

DOMAIN = re.compile(r"https?://[^/?#]*\.([a-z]+)(?:[:/?#]|$)", re.IGNORECASE)

NO_BREAK = "\u00a0"
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s_*])(.{1,400}?)(?<=[^\s_*])\1(?![\w*])")
MARKDOWN_LINK = re.compile(r"\[([^\]\n]{1,200})\]\(((?:https?://|mailto:|www\.)[^)\s]{1,500})\)")
ANGLED_LINK = re.compile(r"<(https?://[^>\s]+)>")
QUOTED = re.compile(r"[\"„“«]\s?([^\"„“”«»]{1,200}?)\s?[\"“”»]")
ADJECTIVE = re.compile(r"\w{3,}(?:lich|ig|isch|bar|sam|los|voll|haft|iv|ell|iert)e[mnrs]? [A-ZÄÖÜ]")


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


def without_markup(text: str) -> str:
    text = MARKDOWN_LINK.sub(lambda link: link[1] if link[1] in link[2] else f"{link[1]} ({link[2]})", text)
    return EMPHASIS.sub(r"\2", ANGLED_LINK.sub(r"\1", text))


def spelled_for(market: Market, text: str, names: str) -> str:
    """`names` holds the proper names, which keep their ß in Switzerland too."""
    if market.double_s:
        kept = set(re.findall(r"\w+", names))
        text = re.sub(r"\b\w*ß\w*", lambda word: word[0] if word[0] in kept else word[0].replace("ß", "ss"), text)
    opening, closing = market.quotes[0], market.quotes[1]
    return spaced_for(market, QUOTED.sub(lambda quoted: f"{opening}{quoted[1]}{closing}", text))


def spaced_for(market: Market, text: str) -> str:
    if not market.french_spacing:
        return text
    # Only where a space follows, which spares links, times and "chef:fe".
    text = re.sub(r"(?<=[^\s:;?!])\s?([:;?!]+(?=[\s»]|$)|»)", rf"{NO_BREAK}\1", text)
    return re.sub(r"«\s?", f"«{NO_BREAK}", text)


def opened_for(market: Market, sentence: str, company: str, usage: str) -> str:
    """The first sentence, with the case that follows the market's salutation.

    `usage` is other text in the letter's language. It shows whether a German word is a noun.
    """
    first = re.match(r"[^\W\d_]+(?![\w.@-])", sentence)
    if not first or not (first[0].islower() or first[0].istitle()):
        return sentence
    if company and sentence.split()[:2][: len(company.split())] == company.split()[:2]:
        return sentence
    word = first[0].lower()
    if not market.starts_lower_case:
        return sentence[0].upper() + sentence[1:]
    used = set(re.findall(rf"(?<=[\w,] ){word}\b", usage, re.IGNORECASE))
    polite = word in ("sie", "ihnen") or word.startswith("ihr")
    if not polite and (word in listed("letter_cues.lower_case_openers") or used == {word} or ADJECTIVE.match(sentence)):
        return sentence[0].lower() + sentence[1:]
    return sentence
