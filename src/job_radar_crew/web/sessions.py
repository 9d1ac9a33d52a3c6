"""Signing in, by the secret or by a link. Cookie and link hold only their signed end; a new secret ends them all."""

import hmac
import os
import secrets
import time
from collections import deque
from pathlib import Path

from fastapi import Response

from job_radar_crew.folder import Folder

COOKIE = "job_radar"
SESSION_SECONDS = 30 * 24 * 3600
LINK_SECONDS = 7 * 24 * 3600
GUESSES_A_MINUTE = 5


class Sessions:
    def __init__(self, secret: str, folder: Folder) -> None:
        """Without a `secret`, one is made and kept in the folder."""
        home = Folder(folder.home or folder.root).secrets  # the sample day's own folder is wiped each time
        self._secret = secret.encode() or _kept(home / "dashboard.secret").strip()
        # With the secret alone as the key, forged cookies would be a way to guess it without the limit below.
        self._key = _kept(home / "dashboard.key") + self._secret
        self._misses: deque[float] = deque(maxlen=GUESSES_A_MINUTE)

    @property
    def is_locked(self) -> bool:
        return len(self._misses) == GUESSES_A_MINUTE and time.monotonic() - self._misses[0] < 60

    def open(self, given: str) -> str | None:
        """The cookie, if this is the secret."""
        if self.is_locked:
            return None
        if hmac.compare_digest(given.strip().encode(), self._secret.strip()):
            return self._issue("", SESSION_SECONDS)
        self._misses.append(time.monotonic())
        return None

    def link(self) -> str:
        """A path that signs in. It does not hold the secret, since a terminal's output may be kept."""
        return f"/?token={self._issue('link', LINK_SECONDS)}"

    def open_by_link(self, token: str) -> str | None:
        return self._issue("", SESSION_SECONDS) if self._holds("link", token) else None

    def is_valid(self, cookie: str) -> bool:
        return self._holds("", cookie)

    def _issue(self, purpose: str, seconds: int) -> str:
        return self._signed(purpose, str(int(time.time()) + seconds))

    def _holds(self, purpose: str, given: str) -> bool:
        ends = given.partition(".")[0]
        signed = ends.isdecimal() and hmac.compare_digest(given.encode(), self._signed(purpose, ends).encode())
        return signed and int(ends) > time.time()

    def _signed(self, purpose: str, ends: str) -> str:
        return f"{ends}.{hmac.new(self._key, f'{purpose}{ends}'.encode(), 'sha256').hexdigest()}"


def set_cookie(response: Response, cookie: str, secure: bool = False) -> None:
    response.set_cookie(COOKIE, cookie, SESSION_SECONDS, secure=secure, httponly=True, samesite="lax")


def _kept(path: Path) -> bytes:
    """The file's content, which is made at random on first use. Only the user can read it, whatever the umask."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        path.chmod(0o600)
        if not path.read_bytes().strip():
            file.write(f"{secrets.token_urlsafe(24)}\n".encode())
    return path.read_bytes()
