"""What a server's error means."""

import re
from email.utils import mktime_tz, parsedate_tz
from time import time
from typing import Literal

LONGEST_MESSAGE = 300  # characters
ECHO = 20  # characters in a row that an error does not share with the prompt by chance

Kind = Literal[
    "busy",  # a rate limit: the whole run slows down
    "passing",  # the server failed or was not reached
    "slow",
    "cut_off",
    "empty",
    "refused",  # something in this request, which may be left out
    "too_large",
    # These end the run.
    "key",
    "credit",
    "quota",
    "setting",
    "tools",
    "policy",
]


class Failure(Exception):
    """A request that gave no answer. `billed` says that it may cost money all the same."""

    def __init__(self, kind: Kind, message: str, *, wait: float | None = None, billed: bool = False) -> None:
        super().__init__(message)
        self.kind, self.wait, self.billed = kind, wait, billed
        self.in_full = message


def read_error(status: int | None, said: str, retry_after: str = "", body: str = "") -> Failure:
    """The user is shown the start of `said`. What tells errors apart often stands at its end, or only in the `body`."""
    in_full = f"{said} {body}"
    wait = _seconds(retry_after) if retry_after else _wait_named_in(in_full)
    kind = _kind(status, in_full, wait)
    if kind == "cut_off":  # its message would quote the answer
        return Failure(kind, "the answer was cut off", billed=True)
    short = " ".join(said.split())[:LONGEST_MESSAGE]
    failure = Failure(kind, f"HTTP {status}, {short}" if status else short, wait=wait, billed=status == 200)
    failure.in_full = in_full
    return failure


def unreached(said: str) -> Failure:
    return Failure("passing", f"the server could not be reached ({' '.join(said.split())[:200]})")


def without_echo(said: str, prompt: str) -> str:
    """Some servers quote the request in an error, which would carry the CV into the log and the push."""
    prompt = " ".join(prompt.split())
    echoes = (at for at in range(len(said) - ECHO + 1) if said[at : at + ECHO] in prompt)
    return said if (start := next(echoes, None)) is None else f"{said[:start]}…"


def _kind(status: int | None, said: str, wait: float | None) -> Kind:
    def says(pattern: str) -> bool:
        return bool(re.search(pattern, said, re.IGNORECASE))

    if says(r"json_validate_failed|Failed to (generate|validate) JSON"):  # Groq
        return "cut_off"
    if says("max_tokens or model output limit was reached"):  # OpenAI
        return "cut_off"
    if says("support tool"):
        return "tools"
    if says("does not support thinking"):
        return "setting"
    if status == 402:
        return "busy" if says("in_flight_budget") or wait is not None else "credit"
    if says(r"insufficient_quota|credit balance|insufficient balance"):
        return "credit"
    if status == 429:
        if says("request too large"):  # more tokens than a whole minute allows
            return "too_large"
        if says(r"per.?day"):
            return "quota"
        # OpenAI and Gemini use these words for an empty account and for a full minute.
        return "credit" if says("exceeded your current quota") and wait is None and not says("exhausted") else "busy"
    if status == 401 or (status == 403 and says(r"\bkey\b")) or says("API key not valid|API_KEY_INVALID"):
        return "key"
    if status == 404 and says("data policy|privacy_restricted"):
        return "policy"
    if status == 404 or says("provider not provided|not a valid model"):
        return "setting"
    if status in (403, 413):
        return "too_large" if status == 413 else "refused"
    return "refused" if status in (400, 422) else "passing"


def _wait_named_in(said: str) -> float | None:
    named = re.search(r"(?i)(?:(?:retry|try again) in |retryDelay\W+)(?:(\d+)m(?!s))?(\d+(?:\.\d+)?) ?(m?)s", said)
    return 60 * int(named[1] or 0) + float(named[2]) / (1000 if named[3] else 1) if named else None


def _seconds(retry_after: str) -> float | None:
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    moment = parsedate_tz(retry_after)
    return max(0, mktime_tz(moment) - time()) if moment else None
