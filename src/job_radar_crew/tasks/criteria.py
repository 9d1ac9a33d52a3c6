"""The criteria that Python can settle by comparing: a listed place, pay against the floor, and the workload."""

import re

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.places import REMOTE, country_of, known_places, read_place
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, Outcome, Salary
from job_radar_crew.sources.ads.pay import find_pay

# How often pay of each period comes in a full-time year, at least and at most. In between, the model judges.
IN_A_YEAR = {"year": (1, 1), "month": (12, 14), "day": (200, 260), "hour": (1600, 2300)}
ABOVE_ONE_FIGURE = 1.25  # a single figure is often where the pay starts, in words that no list knows
PERCENT = re.compile(r"(?:(\d{2,3})\s*%?\s*(?:[-–—]|to|bis|à|and|und|et)\s*)?(\d{2,3})\s*%")
# Only where it is the whole wish. Anything wordier, such as "min. 60 %" or "80 % or a job share", is the model's.
PLAIN_WISH = re.compile(rf"\s*{PERCENT.pattern}\s*")


def settled(ad: Ad, profile: Profile, estimate: Salary | None = None) -> dict[str, Outcome]:
    """`estimate` is a portal's guess at the pay, which decides nothing even where the ad's page repeats it."""
    offered = PERCENT.fullmatch(ad.workload or "")
    unstated_share = None if "part" in (ad.workload or "") else 1
    share = int(offered[2]) / 100 if offered else unstated_share
    is_estimate = estimate and ad.salary and (estimate.min, estimate.max) == (ad.salary.min, ad.salary.max)
    outcomes = {
        "pay": None if is_estimate else _pay(ad.salary, find_pay(f"Salary: {profile.pay}"), share),
        "workload": _workload(offered, PLAIN_WISH.fullmatch(profile.workload)),
    }
    return {name: outcome for name, outcome in outcomes.items() if outcome and name in profile.criteria}


def is_wanted_place(location: str, wanted: list[str], objection: str) -> bool:
    """A listed town is met, unless the line that the model holds against it names another place to work in.

    A town that is not listed may still be near enough, so Python fails no place.
    """
    place, country = read_place(location), country_of(location)
    listed = (wish for wish in wanted if read_place(wish).towns & place.towns - {REMOTE})
    if not any(country_of(wish) in (country, "") for wish in listed):  # Paris, TX is not Paris
        return False
    line = f" {phrase(objection)} "
    named = (read_place(name) for name in known_places("names", "towns") if f" {name} " in line)
    return all(other.towns <= place.towns and other.countries <= place.countries for other in named)


def _pay(offer: Salary | None, floor: Salary | None, share: float | None) -> Outcome | None:
    """`share` is the workload. The pay may be stated for it or for full time; only what holds either way counts."""
    if not (offer and offer.period and floor and floor.period and floor.currency and offer.currency == floor.currency):
        return None
    least = floor.min or floor.max or 0
    (rarely, often), (wish_rarely, wish_often) = IN_A_YEAR[offer.period], IN_A_YEAR[floor.period]
    if offer.period == floor.period:
        rarely = often = wish_rarely = wish_often = 1
    if (offer.max or offer.min or 0) * rarely >= least * wish_often:
        return "met"
    most = (offer.max or 0) * (ABOVE_ONE_FIGURE if offer.min == offer.max else 1)
    return "failed" if most and share and most * often / share < least * wish_rarely else None


def _workload(offered: re.Match[str] | None, wanted: re.Match[str] | None) -> Outcome | None:
    if not (offered and wanted):
        return None
    (low, high), (least, most) = ((int(span[1] or span[2]), int(span[2])) for span in (offered, wanted))
    return "met" if low <= most and least <= high else "failed"
