"""The pages that the user saved in `pages/`, each of which stands in for its address."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pydantic import TypeAdapter

from job_radar_crew.errors import InputError
from job_radar_crew.folder import version_of, write_atomically
from job_radar_crew.knowledge import text as files
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.titles import Title, read_title
from job_radar_crew.models import Ad, Job
from job_radar_crew.sources import links
from job_radar_crew.sources.ads import own_addresses, own_title, read_page, read_text
from job_radar_crew.sources.markup.tree import parse_page

log = logging.getLogger(__name__)

PAGES = (".html", ".htm", ".xhtml")
TEXTS = (".md", ".txt")
SHORTEST_ID = 4

Names = tuple[list[str], str]  # the addresses and the title that a page gives itself
INDEX = TypeAdapter(dict[str, Names])


@dataclass(frozen=True)
class SavedPage:
    path: Path
    addresses: list[str]
    title: Title


class SavedPages:
    """Thread-safe. File names are tried first; the files are opened only if those tell nothing, and only once.

    `index` is a file that keeps each page's addresses and title, so that a later run need not open it either.
    """

    def __init__(self, folder: Path, today: date, index: Path | None = None) -> None:
        self._folder, self._index = folder, index
        self._today = today
        self._lock = threading.Lock()
        self._ads: dict[Path, Ad] = {}

    def find(self, urls: list[str], job: Job | None = None) -> Iterator[tuple[Path, Ad]]:
        """The files for these addresses or this job, surest first. InputError if such a file cannot be read."""
        urls = [url for url in urls if links.host_of(url)]
        if job:
            yield from ((path, self._read(path)) for path, stem in self._paths.items() if stem == job.key)
        ids = {portal_id.rpartition(":")[2] for url in urls if (portal_id := links.portal_id(url))}
        for path in self._named_for(ids):
            if not _is_other_employer(ad := self._read(path), job):
                yield path, ad
        wanted = set(map(_address_key, urls))
        with self._lock:
            entries = self._entries
        yield from ((entry.path, self._read(entry.path)) for entry in entries if wanted.intersection(entry.addresses))
        for path in self._named_for(set(map(_last_segment, urls))):
            if not _is_other_employer(ad := self._read(path), job):
                yield path, ad
        if job and job.company:
            yield from self._by_title(entries, job, wanted)

    def _by_title(self, entries: list[SavedPage], job: Job, wanted: set[str]) -> Iterator[tuple[Path, Ad]]:
        title = read_title(job.title, job.company, job.location)
        # Another id on the same portal is another opening, however alike the titles are.
        portals = tuple(f"{key.partition(':')[0]}:" for key in wanted if "/" not in key)
        for entry in entries:
            if entry.title.agrees_with(title) and not any(key.startswith(portals) for key in entry.addresses):
                ad = self._read(entry.path)
                if any(name and same_employer(name, job.company) for name in (ad.company, ad.agency)):
                    yield entry.path, ad

    def _named_for(self, parts: set[str]) -> Iterator[Path]:
        for part in sorted(part for part in parts if len(part) >= SHORTEST_ID):
            # Without a number it is a title, and "data-engineer" is not "senior-data-engineer".
            pattern = rf"(?<![^\W_]){re.escape(part)}(?![^\W_])" if re.search(r"\d", part) else f"^{re.escape(part)}$"
            named = (path for path, stem in self._paths.items() if part.lower() in stem)
            yield from (path for path in named if re.search(pattern, path.stem, re.IGNORECASE))

    def _read(self, path: Path) -> Ad:
        if path not in self._ads:
            self._ads[path] = self._parse(path)
        return self._ads[path].model_copy()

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
    def _entries(self) -> list[SavedPage]:
        known, found, entries = self._indexed(), {}, []
        for path in self._paths:
            try:
                stamp = f"{version_of(path)} {path.name!a}"
                addresses, title = found[stamp] = known.get(stamp) or self._names_in(path)
            except InputError as error:
                log.warning("pages/%s is left out: %s", path.name, error)
            else:
                entries.append(SavedPage(path, list(map(_address_key, addresses)), read_title(title)))
        if self._index and found != known:
            with suppress(OSError):
                write_atomically(self._index, INDEX.dump_json(found))
        return entries

    def _indexed(self) -> dict[str, Names]:
        with suppress(OSError, ValueError):
            return INDEX.validate_json(self._index.read_bytes()) if self._index else {}
        return {}

    def _names_in(self, path: Path) -> Names:
        if path.suffix.lower() in TEXTS:
            return [], self._read(path).title or ""
        content = files.read_bytes(path)
        tree = parse_page(content)
        return list(own_addresses(content, tree)), own_title(tree)


def _is_other_employer(ad: Ad, job: Job | None) -> bool:
    """Two employers may well both have a `/jobs/4711`."""
    if not (job and job.company and ad.company) or ad.agency:
        return False
    return not same_employer(ad.company, job.company) and not read_title(ad.title or "").agrees_with(
        read_title(job.title)
    )


def _address_key(url: str) -> str:
    parts = urlsplit(links.clean_url(url))
    path = unquote(parts.path).rstrip("/")
    return links.portal_id(url) or f"{parts.netloc.lower().removeprefix('www.')}{path}/?{parts.query}"


def _last_segment(url: str) -> str:
    """Nothing where the query tells the jobs apart, as in `viewjob?id=1`."""
    parts = urlsplit(links.clean_url(url))
    return "" if parts.query else re.sub(r"\.\w{3,4}$", "", unquote(parts.path).rstrip("/").rpartition("/")[2])
