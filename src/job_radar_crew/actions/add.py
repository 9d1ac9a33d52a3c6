"""A job of the user's own, from a link, a shared message, a saved or captured page, or pasted text."""

import re
from contextlib import closing
from pathlib import Path

from job_radar_crew.errors import InputError, SourceError, UsageError
from job_radar_crew.intake.linking import ADDED, Linker, index_names, tidied
from job_radar_crew.intake.merging import as_sighting, forget_ad, refresh_links
from job_radar_crew.intake.sightings import Sighting, other_text, phrases_of, repeated_text, sketch
from job_radar_crew.knowledge import text as files
from job_radar_crew.language.employers import read_employer, same_employer
from job_radar_crew.language.tables import said, say
from job_radar_crew.language.text import clean
from job_radar_crew.language.titles import read_title
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, Job, Posting
from job_radar_crew.radar import Radar
from job_radar_crew.sources import links
from job_radar_crew.sources.ads import LONGEST_AD, read_capture, read_page, read_text
from job_radar_crew.sources.mail.folder import holds_mail
from job_radar_crew.store import applications, jobs, postings

LINK = re.compile(r"<?((?:https?://|www\.)[^\s<>]+)>?", re.IGNORECASE)
MARKUP = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|body|div|meta|main|script|section|h1)\b", re.IGNORECASE)
FEWEST_WORDS = 15
MESSAGE_WORDS = 40  # up to this length, a text with one link is a message about that link
HEADING_LINES = 15


def add_job(radar: Radar, given: str | Path, key: str | None = None, title: str = "", company: str = "") -> Job:
    """A `str` is a link or the ad's text, never a path. With `key`, it is the ad of that job."""
    target = _open_for_an_ad(radar, key)
    if isinstance(given, str) and (link := _link_in(given)):
        url = links.clean_url(link if "://" in link else f"https://{link}")
        if not url:
            raise _refusal("bad_link")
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
    return _keep_ad(radar, _posting(url, ad, title, company), ad, target, title=title, company=company)


def add_capture(radar: Radar, url: str, text: str, data: str = "", key: str | None = None) -> Job:
    """The page that is open in the user's browser: its address, its visible text and its JSON-LD. Nothing is loaded."""
    target, url = _open_for_an_ad(radar, key), links.clean_url(url)
    ad = _long_enough(read_capture(url, text, data, radar.today))
    posting = _posting(url, ad)
    if ad.state == "expired" and url and not target:
        return _keep_link(radar, posting, None)
    return _keep_ad(radar, posting, ad, target)


def _refusal(why: str, **values: object) -> InputError:
    return InputError(said(f"jobs.{why}", **values))


def _open_for_an_ad(radar: Radar, key: str | None) -> Job | None:
    job = jobs.get(radar.db, key) if key else None
    if job and jobs.steps(radar.db, job).write and applications.of_job(radar.db, job):
        raise UsageError(said("jobs.was_sent", key=job.key))
    return job


def _link_in(text: str) -> str:
    """The link that is the whole text, or the one in a short message, as an app shares it."""
    if whole := LINK.fullmatch(text.strip()):
        return whole[1]
    if MARKUP.match(text) or len(text.split()) > MESSAGE_WORDS:
        return ""
    found = {link.rstrip(".,;:!?\"'»”*") for link in LINK.findall(text)}
    found = {link.rstrip(")") if "(" not in link else link for link in found}
    found = {link for link in found if links.portal_id(link)} or found
    return found.pop() if len(found) == 1 else ""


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
    return _long_enough(read_text(text, radar.today))


def _long_enough(ad: Ad) -> Ad:
    if ad.state not in ("expired", "blocked") and len(ad.text.split()) < FEWEST_WORDS:
        raise _refusal("too_short")
    return ad


def _posting(url: str, ad: Ad | None, title: str = "", company: str = "") -> Posting:
    told = ad or Ad(state="empty")
    return Posting(
        title=title or told.title or "",
        company=company or told.company or told.agency or "",
        location=told.location or "",
        url=url,
        source=ADDED,
        portal_id=links.portal_id(url) if url else "",
        ad=ad,
    )


def _keep_ad(radar: Radar, posting: Posting, ad: Ad, target: Job | None, **told: str) -> Job:
    """`told` are the names that the user gave with it."""
    db, linker = radar.db, Linker(radar)
    if ad.state != "live":
        raise _refusal(f"no_ad_{ad.state}")
    if len(ad.text) > LONGEST_AD:
        raise _refusal("ad_too_long", length=len(ad.text), most=LONGEST_AD)
    present = target and jobs.steps(db, target).ad
    replaces = bool(present and present.text != ad.text)
    if target and present and replaces:
        if not (posting.url or other_text(Sighting(posting).phrases, phrases_of(present.text))):
            posting = _posting(
                links.clean_url(present.url or ""), ad, **told
            )  # a better copy of the same ad keeps its link
        _withdraw_letter(radar, target)
    with db.transaction():
        known = target or _with_this_text(radar, posting) or linker.find(posting) or _waiting_for(radar, posting, ad)
        if target and present and replaces:
            known = _without_ad(radar, target, present)
        elif known and not target and _has_another_ad(radar, known, posting):
            known = linker.new_job(Sighting(tidied(posting)))
        job = linker.link(posting, to=known)
        named = {name: clean(value) for name, value in told.items() if clean(value)}
        if not (named and jobs.steps(db, job).match):
            return _wanted(radar, index_names(radar, jobs.correct(db, job, **named)) if named else job)
    from job_radar_crew.actions.corrections import edit_job  # it loads all that a letter needs

    return edit_job(radar, _wanted(radar, job).key, **named)


def _withdraw_letter(radar: Radar, job: Job) -> None:
    from job_radar_crew.letters import files, renaming

    if jobs.steps(radar.db, job).write:
        with files.lock(radar):
            renaming.withdraw(radar, job)


def _without_ad(radar: Radar, job: Job, wrong: Ad) -> Job:
    """Takes out a wrong ad with all that the job took from it. The same text can then be added as a job of its own."""
    db = radar.db
    for posting in postings.of(db, job):
        if posting.source == ADDED and posting.ad == wrong:
            postings.remove(db, posting)
    others = [posting for posting in postings.of(db, job) if posting.source != ADDED]
    names = {name: next(filter(None, (getattr(each, name) for each in others)), "") for name in jobs.NAMES}
    job = refresh_links(radar, jobs.update(db, job, url="", write_anyway=False, **names))
    return forget_ad(radar, job, "intake.added")


def _with_this_text(radar: Radar, posting: Posting) -> Job | None:
    """The job that has this ad already, copied with other menus or under fewer names."""
    new = Sighting(posting)
    for job in postings.with_similar_text(radar.db, sketch(new.phrases)):
        old = as_sighting(job, jobs.steps(radar.db, job).ad)
        if posting.title and job.has_title and posting.company and job.company:
            continue  # then the names find it, or rule it out
        differs = (
            (posting.title and job.has_title and not new.title.agrees_with(old.title))
            or (posting.company and job.company and not same_employer(posting.company, job.company))
            or new.place.contradicts(old.place)
            or new.link.has_other_id_than(old.link)
        )
        # Without a title, only the whole text tells two ads from one template apart.
        is_same = repeated_text if posting.title and job.has_title else _contained
        if not differs and is_same(new.phrases, old.phrases):
            return job
    return None


def _contained(a: frozenset[int], b: frozenset[int]) -> bool:
    return bool(a and b) and (a <= b or b <= a)


def _has_another_ad(radar: Radar, job: Job, posting: Posting) -> bool:
    """Then only the names or a general address are alike, and the user's ad would never be judged."""
    new, theirs = Sighting(posting), as_sighting(job, jobs.steps(radar.db, job).ad)
    is_its_link = posting.url in postings.urls(radar.db, job) and (posting.title or new.link.numbered)
    is_its_id = posting.portal_id and any(posting.portal_id == each.portal_id for each in postings.of(radar.db, job))
    return other_text(new.phrases, theirs.phrases) and not (is_its_link or is_its_id)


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
    """A job that was judged already keeps its result. A deleted one is back."""
    job = jobs.set_deleted(radar.db, job, False)
    was_asking = job.status == "needs_you" and job.has_title and not jobs.steps(radar.db, job).letter
    if job.status not in ("new", "filtered", "needs_ad", "expired", "error") and not was_asking:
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
        if not posting.title and Sighting(posting).link.has_other_id_than(known.link):
            return False
        # Beside a sure title, another near the top belongs to a list of results.
        headings = (
            read_title(line, job.company, job.location) for line in ([posting.title] if posting.title else lines)
        )
        return any(map(known.title.agrees_with, headings)) and not known.place.contradicts(Sighting(posting).place)

    found = [job for job in jobs.with_status(radar.db, "needs_ad") if is_about(job)]
    return found[0] if len(found) == 1 else None
