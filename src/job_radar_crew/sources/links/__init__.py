"""What a link is, and whether the radar may open it. Nothing here makes a request."""

import re
from typing import Literal
from urllib.parse import SplitResult, parse_qsl, unquote

from job_radar_crew.language.lists import pattern
from job_radar_crew.language.text import fold
from job_radar_crew.sources.links.addresses import (
    APPLY_MARK,
    Portal,
    clean_url,
    host_of,
    is_redirector,
    job_match,
    names_a_job,
    parse,
    portal_at,
    unwrap,
)

__all__ = ["clean_url", "host_of", "is_employer_board", "is_portal", "portal_id", "portal_name", "purpose", "refusal"]

# `unknown` is all that a click counter or a bare number reveals; only the text beside such a link can tell.
Purpose = Literal["job", "apply", "effect", "other", "unknown"]

ASSET = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|ico|css|js|ics)$")
ACTION_PARAMETERS = ("action", "do", "cmd", "act", "aktion", "op")
SEARCH_PARAMETERS = ("q", "query", "keyword", "keywords", "term", "search", "was", "what")


def portal_name(url: str) -> str:
    portal = _portal(unwrap(url))
    return portal.name if portal else ""


def portal_id(url: str) -> str:
    """The job's id at a known site, such as "linkedin:4012345678", or ""."""
    link = unwrap(url)
    if link is None:
        return ""
    portal = _portal(link)
    if portal and (job := job_match(link, portal)):
        return ":".join([portal.name, *([link.hostname or ""] if portal.local else []), job["id"]])
    # Employers embed these two boards in their own sites.
    embedded = re.search(r"(?:^|&)(gh|ashby)_jid=([\w-]+)", link.query)
    return f"{'greenhouse' if embedded[1] == 'gh' else 'ashby'}:{embedded[2]}" if embedded else ""


def is_portal(url: str) -> bool:
    """A known site that lists the jobs of many employers."""
    portal = _portal(unwrap(url))
    return portal is not None and not portal.board


def is_employer_board(url: str) -> bool:
    """An employer's own board at a known applicant tracking system."""
    portal = _portal(unwrap(url))
    return portal.board if portal else bool(portal_id(url))


def purpose(url: str) -> Purpose:
    """What a clean address says about itself."""
    link = parse(url)
    if link is None or pattern("links.social").fullmatch((link.hostname or "").removeprefix("www.")):
        return "other"
    steps = [re.sub(r"\.(?:php|html?|aspx?)$", "", step) for step in fold(unquote(link.path)).split("/") if step]
    query = {name.lower(): value.lower() for name, value in parse_qsl(link.query, keep_blank_values=True)}
    actions = [query[name] for name in ACTION_PARAMETERS if name in query]
    has_id = bool(job_match(link, _portal(link)))
    switches = [name for name, value in query.items() if value in ("", "1", "true", "yes")]
    # The first step after an employer's board may be a company called "Pause" or "Verify".
    if not has_id and _any("effect", [*steps, *actions, *switches, (link.hostname or "").split(".")[0]]):
        return "effect"
    if link.fragment == APPLY_MARK or _any("apply", [*steps[-1:], *actions]):
        return "apply"
    return "job" if has_id else _purpose_at_any_site(link, steps, query)


def refusal(url: str, open_links: list[str]) -> str | None:
    """Why the radar must not open this address, or None if it may."""
    link = unwrap(url)
    if link is None:
        return "the link is no web address"
    match purpose(link.geturl()):
        case "effect":
            return "the link would unsubscribe, apply or change a setting"
        case "apply":
            return "the link may send an application, so only you should open it"
    portal = _portal(link)
    if portal and portal.effect and re.search(portal.effect["path"], link.path):
        allowed = {name.strip().lower() for name in open_links}
        if portal.name not in allowed and portal not in map(portal_at, allowed):
            return (
                f"opening this {portal.name} link {portal.effect['does']}; "
                f"to allow that, add {portal.name} to open_links in profile.yaml"
            )
    return None


def _purpose_at_any_site(link: SplitResult, steps: list[str], query: dict[str, str]) -> Purpose:
    job_word = pattern("links.job_word")
    ids = [name for name, value in query.items() if re.search(r"\d", value)]
    if any(name == "jk" or name.endswith("_jid") for name in ids):
        return "job"
    if is_redirector(link):
        return "unknown"
    if ASSET.search(link.path.lower()) or not (steps or query or link.fragment):
        return "other"
    if any(job_word.search(name) and len(name) < 20 for name in ids) and not _any("no_job", steps[-1:]):
        return "job"
    # What counts is the last step that says anything: /search/job/12 is a job, /jobs/search is none.
    about_jobs = bool(job_word.search(f"{link.hostname} {link.fragment.lower()}"))
    elsewhere = False
    for step in steps:
        if _any("no_job", [step]) or _any("employer_page", [step]):
            elsewhere = True
        elif job_word.search(step) and (not elsewhere or _any("page_word", [step])):
            about_jobs, elsewhere = True, False
    particular = names_a_job(link) or "id" in query or bool(re.search(r"\d", link.fragment))
    if elsewhere:
        return "unknown" if about_jobs and re.search(r"\d{5}", steps[-1]) else "other"
    if particular:
        return "job" if about_jobs else "unknown"
    is_listing = not query and bool(steps) and _any("page_word", steps[-1:])
    return "other" if is_listing or any(name in query for name in SEARCH_PARAMETERS) else "unknown"


def _any(key: str, words: list[str]) -> bool:
    return any(len(word) < 60 and pattern(f"links.{key}").fullmatch(word) for word in words)


def _portal(link: SplitResult | None) -> Portal | None:
    return portal_at(link.hostname or "") if link else None
