"""Portals, public registers, employers' boards and a search service, all played by one server on loopback.

The fetcher's transport takes every request there, whatever host it names, so none can reach the real one.
"""

import base64
import json
from collections import Counter
from dataclasses import dataclass
from html import escape
from urllib.parse import parse_qsl, urlsplit

import httpx

from job_radar_crew.sources.fetch import Fetcher
from support.inbox import ad_text
from support.site import HTML, Site

JSON = {"Content-Type": "application/json"}
SEARCH = "https://search.example"
CHALLENGE = b"<title>Just a moment...</title><p>Enable JavaScript and cookies to continue</p>"
HANG = 0  # in place of a status


@dataclass(frozen=True)
class Opening:
    title: str
    company: str
    place: str
    seed: int = 0  # another one gives another text

    @property
    def text(self):
        return f"{self.company} is hiring.\nYour tasks\n{ad_text(f'{self.company} {self.seed}')}"

    @property
    def html(self):
        return "".join(f"<p>{escape(line)}</p>" for line in self.text.splitlines())

    @property
    def page(self):
        posting = {
            "@type": "JobPosting",
            "title": self.title,
            "description": self.html,
            "hiringOrganization": {"name": self.company},
            "jobLocation": {"address": {"addressLocality": self.place}},
        }
        head = f'<script type="application/ld+json">{json.dumps(posting)}</script>'
        return f"<html><head>{head}</head><body><h1>{escape(self.title)}</h1>{self.html}</body></html>"


class Portals(Site):
    def __init__(self):
        super().__init__()
        self.answers = _Everywhere(self._answer)
        self.pages: dict[str, Opening] = {}  # by address
        self.walls: dict[str, int] = {}  # the status for every address that holds this text
        self.arbeitsagentur: list[Opening] = []
        self.job_room: list[Opening] = []
        self.greenhouse: dict[str, list[Opening]] = {}  # by the board's name
        self.lever: dict[str, list[Opening]] = {}
        self.indexed: list[str] = []  # the addresses among `pages` that the search knows

    def fetcher(self, seconds=5):
        return Fetcher(seconds=seconds, pause=0, transport=_ToLoopback(self.url, seconds))

    @property
    def asked(self):
        """How often each host was asked."""
        return Counter(path.split("/")[1] for path in self.paths)

    def _answer(self, handler):
        url = f"https:/{handler.path}"
        status = next((status for part, status in self.walls.items() if part in url), None)
        if status == HANG:
            return self.closing.wait()
        if status:
            return handler.reply(status, {**HTML, "cf-mitigated": "challenge"}, CHALLENGE)
        if opening := self.pages.get(url):
            return handler.reply(200, HTML, opening.page.encode())
        body = next(request.body for request in reversed(self.requests) if request.headers is handler.headers)
        reply = self._service(urlsplit(url), json.loads(body or "{}"))
        return handler.reply(404, HTML) if reply is None else handler.reply(200, JSON, json.dumps(reply).encode())

    def _service(self, address, body):
        query, steps = dict(parse_qsl(address.query)), address.path.split("/")
        match address.hostname:
            case "rest.arbeitsagentur.de" if "jobdetails" in steps:
                return _at_arbeitsagentur(self.arbeitsagentur, int(base64.b64decode(steps[-1])), whole=True)
            case "rest.arbeitsagentur.de":
                found = _named(self.arbeitsagentur, query["arbeitgeber"])
                jobs = [_at_arbeitsagentur(self.arbeitsagentur, number) for number in found]
                return {"maxErgebnisse": len(jobs), "ergebnisliste": jobs}
            case "www.job-room.ch" if steps[-1] == "_search":
                found = _named(self.job_room, body.get("companyName", ""))
                return [{"jobAdvertisement": _at_job_room(self.job_room, number)} for number in found]
            case "www.job-room.ch":
                return _at_job_room(self.job_room, int(steps[-1][-4:]))
            case "boards-api.greenhouse.io" if steps[3] in self.greenhouse:
                return {"jobs": [_at_greenhouse(steps[3], *each) for each in enumerate(self.greenhouse[steps[3]])]}
            case "api.lever.co" if steps[3] in self.lever:
                return [_at_lever(steps[3], *each) for each in enumerate(self.lever[steps[3]])]
            case "search.example":
                hits = ((url, self.pages[url]) for url in self.indexed)
                named = query["q"].split('"')[1]
                return {
                    "results": [
                        {"url": url, "title": opening.title, "content": opening.company}
                        for url, opening in hits
                        if named in opening.company
                    ]
                }
        return None


class _Everywhere(dict):
    def __init__(self, answer):
        self.get = lambda path: answer


class _ToLoopback(httpx.BaseTransport):
    def __init__(self, base, seconds):
        self._base, self._timeout = base, seconds + 0.05

    def handle_request(self, request):
        target = f"{self._base}/{request.url.host}{request.url.raw_path.decode()}"
        reply = httpx.request(request.method, target, content=request.read(), timeout=self._timeout, trust_env=False)
        return httpx.Response(reply.status_code, headers=reply.headers, stream=httpx.ByteStream(reply.content))


def _named(openings, company):
    """Loosely, so that the radar has to tell namesakes apart."""
    return [number for number, opening in enumerate(openings) if company[:3].lower() in opening.company.lower()]


def _at_arbeitsagentur(openings, number, whole=False):
    opening = openings[number]
    return {
        "referenznummer": str(number),
        "stellenangebotsTitel": opening.title,
        "firma": opening.company,
        "stellenlokationen": [{"adresse": {"ort": opening.place}}],
        "stellenangebotsBeschreibung": opening.text if whole else "",
    }


def _at_job_room(openings, number):
    opening = openings[number]
    content = {
        "jobDescriptions": [{"title": opening.title, "description": opening.text, "languageIsoCode": "de"}],
        "company": {"name": opening.company},
        "location": {"city": opening.place},
    }
    return {"id": _uuid(number), "status": "PUBLISHED_PUBLIC", "jobContent": content}


def _at_greenhouse(board, number, opening):
    return {
        "title": opening.title,
        "company_name": opening.company,
        "location": {"name": opening.place},
        "content": opening.html,
        "absolute_url": f"https://job-boards.greenhouse.io/{board}/jobs/{7000 + number}",
    }


def _at_lever(board, number, opening):
    return {
        "text": opening.title,
        "categories": {"location": opening.place},
        "description": opening.html,
        "hostedUrl": f"https://jobs.lever.co/{board}/{_uuid(number)}",
    }


def _uuid(number):
    return f"00000000-0000-0000-0000-{number:012d}"
