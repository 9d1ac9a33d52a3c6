"""Signing in with DASHBOARD_SECRET. The cookie is signed and holds only its end; a new secret ends them all."""

import hmac
import secrets
import time
from collections import deque

from job_radar_crew.folder import Folder, write_atomically

COOKIE = "job_radar"
SESSION_SECONDS = 30 * 24 * 3600
GUESSES_A_MINUTE = 5


class Sessions:
    def __init__(self, secret: str, folder: Folder) -> None:
        # With the secret alone as the key, forged cookies would be a way to guess it without the limit below.
        salt = folder.secrets / "dashboard.key"
        if not salt.exists():
            write_atomically(salt, secrets.token_bytes(32))
        self._secret = secret.encode()
        self._key = salt.read_bytes() + self._secret
        self._misses: deque[float] = deque(maxlen=GUESSES_A_MINUTE)

    @property
    def is_locked(self) -> bool:
        return len(self._misses) == GUESSES_A_MINUTE and time.monotonic() - self._misses[0] < 60

    def open(self, given: str) -> str | None:
        """The cookie, if this is the secret."""
        if self.is_locked:
            return None
        if hmac.compare_digest(given.encode(), self._secret):
            return self._signed(str(int(time.time()) + SESSION_SECONDS))
        self._misses.append(time.monotonic())
        return None

    def is_valid(self, cookie: str) -> bool:
        ends = cookie.partition(".")[0]
        return hmac.compare_digest(cookie.encode(), self._signed(ends).encode()) and int(ends) > time.time()

    def _signed(self, ends: str) -> str:
        return f"{ends}.{hmac.new(self._key, ends.encode(), 'sha256').hexdigest()}"
