"""The radar's folder in Drive, and the one way to make a file in it."""

from hashlib import sha256

from job_radar_crew import google_auth
from job_radar_crew.errors import RadarError
from job_radar_crew.outputs.google.drive import FOLDER, Drive, File, Upload
from job_radar_crew.radar import Radar
from job_radar_crew.store import state

OWNER = "drive.owner"
CREATING = "drive.creating"  # still set if a run died while it waited for a file


class Shelf:
    def __init__(self, radar: Radar) -> None:
        self.radar = radar
        self.drive = Drive(google_auth.service(radar.folder, radar.settings, "drive", "v3"), _owner(radar))
        interrupted = state.get(radar.db, CREATING, False)
        self.drive.search(settle=interrupted)
        if interrupted:
            state.put(radar.db, CREATING, False)

    def create(self, tag: str, name: str, kind: str, upload: Upload | None = None) -> File:
        parent = None if kind == FOLDER else self.single("folder", f"Job radar: {self.radar.profile.name}", FOLDER)
        state.put(self.radar.db, CREATING, True)
        try:
            file = self.drive.create(tag, name, kind, parent, upload)
        except RadarError:
            state.put(self.radar.db, CREATING, False)
            raise
        state.put(self.radar.db, CREATING, False)
        return file

    def single(self, tag: str, name: str, kind: str) -> File:
        """The folder or the sheet. The user may rename and move it; a deleted one is replaced."""
        known = single_id(self.radar, tag)
        candidates = [self.drive.get(known) if known else None, *self.drive.tagged(tag)]
        file = next((file for file in candidates if file and not file.trashed), None) or self.create(tag, name, kind)
        if file.id != known:
            state.put(self.radar.db, f"drive.{tag}", file.id)
        return file


def single_id(radar: Radar, tag: str) -> str:
    return str(state.get(radar.db, f"drive.{tag}", ""))


def _owner(radar: Radar) -> str:
    """From the name, so that a lost database finds its files again; stored, so that a new name does too."""
    if not (owner := state.get(radar.db, OWNER)):
        owner = sha256(radar.profile.name.encode()).hexdigest()[:16]
        state.put(radar.db, OWNER, owner)
    return str(owner)
