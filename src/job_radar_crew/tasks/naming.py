"""The title, employer and place that the matcher reads from an ad, for a job that lacks them."""

from job_radar_crew.intake.linking import exclusion, index_names, join_namesake
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, Job, Match
from job_radar_crew.sources.ads.line_kinds import is_trimming, matched
from job_radar_crew.store import jobs
from job_radar_crew.tasks.answers import NOTHING
from job_radar_crew.tasks.case import Case

FIELDS = {"title": "title", "company": "company", "place": "location"}  # as a model is told them, and as stored
LONGEST = 120  # characters; more is a sentence


def lacking(job: Job) -> list[str]:
    """A field that the user has emptied is not lacking."""
    known = {"title": job.has_title, "company": job.company, "location": job.location}
    return [name for name, column in FIELDS.items() if not (known[column] or column in job.corrected.split())]


def note_names(match: Match, job: Job, ad: Ad, said: dict[str, str]) -> None:
    """A name counts only as it stands in the ad. Any other title is kept as a guess, to be put to the user."""
    said = {name: clean(said[name]).strip('*#_"“” ') for name in lacking(job) if not NOTHING.fullmatch(said[name])}
    text = f" {phrase(ad.text)} "
    for name, value in said.items():
        is_clutter = is_trimming(value) or matched("captions", value)
        is_employer = name == "title" and phrase(value) == phrase(said.get("company", job.company))
        if len(value) <= LONGEST and f" {phrase(value)} " in text and not (is_clutter or is_employer):
            match.named[FIELDS[name]] = value
        elif name == "title":
            match.guessed_title = value[:LONGEST]


def take_names(case: Case, match: Match) -> None:
    """Names the job, and weighs what could not be weighed without: duplicates and excluded words."""
    radar = case.radar
    if not match.named:
        return
    job = index_names(radar, jobs.update(radar.db, case.job, **match.named))
    stays = join_namesake(radar, job) if match.named.keys() - {"location"} else job
    case.job = stays if stays.id == job.id else job
    if stays.id != job.id:
        case.closed = True
    elif "title" in match.named and not job.write_anyway and (excluded := exclusion(radar, job.title)):
        case.close("filtered", excluded, wanted=False)
