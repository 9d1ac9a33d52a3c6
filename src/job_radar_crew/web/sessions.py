"""Signing in, by the secret or by a link. Cookie and link hold only their signed end; a new secret ends them all."""

import hmac
import os
import secrets
import time
from collections import deque
from pathlib import Path

from fastapi import Response

from job_radar_crew.folder import Folder, write_atomically

COOKIE = "job_radar"
SESSION_SECONDS = 30 * 24 * 3600
LINK_SECONDS = 7 * 24 * 3600
GUESSES_A_MINUTE = 5


class Sessions:
    def __init__(self, secret: str, folder: Folder) -> None:
        """Without a `secret`, one is made and kept in the folder."""
        home = folder.own.secrets  # the sample day's own folder is wiped each time
        self._secret = secret.encode() or _kept(home / "dashboard.secret").strip()
        # With the secret alone as the key, forged cookies would be a way to guess it without the limit below.
        self._key = _kept(home / "dashboard.key") + self._secret
        self._signed_out = home / "dashboard.signed-out"
        self._ended = set(self._signed_out.read_text().split()) if self._signed_out.exists() else set()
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

    def close(self, cookie: str) -> None:
        """Ends this session for good, should the cookie have been copied. Other devices stay signed in."""
        if self.is_valid(cookie):
            self._ended = {term for term in self._ended if _is_ahead(term)} | {cookie.partition(".")[0]}
            write_atomically(self._signed_out, "".join(f"{term}\n" for term in sorted(self._ended)))

    def _issue(self, purpose: str, seconds: int) -> str:
        return self._signed(purpose, f"{int(time.time()) + seconds}-{secrets.token_hex(4)}")

    def _holds(self, purpose: str, given: str) -> bool:
        term = given.partition(".")[0]
        signed = hmac.compare_digest(given.encode(), self._signed(purpose, term).encode())
        return signed and _is_ahead(term) and term not in self._ended

    def _signed(self, purpose: str, term: str) -> str:
        return f"{term}.{hmac.new(self._key, f'{purpose}{term}'.encode(), 'sha256').hexdigest()}"


def _is_ahead(term: str) -> bool:
    """A term is the time at which it ends, and a random name after a dash."""
    ends = term.partition("-")[0]
    return ends.isdecimal() and int(ends) > time.time()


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
