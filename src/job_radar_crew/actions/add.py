"""A job of the user's own, from a link, a saved page or pasted text."""

import re
from contextlib import closing
from pathlib import Path

from job_radar_crew.errors import InputError, SourceError, UsageError
from job_radar_crew.intake.ad_texts import other_text
from job_radar_crew.intake.linking import Linker, tidied
from job_radar_crew.intake.merging import as_sighting, attach_ad, forget_ad
from job_radar_crew.intake.sightings import Sighting
from job_radar_crew.knowledge import text as files
from job_radar_crew.language.employers import read_employer
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import clean
from job_radar_crew.language.titles import read_title
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, Job, Posting
from job_radar_crew.radar import Radar
from job_radar_crew.sources import links
from job_radar_crew.sources.ads import read_page, read_text
from job_radar_crew.sources.mail.folder import holds_mail
from job_radar_crew.store import jobs, postings

SOURCE = "added"
LINK = re.compile(r"<?((?:https?://|www\.)[^\s<>]+)>?", re.IGNORECASE)
MARKUP = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|body|div|meta|main|script|section|h1)\b", re.IGNORECASE)
FEWEST_WORDS = 15
HEADING_LINES = 15
NO_AD = {
    "expired": "It says that the ad is closed",
    "blocked": "It shows a sign-in or a bot check, not the ad. Open the ad in your browser and paste its text",
    "empty": "It holds no ad. Open the ad in your browser and paste its text",
}


def add_job(radar: Radar, given: str | Path, key: str | None = None, title: str = "", company: str = "") -> Job:
    """A `str` is a link or the ad's text, never a path. With `key`, it is the ad of that job."""
    target = _open_for_an_ad(radar, key) if key else None
    if isinstance(given, str) and (link := LINK.fullmatch(given.strip())):
        url = links.clean_url(link[1] if "://" in link[1] else f"https://{link[1]}")
        if not url:
            raise InputError("That link is no valid web address. Copy it again from your browser.")
        try:
            ad = _loaded(radar, url)
        except (SourceError, InputError) as error:
            if target:
                raise
            return _keep_link(radar, _posting(url, None, title, company), str(error))
        if ad.state == "expired" and not target:
            return _keep_link(radar, _posting(url, ad, title, company), None)
    else:
        ad = _read_file(radar, given) if isinstance(given, Path) else _read(radar, given)
        url = links.clean_url(ad.url) if ad.url else ""
    if ad.state != "live":
        raise InputError(f"Nothing was added. {NO_AD[ad.state]}.")
    with radar.db.transaction():
        job = _keep_ad(radar, _posting(url, ad, title, company), ad, target)
        named = {"title": clean(title) or job.title, "company": clean(company) or job.company}
        return _wanted(radar, jobs.update(radar.db, job, **named))


def _open_for_an_ad(radar: Radar, key: str) -> Job:
    job = jobs.get(radar.db, key)
    if jobs.steps(radar.db, job).write:
        raise UsageError(f"Job {job.key} has a letter that cites its present ad. Add the new one without a key.")
    return job


def _loaded(radar: Radar, url: str) -> Ad:
    from job_radar_crew.sources.ads.loader import AdLoader
    from job_radar_crew.sources.fetch import Fetcher

    with closing(Fetcher()) as fetcher:
        return AdLoader(radar.folder.pages, fetcher, radar.profile.open_links, radar.today).load_url(url)


def _read_file(radar: Radar, path: Path) -> Ad:
    if holds_mail(path):
        raise InputError(f"{path.name} is a mail. Put it into {radar.folder.inbox}; the next run reads it.")
    if path.suffix.lower() in (".html", ".htm", ".xhtml"):
        return read_page(files.read_bytes(path), today=radar.today)
    return _read(radar, files.read_text(path))


def _read(radar: Radar, text: str) -> Ad:
    if MARKUP.match(text):
        return read_page(text.encode("utf-8-sig", "replace"), today=radar.today)
    ad = read_text(text, radar.today)
    if ad.state != "expired" and len(ad.text.split()) < FEWEST_WORDS:
        raise InputError("That is too short for an ad. Give a link that starts with https://, or the ad's whole text.")
    return ad


def _posting(url: str, ad: Ad | None, title: str, company: str) -> Posting:
    told = ad or Ad(state="empty")
    return Posting(
        title=title or told.title or "",
        company=company or told.company or told.agency or "",
        location=told.location or "",
        url=url,
        source=SOURCE,
        portal_id=links.portal_id(url) if url else "",
        ad=ad,
    )


def _keep_ad(radar: Radar, posting: Posting, ad: Ad, target: Job | None) -> Job:
    db, linker = radar.db, Linker(radar)
    known = target or linker.find(posting) or _waiting_for(radar, posting, ad)
    if not (known or posting.title):
        raise InputError("The ad's title is not clear. Give it with --title, or put it on the first line.")
    if known and not target and _has_another_ad(radar, known, posting):
        known = linker.new_job(Sighting(tidied(posting)))
    job = linker.link(posting, to=known)
    if target and jobs.steps(db, job).ad != ad:
        job = attach_ad(radar, forget_ad(radar, job, "intake.added"), ad) or jobs.get(db, job.key)
    return job


def _has_another_ad(radar: Radar, job: Job, posting: Posting) -> bool:
    """Then only the names are alike, and the user's ad would never be judged."""
    theirs = as_sighting(job, jobs.steps(radar.db, job).ad)
    return other_text(Sighting(posting).phrases, theirs.phrases) and posting.url not in postings.urls(radar.db, job)


def _keep_link(radar: Radar, posting: Posting, failure: str | None) -> Job:
    """A link that gave no ad: it would not load, or (with no `failure`) the ad is closed."""
    db, language = radar.db, radar.profile.language
    with db.transaction():
        job = _wanted(radar, Linker(radar).link(posting))
        if job.status != "new" or (failure and jobs.steps(db, job).ad):
            return job
        if failure:
            return jobs.update(db, job, status="needs_ad", reason=say(language, "reasons.needs_ad", why=failure))
        return jobs.update(db, job, status="expired", reason=say(language, "reasons.expired"))


def _wanted(radar: Radar, job: Job) -> Job:
    """A job that was judged already keeps its result."""
    if job.status not in ("new", "filtered", "needs_ad", "expired", "error"):
        return jobs.update(radar.db, job, wanted=True)
    reason = say(radar.profile.language, "intake.added")
    return jobs.update(radar.db, job, wanted=True, status="new", reason=reason, tries=0, ad_tries=0)


def _waiting_for(radar: Radar, posting: Posting, ad: Ad) -> Job | None:
    """The one job without an ad whose title heads this text and whose employer it names."""
    lines = [line for line in ad.text.splitlines() if line.strip()][:HEADING_LINES]
    text = f" {phrase(posting.company)} {phrase(ad.agency or '')} {phrase(ad.text)} "

    def is_about(job: Job) -> bool:
        known = as_sighting(job, None)
        employer = read_employer(job.company)
        if not employer.key or f" {' '.join(employer.words)} " not in text:
            return False
        headings = (read_title(line, job.company, job.location) for line in [posting.title, *lines])
        return any(map(known.title.agrees_with, headings)) and not known.place.contradicts(Sighting(posting).place)

    found = [job for job in jobs.with_status(radar.db, "needs_ad") if is_about(job)]
    return found[0] if len(found) == 1 else None
