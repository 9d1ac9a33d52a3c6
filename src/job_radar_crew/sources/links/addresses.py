"""Clean addresses: one spelling for each job, with nothing in it that names the recipient."""

import base64
import re
import zlib
from dataclasses import dataclass, field
from functools import cache, lru_cache
from urllib.parse import SplitResult, unquote, urlsplit

from job_radar_crew.language.lists import pattern
from job_radar_crew.language.tables import table

ANY_COUNTRY = r"(?:com?\.[a-z]{2}|com|[a-z]{2})"

MAX_WRAPPERS = 5
# Ends a link that stood behind an "Apply" button. The user may follow it; the radar does not.
APPLY_MARK = "apply"
NUMBERED = re.compile(r"\d{3}|^\d+$|\d\D+\d")
SESSION = re.compile(r";jsessionid=[^/]*", re.I)
YEAR = re.compile(r"20[23]\d")

MAX_UNPACKED = 20_000
ADDRESS = re.compile(r"https?://[^/\s]", re.I)
IN_PATH = re.compile(r"/(https?(?::|%3A)%2F%2F[^/]+)|/[23][st]{1,2}/([\w.-]+%2F[^/]+)", re.I)  # Amazon SES, Postmark
PROOFPOINT = re.compile(r"^/v3/__(https?://.+?)__;")
# Base64 of "http", of a JSON object, of gzip and of zlib.
PACKED = re.compile(r"(?<![\w-])(?:aHR0c|eyJ|H4sI|eJ[wxyz])[\w+-]{16,}")
IN_JSON = re.compile(r'"(?:u|url|href|link|target|redirect|destination)"\s*:\s*"(https?://[^"]+)"')


@dataclass(frozen=True)
class Portal:
    """An entry of `data/portals.yaml`."""

    name: str
    hosts: list[str]
    job: str = ""
    address: str = ""
    drop: list[str] = field(default_factory=list)
    effect: dict[str, str] = field(default_factory=dict)
    board: bool = False
    local: bool = False


@cache
def portals() -> list[tuple[re.Pattern[str], Portal]]:
    entries = [Portal(name, **entry) for name, entry in table("portals").items()]
    return [(_hosts(portal), portal) for portal in entries]


@lru_cache(maxsize=1024)
def portal_at(host: str) -> Portal | None:
    return next((portal for hosts, portal in portals() if hosts.search(host)), None)


def _hosts(portal: Portal) -> re.Pattern[str]:
    domains = "|".join(re.escape(host).replace(r"\*", ANY_COUNTRY) for host in portal.hosts)
    return re.compile(rf"(?:^|\.)(?:{domains})\.?$")


def parse(url: str) -> SplitResult | None:
    """The parts of an http(s) address."""
    url = url.strip().replace("&amp;", "&").replace("&amp%3B", "&").replace(" ", "%20")
    try:
        link = urlsplit(url)
        return link if link.scheme in ("http", "https") and link.hostname and url.isprintable() else None
    except ValueError:
        return None


def host_of(url: str) -> str:
    """The host of a web address; "" for anything else."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.scheme in ("http", "https") else ""


def unwrap(url: str) -> SplitResult | None:
    link = parse(url)
    for _ in range(MAX_WRAPPERS):
        if link is None or not (target := target_of(link)):
            break
        # A job's own page may carry another address, to return to or to share.
        path = link.path.lower()
        is_job_page = pattern("links.job_word").search(path) and names_a_job(link) and not re.search("http|%2f", path)
        if is_job_page and not is_redirector(link):
            break
        link = parse(target) or link
    return link


def clean_url(url: str) -> str:
    """The address unwrapped and without tracking. Anything but an http(s) address gives ""."""
    link = unwrap(url)
    if link is None:
        return ""
    portal = portal_at(link.hostname or "")
    job = job_match(link, portal)
    if portal and portal.address and job:
        return portal.address.format(host=link.hostname, **job.groupdict())
    host = link.netloc.lower().removesuffix(":443" if link.scheme == "https" else ":80")
    path = link.path if is_redirector(link) else SESSION.sub("", link.path).rstrip("/")
    # Single-page boards keep the job in the fragment.
    route, _, route_query = link.fragment.partition("?")
    keeps_route = route == APPLY_MARK or (re.search(r"^[/!]|\d", route) and not route.startswith(("utm_", "xtor")))
    fragment = "?".join(filter(None, [route, "&".join(_untracked(route_query))])) if keeps_route else ""
    return SplitResult(link.scheme, host, path, _query(link, portal), fragment).geturl()


def job_match(link: SplitResult, portal: Portal | None) -> re.Match[str] | None:
    return re.search(portal.job, f"{link.path}?{link.query}") if portal and portal.job else None


def is_redirector(link: SplitResult) -> bool:
    return bool(pattern("links.redirector").search(f"{link.hostname}{link.path}".lower()))


def names_a_job(link: SplitResult) -> bool:
    """The path ends in something particular, such as a number or a title."""
    steps = [step for step in link.path.lower().split("/") if step]
    if any(NUMBERED.search(step) and not YEAR.fullmatch(step) for step in steps):
        return True
    words = re.findall(r"[a-z]+", steps[-1]) if steps else []
    return sum(not pattern("links.page_word").fullmatch(word) for word in words) >= 2


def _query(link: SplitResult, portal: Portal | None) -> str:
    pairs = [pair for pair in link.query.split("&") if pair and not (portal and _name(pair) in portal.drop)]
    if is_redirector(link) and not portal:
        return "&".join(pair for pair in pairs if not pair.startswith("utm_"))
    pairs = _untracked("&".join(pairs))
    sure = [pair for pair in pairs if not pattern("links.doubtful").fullmatch(_name(pair))]
    if names_a_job(link) or any(_is_id(pair) for pair in sure):
        return "&".join(sorted(sure, key=_name))
    return "&".join(sorted((pair for pair in pairs if pair in sure or _may_be_id(pair)), key=_name))


def _untracked(query: str) -> list[str]:
    tracking = pattern("links.tracking")
    return [
        pair for pair in query.split("&") if pair and not tracking.fullmatch(_name(pair)) and "@" not in unquote(pair)
    ]


def _name(pair: str) -> str:
    return unquote(pair.partition("=")[0]).lower()


def _is_id(pair: str) -> bool:
    name = _name(pair)
    return name in ("id", "jk") or name.endswith("jid") or bool(pattern("links.job_word").search(name))


def _may_be_id(pair: str) -> bool:
    """Anything but a plain word such as `ref=newsletter`."""
    name, _, value = pair.partition("=")
    return name.lower() == "position" or not re.fullmatch(r"[A-Z]?[a-z_.-]*", value)


def target_of(link: SplitResult) -> str | None:
    """The address that a wrapped link says it leads on to, so that the click counter in front is never asked."""
    if found := PROOFPOINT.match(f"{link.path}?{link.query}"):
        return found[1]
    for pair in link.query.split("&"):
        name, _, value = pair.partition("=")
        if value[:4].lower() == "http" and pattern("links.target").fullmatch(name.lower()):
            if link.path == "/v2/url":  # Proofpoint's older form has its own escapes
                value = value.replace("-", "%").replace("_", "/")
            if ADDRESS.match(target := unquote(value)):
                return target
    if found := IN_PATH.search(link.path):
        return unquote(found[1] or f"https://{found[2]}")
    for packed in PACKED.findall(unquote(f"{link.path} {link.query}"))[:3]:
        content = _unpack(packed)
        if ADDRESS.match(content):
            return content
        if found := IN_JSON.search(content.replace("\\u0026", "&").replace("\\u003d", "=").replace("\\", "")):
            return found[1]
    return None


def _unpack(packed: str) -> str:
    try:
        content = base64.urlsafe_b64decode(packed + "==")
        if packed.startswith(("H4sI", "eJ")):
            content = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(content, MAX_UNPACKED)
        return content.decode()
    except (ValueError, zlib.error):
        return ""
