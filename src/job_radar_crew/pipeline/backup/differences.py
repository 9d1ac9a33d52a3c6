"""A backup of only what differs from the newest whole one: blocks of the database, and the folders of some jobs."""

import hashlib
import os
import shutil
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import Field

from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.models import Value
from job_radar_crew.pipeline.backup.contents import JOBS, OVERVIEW, OWN_TEXTS, Listing, add_files, is_wanted, listing

SUFFIX = ".changes"
BLOCK = 8192  # bytes
MANIFEST, BLOCKS = "changes.json", "changes.blocks"
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, ValueError)
CLOCK_SLACK = 5  # seconds by which a file system's clock may lag


class Whole(Value):
    """What the newest whole backup holds. No restore needs it: if it is lost, the next backup is whole again."""

    name: str
    size: int
    began: float
    blocks: list[str]
    jobs: dict[str, str]  # a digest for each job folder that has files in it


class Manifest(Value):
    whole: Annotated[str, Field(pattern=r"^[\w-]+\.zip$")]
    block: int = Field(gt=0)
    changed: list[int]  # the numbers of the blocks in BLOCKS
    size: int  # of the database
    digest: str  # likewise
    jobs: list[Annotated[str, Field(pattern=r"^[^./\\:][^/\\]*$")]]  # whose folders replace those of the whole backup


def note_whole(folder: Folder, archive: Path, database: Path, files: Listing, began: float) -> None:
    by_job: dict[str, Listing] = defaultdict(dict)
    for name in filter(lambda name: name.startswith(JOBS), files):
        by_job[name.split("/")[2]][name] = files[name]
    jobs = {key: _digest(repr(held).encode()) for key, held in by_job.items()}
    blocks = list(map(_digest, _blocks(database, BLOCK)))
    whole = Whole(name=archive.name, size=archive.stat().st_size, began=began, blocks=blocks, jobs=jobs)
    write_atomically(_note(folder), whole.model_dump_json())


def known_whole(folder: Folder, archive: Path) -> Whole | None:
    try:
        whole = Whole.model_validate_json(_note(folder).read_bytes())
    except (OSError, ValueError):
        return None
    return whole if (whole.name, whole.size) == (archive.name, archive.stat().st_size) else None


def pack(archive: zipfile.ZipFile, folder: Folder, database: Path, whole: Whole) -> None:
    changed, digests = [], []
    with archive.open(BLOCKS, "w", force_zip64=True) as member:
        for number, block in enumerate(_blocks(database, BLOCK)):
            digests.append(_digest(block))
            if digests[-1:] != whole.blocks[number : number + 1]:
                changed.append(number)
                member.write(block)
    jobs, loose = _changed_jobs(folder, whole)
    add_files(
        archive, folder, [*listing(folder, *OWN_TEXTS), *loose, *(name for held in jobs.values() for name in held)]
    )
    size, digest = database.stat().st_size, _digest("".join(digests).encode())
    manifest = Manifest(whole=whole.name, block=BLOCK, changed=changed, size=size, digest=digest, jobs=list(jobs))
    archive.writestr(MANIFEST, manifest.model_dump_json())


def _changed_jobs(folder: Folder, whole: Whole) -> tuple[dict[str, Listing], list[str]]:
    """The job folders that differ, each with all its files; and the files that lie beside those folders."""
    keys, loose = set(whole.jobs), []
    if (folder.root / JOBS).is_dir():
        with os.scandir(folder.root / JOBS) as entries:
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    loose += [f"{JOBS}/{entry.name}"] if is_wanted(entry) else []
                # Most hold nothing to back up, and can only have gained something if their own time has moved.
                elif (
                    entry.name not in keys
                    and max(entry.stat().st_mtime, entry.stat().st_ctime) > whole.began - CLOCK_SLACK
                ):
                    keys.add(entry.name)
    found = {key: listing(folder, f"{JOBS}/{key}") for key in sorted(keys) if not key.startswith(".")}
    digests = {key: _digest(repr(held).encode()) if held else None for key, held in found.items()}
    return {key: held for key, held in found.items() if digests[key] != whole.jobs.get(key)}, loose


def manifest_of(archive: zipfile.ZipFile) -> Manifest:
    return Manifest.model_validate_json(archive.read(MANIFEST))


def apply(archive: zipfile.ZipFile, staged: Folder) -> bool:
    """To the unpacked whole backup. Returns whether the database is now the one that was backed up."""
    manifest = manifest_of(archive)
    for name in (*OWN_TEXTS, OVERVIEW, *(f"{JOBS}/{key}" for key in manifest.jobs)):
        if (path := staged.root / name).is_dir():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)
    archive.extractall(staged.root, set(archive.namelist()) - {MANIFEST, BLOCKS})
    with staged.database.open("r+b") as database, archive.open(BLOCKS) as blocks:
        for number in manifest.changed:
            database.seek(number * manifest.block)
            database.write(blocks.read(manifest.block))
        database.truncate(manifest.size)
    return _digest("".join(map(_digest, _blocks(staged.database, manifest.block))).encode()) == manifest.digest


def _note(folder: Folder) -> Path:
    return folder.backups / ".newest-whole"


def _blocks(path: Path, size: int) -> Iterator[bytes]:
    with path.open("rb", buffering=2**20) as file:
        while block := file.read(size):
            yield block


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
