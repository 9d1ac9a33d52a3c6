"""Where a job's ad came from, and when an ad from another place may stand in for the job's own."""

import re
from collections.abc import Collection

from job_radar_crew.intake.merging import as_sighting, sighting_of
from job_radar_crew.intake.sightings import Sighting, is_copy, phrases_of, same_text, sketch
from job_radar_crew.language.employers import read_employer
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, Job, Posting, Value
from job_radar_crew.radar import Radar
from job_radar_crew.store import postings

WORD = re.compile(r"[^\W_]+")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Origin(Value):
    route: str  # a `Route`, or "posting" for an ad that a mail or a feed brought, or "added"
    url: str
    told: str  # the same as a sentence


def origin_of(radar: Radar, job: Job, ad: Ad | None) -> Origin | None:
    """None without an ad, and for one that was loaded before origins were kept."""
    if ad is None:
        return None
    brought = next((each for each in postings.of(radar.db, job) if each.ad == ad), None)
    if brought:
        route, url, source = "added" if brought.source == "added" else "posting", brought.url, brought.source
    elif ad.route:
        route, url, source = ad.route, ad.found_at or "", ""
    else:
        return None
    return Origin(route=route, url=url, told=say(radar.profile.language, f"origins.{route}", source=source or "?"))


def is_same_opening(job: Job, posting: Posting) -> bool:
    """Stricter than a merge, since no second text will check it: the whole name, and a place that both state."""
    mine, theirs = as_sighting(job, None), Sighting(posting)
    here, there = mine.place, theirs.place
    shared = here.towns & there.towns if here.towns else here.countries & there.countries
    return (
        bool(shared)
        and not here.contradicts(there)
        and mine.title.agrees_with(theirs.title)
        and not mine.link.is_other_job_than(theirs.link)
        and not mine.link.has_other_id_than(theirs.link)
        and read_employer(job.company).key == read_employer(posting.company).key
        and not _spellings(job.company).isdisjoint(_spellings(posting.company))
    )


def are_one_ad(ads: list[Ad]) -> bool:
    return all(same_text(phrases_of(ads[0].text), phrases_of(other.text)) for other in ads[1:])


def belongs_to_another(radar: Radar, job: Job, ad: Ad) -> bool:
    """Whether this is the ad of a job of the same names. Found by those names, it cannot prove the two to be one."""
    seen = as_sighting(job, ad)
    others = (each for each in postings.with_similar_text(radar.db, sketch(seen.phrases)) if each.id != job.id)
    return any(is_copy(seen, sighting_of(radar, other), []) for other in others)


def name_of(company: str) -> list[str]:
    """The name's words without legal form and branch, as they are spelled."""
    return as_spelled(company, read_employer(company).words)


def as_spelled(text: str, kept: Collection[str]) -> list[str]:
    """The words of the text that are among these folded ones."""
    return list(dict.fromkeys(word for word in WORD.findall(text) if phrase(word) in kept))


def _spellings(company: str) -> set[str]:
    """Müller may be written Muller or Mueller, but Aero is not Aro."""
    name = "".join(name_of(company)).casefold()
    return {fold(name), fold(name.translate(UMLAUTS))}
