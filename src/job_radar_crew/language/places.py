"""Knows towns, regions and countries in several languages, and reads which of them a posting's place names."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.tables import entries, table
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase, words

REMOTE = "remote"
MAX_LENGTH = 500
MAX_TOWNS = 12
SEPARATOR = re.compile(r"[,;/|()·•+&]|\s[-–—]\s|\s(?:und|oder|and|or|et|ou)\s")
CUT_OFF = re.compile(r"[^,]*\.\.\.\s*$")
ON_THE_ODER = re.compile(r"frankfurt\W+(?:an der )?oder\b(?!\s+\w)\)?")
# Immenstaad am Bodensee is Immenstaad, and Ittigen bei Bern is not Bern.
QUALIFIER = re.compile(r"(?<=\w)\s(?:(?:am|im|an der|bei|near|pres de)\s|[abi]\.).*")
SURROUNDINGS = re.compile(r"\([^()]*\)|\b(?:[kc]anton|kt\.|region|landkreis|kreis) [^,]*")  # Thun, Kanton Bern
WORK_MODE = re.compile(r"^[^,]*\b(?:hybrid|homeoffice|remote|teletravail)[^,]*? (?:in|a) ")  # Hybrid work in Cologne
STREET = re.compile(r"[^,]*(?:strasse|str\.|weg|gasse|platz|allee) \d+\w?,")
SAINT = {"saint": "st", "sankt": "st"}


class Place(NamedTuple):
    towns: frozenset[str] = frozenset()
    countries: frozenset[str] = frozenset()

    def contradicts(self, other: "Place") -> bool:
        """A place that names no town, or none at all, may be any."""
        if self.towns & other.towns - {REMOTE}:
            return False
        if self.towns and other.towns and not self.towns & other.towns:
            return True
        return bool(self.countries and other.countries and not self.countries & other.countries)


class Known(NamedTuple):
    town: str  # "" for a country or region
    country: str
    is_country: bool = False


def listed_for(country: str, *kinds: str) -> list[str]:
    """What `data/places.yaml` has for this ISO code under these keys, and under the same with `more_`."""
    keys = [key for kind in kinds for key in (kind, f"more_{kind}")]
    return [name for key in keys for entry in _entries(country, key) for name in entry.split("=")]


@cache
def known_places(*kinds: str) -> dict[str, str]:
    """The countries' `names`, `regions` or `towns` as `phrase` gives them, each with its country's code."""
    return {phrase(name): code for code in table("places")["countries"] for name in listed_for(code, *kinds)}


def country_of(location: str) -> str:
    """The ISO code of the one country that a place such as "Bern" or "Columbus, OH" lies in, else ""."""
    parts = [part.strip() for part in SEPARATOR.split(re.sub(r"\d+", "", location[:MAX_LENGTH]))]
    codes = {country for country in table("places")["countries"] if {*listed_for(country, "codes")} & {*parts[1:]}}
    named, towns = (
        {known[name] for name in map(phrase, parts) if name in known}
        for known in (known_places("names", "regions"), known_places("towns"))
    )
    # "CA" is California or Canada, so a code that the town contradicts decides nothing.
    found = named or (codes | towns)
    return found.pop() if len(found) == 1 else ""


def country_of_phone(number: str) -> str:
    """The ISO code for a number that begins with + or 00, else ""."""
    digits = re.sub(r"^00", "+", re.sub(r"[^\d+]", "", number))
    codes = (
        code
        for code in table("places")["countries"]
        for calling in _entries(code, "calling")
        if digits.startswith(f"+{calling}")
    )
    return next(codes, "")


@cache
def gazetteer() -> dict[str, Known]:
    """The places by which postings are compared, as `phrase` gives them."""
    known: dict[str, Known] = {}
    for code in table("places")["countries"]:
        known |= {phrase(name): Known("", code, is_country=True) for name in _entries(code, "names")}
        known |= {phrase(name): Known("", code) for name in _entries(code, "regions")}
        for names in (town.split("=") for town in _entries(code, "towns")):
            known |= {phrase(name): Known(phrase(names[0]), code) for name in names}
    return known


def _entries(country: str, key: str) -> list[str]:
    return entries(f"places.countries.{country}.{key}") if key in table("places")["countries"].get(country, {}) else []


def is_country(name: str) -> bool:
    return name in gazetteer() and gazetteer()[name].is_country


def town_named(name: str) -> str:
    return gazetteer()[name].town if name in gazetteer() else name


def names_of_town(name: str) -> list[str]:
    """Genf, Genève and Geneva for any of them, as they are written; nothing for an unknown town."""
    return _town_names().get(phrase(name), [])


@cache
def _town_names() -> dict[str, list[str]]:
    towns = (town.split("=") for code in table("places")["countries"] for town in _entries(code, "towns"))
    return {phrase(name): names for names in towns for name in names}


@lru_cache(maxsize=4096)
def read_place(location: str) -> Place:
    text = ON_THE_ODER.sub("frankfurt_oder", fold(location[:MAX_LENGTH]))
    named = STREET.sub("", WORK_MODE.sub("", text))
    parts = _parts(SURROUNDINGS.sub("", named))
    if not any(part.town for part in parts):
        parts = _parts(named)
    if len(parts) == 3 and parts[2].is_country and named.count(",") == 2:
        del parts[1]  # "Winterthur, Zurich, Switzerland" names the canton, not a second town
    towns = [part.town for part in parts if part.town][:MAX_TOWNS]
    if not towns and (vocabulary("identity.remote") & set(words(text)) or "home office" in text):
        towns = [REMOTE]
    return Place(frozenset(towns), frozenset(part.country for part in parts if part.country))


def _parts(text: str) -> list[Known]:
    return [part for part in map(_look_up, SEPARATOR.split(CUT_OFF.sub("", text))) if part]


def _look_up(part: str) -> Known | None:
    if known := gazetteer().get(phrase(part)):
        return known
    noise = vocabulary("identity.place_fillers") | vocabulary("identity.remote")
    kept = [SAINT.get(word, word) for word in words(QUALIFIER.sub("", part)) if word not in noise]
    kept = [word for word in kept if not any(map(str.isdigit, word))]
    if kept[:1] in (["ch"], ["d"]):  # CH-3011 Bern
        del kept[0]
    # The longest known beginning, so that Berlin-Kreuzberg is Berlin.
    for length in range(min(len(kept), 4), 0, -1):
        if known := gazetteer().get(" ".join(kept[:length])):
            return known
    name = " ".join(kept)
    if name.isascii() and len(name) <= 2:  # the code of a state or canton
        return None
    return Known(name, "")
