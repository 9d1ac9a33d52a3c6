"""The pages that the user saved in `pages/`, each of which stands in for its address."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from pydantic import TypeAdapter

from job_radar_crew.errors import InputError
from job_radar_crew.folder import version_of, write_atomically
from job_radar_crew.knowledge import text as files
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.titles import Title, read_title
from job_radar_crew.models import Ad, Job
from job_radar_crew.sources import links
from job_radar_crew.sources.ads import own_names, read_page, read_text

log = logging.getLogger(__name__)

PAGES = (".html", ".htm", ".xhtml")
TEXTS = (".md", ".txt")
SHORTEST_ID = 4

Names = tuple[list[str], str]  # the addresses and the title that a page gives itself
INDEX = TypeAdapter(dict[str, Names])


class SavedPage(NamedTuple):
    path: Path
    addresses: list[str]
    title: Title


class SavedPages:
    """Thread-safe. File names are tried first; the files are opened only if those tell nothing, and only once.

    `index` is a file that keeps each page's addresses and title, so that a later run need not open it either.
    """

    def __init__(self, folder: Path, today: date, index: Path | None = None) -> None:
        self._folder, self._today, self._index = folder, today, index
        self._lock = threading.Lock()
        self._ads: dict[Path, Ad] = {}

    def find(self, urls: list[str], job: Job | None = None) -> Iterator[tuple[Path, Ad]]:
        """The files for these addresses or this job, surest first. InputError if such a file cannot be read."""
        urls = [url for url in urls if links.host_of(url)]
        if job:
            yield from ((path, self._read(path)) for path, stem in self._paths.items() if stem == job.key)
        yield from self._named_for({links.portal_id(url).rpartition(":")[2] for url in urls}, job)
        wanted = set(map(_address_key, urls))
        with self._lock:
            pages = self._pages
        yield from ((page.path, self._read(page.path)) for page in pages if wanted.intersection(page.addresses))
        yield from self._named_for(set(map(_last_segment, urls)), job)
        if job and job.company:
            yield from self._by_title(pages, job, wanted)

    def _by_title(self, pages: list[SavedPage], job: Job, wanted: set[str]) -> Iterator[tuple[Path, Ad]]:
        title = read_title(job.title, job.company, job.location)
        # Another id on the same portal is another opening, however alike the titles are.
        portals = tuple(f"{key.partition(':')[0]}:" for key in wanted if "/" not in key)
        for page in pages:
            if page.title.agrees_with(title) and not any(key.startswith(portals) for key in page.addresses):
                ad = self._read(page.path)
                if any(name and same_employer(name, job.company) for name in (ad.company, ad.agency)):
                    yield page.path, ad

    def _named_for(self, parts: set[str], job: Job | None) -> Iterator[tuple[Path, Ad]]:
        for part in sorted(part for part in parts if len(part) >= SHORTEST_ID):
            # Without a number it is a title, and "data-engineer" is not "senior-data-engineer".
            pattern = rf"(?<![^\W_]){re.escape(part)}(?![^\W_])" if re.search(r"\d", part) else f"^{re.escape(part)}$"
            for path in (path for path, stem in self._paths.items() if part.lower() in stem):
                if re.search(pattern, path.stem, re.IGNORECASE) and not _is_other_employer(ad := self._read(path), job):
                    yield path, ad

    def _read(self, path: Path) -> Ad:
        if path not in self._ads:
            self._ads[path] = self._parse(path)
        return self._ads[path]

    def _parse(self, path: Path) -> Ad:
        if path.suffix.lower() in TEXTS:
            return read_text(files.read_text(path), self._today)
        try:
            return read_page(files.read_bytes(path), today=self._today)
        except InputError as error:
            raise InputError(f"pages/{path.name}: {error}") from error

    @cached_property
    def _paths(self) -> dict[Path, str]:
        """Each with its stem in lower case. Newest first, so that saving a page again replaces it."""
        found = (path for path in self._folder.glob("[!.]*") if path.suffix.lower() in PAGES + TEXTS and path.is_file())
        return {path: path.stem.lower() for path in sorted(found, key=lambda path: (-path.stat().st_mtime, path.name))}

    @cached_property
    def _pages(self) -> list[SavedPage]:
        known, found, pages = self._indexed(), {}, []
        for path in self._paths:
            try:
                stamp = f"{version_of(path)} {path.name!a}"
                addresses, title = found[stamp] = known.get(stamp) or self._names_in(path)
            except InputError as error:
                log.warning("pages/%s is left out: %s", path.name, error)
            else:
                pages.append(SavedPage(path, list(map(_address_key, addresses)), read_title(title)))
        if self._index and found != known:
            with suppress(OSError):
                write_atomically(self._index, INDEX.dump_json(found))
        return pages

    def _indexed(self) -> dict[str, Names]:
        with suppress(OSError, ValueError):
            return INDEX.validate_json(self._index.read_bytes()) if self._index else {}
        return {}

    def _names_in(self, path: Path) -> Names:
        if path.suffix.lower() in TEXTS:
            return [], self._read(path).title or ""
        return own_names(files.read_bytes(path))


def _is_other_employer(ad: Ad, job: Job | None) -> bool:
    """Two employers may well both have a `/jobs/4711`."""
    if not (job and job.company and ad.company) or ad.agency:
        return False
    return not (same_employer(ad.company, job.company) or read_title(ad.title or "").agrees_with(read_title(job.title)))


def _address_key(url: str) -> str:
    parts = urlsplit(links.clean_url(url))
    path = unquote(parts.path).rstrip("/")
    return links.portal_id(url) or f"{parts.netloc.lower().removeprefix('www.')}{path}/?{parts.query}"


def _last_segment(url: str) -> str:
    """Nothing where the query tells the jobs apart, as in `viewjob?id=1`."""
    parts = urlsplit(links.clean_url(url))
    return "" if parts.query else re.sub(r"\.\w{3,4}$", "", unquote(parts.path).rstrip("/").rpartition("/")[2])
