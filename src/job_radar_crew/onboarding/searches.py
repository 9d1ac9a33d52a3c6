"""Proposes searches from a profile, so that someone without alerts has jobs on the first day."""

import re
from urllib.parse import urlencode

from job_radar_crew.knowledge.profile import Feed, Profile
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.places import known_places, read_place, town_named
from job_radar_crew.language.tables import table
from job_radar_crew.language.words import phrase, words

MOST = 3  # roles, and German towns: each pair is a request every morning
RADIUS = 25  # kilometres
# "Raum Ulm (hybrid)" is Ulm.
AROUND = re.compile(
    r"\((?!Oder|Saale)[^)]*\)|^(?:(?:Gro(?:ß|ss))?raum|Region|[KC]anton|near|greater)\b"
    r"|\+ ?\d+ ?km|(?:und|and) Umgebung|\barea$",
    re.IGNORECASE,
)


def propose_searches(profile: Profile) -> list[Feed]:
    roles = profile.roles[:MOST]
    remote = [place for place in profile.places if _is_remote(place)]
    local = [_bare(place) for place in profile.places if place not in remote] if profile.places else [""]
    german, swiss = ([place for place in local if _country(place, profile.country) == code] for code in ("DE", "CH"))
    urls = [
        _address("www.arbeitsagentur.de/jobsuche/suche", was=role, wo=town, umkreis=town and RADIUS, angebotsart=1)
        for role in roles
        for town in ("" if phrase(place) in known_places("names") else place for place in german[:MOST])
    ]
    if roles and swiss:
        codes = list(map(_cantons, swiss))
        cantons = ",".join(dict.fromkeys(code for each in codes for code in each)) if all(codes) else ""
        language = "fr" if profile.language == "fr" else ""
        urls.append(
            _address("www.job-room.ch/job-search", keywords=",".join(roles), cantons=cantons, language=language)
        )
    if remote:
        urls += [_address("himalayas.app/jobs", q=role, country=profile.country) for role in roles]
    return [Feed(url=url) for url in dict.fromkeys(urls)]


def _is_remote(place: str) -> bool:
    is_named = vocabulary("identity.remote") & set(words(place)) or phrase(place) == "home office"
    return bool(is_named) and read_place(place).towns <= {"remote"}


def _bare(place: str) -> str:
    return AROUND.sub("", place).strip()


def _country(place: str, home: str) -> str:
    if home == "DE" and set(words(place)) & vocabulary("searches.namesakes"):
        return home
    known = known_places("names", "regions", "towns").get(phrase(place))
    return "CH" if _cantons(place) else known or min(read_place(place).countries, default=home)


def _cantons(place: str) -> list[str]:
    cantons = table("searches")["cantons"].items()
    return [code for code, names in cantons if place == code or _key(place) in map(_key, names)]


def _key(name: str) -> str:
    return town_named(phrase(name)) or phrase(name)


def _address(page: str, **filters: object) -> str:
    return f"https://{page}?{urlencode({name: value for name, value in filters.items() if value}, safe=',')}"
