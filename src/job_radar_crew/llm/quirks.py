"""What a server has shown that it refuses or needs. It is learnt once and remembered, so that no run pays twice."""

import hashlib
import re
import threading
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from typing import Any

from job_radar_crew.llm.endpoints import Endpoint
from job_radar_crew.store import state
from job_radar_crew.store.db import Database

REMEMBERED = timedelta(30)  # servers change, and an error may have been misread
BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "pattern", "uniqueItems")
FEWEST_TOKENS = 256  # a smaller number in an error is not the server's ceiling


@dataclass(frozen=True)
class Quirks:
    thinks: bool = False  # although it was not asked to, so it needs room for that
    must_think: bool = False  # it refuses to be told not to
    no_temperature: bool = False
    no_bounds: bool = False  # it takes a schema, but none of BOUNDS in it
    no_schema: bool = False
    cap_name: str = "max_tokens"
    most_tokens: int | None = None


def remedy(said: str, request: dict[str, Any], known: Quirks) -> dict[str, Any] | None:
    """The change to `known` that answers this refusal. None if there is none, or the request already had it."""
    untried = (change for change in _remedies(said, request, known) if replace(known, **change) != known)
    return next(untried, None)


def _remedies(said: str, request: dict[str, Any], known: Quirks) -> Iterator[dict[str, Any]]:
    def says(pattern: str) -> bool:
        return bool(re.search(pattern, said, re.IGNORECASE))

    if says(r"(reasoning|thinking) is (mandatory|required)|invalid think value|(reasoning|thinking).{0,60}\bnone\b"):
        yield {"must_think": True, "thinks": True}
    if says("temperature") and "temperature" in request:
        yield {"no_temperature": True}
    if says(r"max_(completion_|new_|output_)?tokens|maxOutputTokens") and not says("context"):
        numbers = [int(number) for number in re.findall(r"(?<![\w.-])\d+\b", said)]
        if lower := [number for number in numbers if FEWEST_TOKENS <= number < request[known.cap_name]]:
            yield {"most_tokens": max(lower)}
        if says("max_tokens") and says(r"support|unknown|unrecogni|not permitted|not allowed|instead"):
            yield {"cap_name": "max_completion_tokens"}
    if "response_format" in request and not says(r"context (length|window)"):
        if says(rf"\b({'|'.join(BOUNDS)})\b"):
            yield {"no_bounds": True}
        if says(r"response.?format|schema|structured.?output|json.?mode|grammar"):
            yield {"no_schema": True}


def without_bounds(schema: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in schema.items() if key not in BOUNDS}
    if "properties" in kept:
        kept["properties"] = {name: without_bounds(inner) for name, inner in kept["properties"].items()}
    if "items" in kept:
        kept["items"] = without_bounds(kept["items"])
    if "anyOf" in kept:
        kept["anyOf"] = [without_bounds(inner) for inner in kept["anyOf"]]
    return kept


class Memory:
    """The quirks of each endpoint. A new one counts at once, and is stored when a request has succeeded with it."""

    def __init__(self, db: Database, day: date) -> None:
        self._db, self._day = db, day
        self._lock = threading.RLock()
        self._known: dict[Endpoint, Quirks] = {}

    def of(self, endpoint: Endpoint) -> Quirks:
        with self._lock:
            if endpoint not in self._known:
                self._known[endpoint] = self._stored(endpoint)
            return self._known[endpoint]

    def learn(self, endpoint: Endpoint, **change: Any) -> None:
        with self._lock:
            self._known[endpoint] = replace(self.of(endpoint), **change)

    def confirm(self, endpoint: Endpoint, used: Quirks) -> None:
        with self._lock:
            if used == self.of(endpoint) != self._stored(endpoint):
                state.put(self._db, _name(endpoint), {"day": self._day.isoformat(), "quirks": asdict(used)})

    def _stored(self, endpoint: Endpoint) -> Quirks:
        row = state.get(self._db, _name(endpoint))
        return Quirks(**row["quirks"]) if row and self._day - date.fromisoformat(row["day"]) < REMEMBERED else Quirks()


def _name(endpoint: Endpoint) -> str:
    # Hashed, since an address may hold a password.
    return f"quirks:{endpoint.model}:{hashlib.sha256(endpoint.base_url.encode()).hexdigest()[:8]}"
