"""Reads the target out of a wrapped link, so that the click counter in front of it is never asked."""

import base64
import re
import zlib
from urllib.parse import SplitResult, unquote

from job_radar_crew.language.lists import pattern

MAX_UNPACKED = 20_000
ADDRESS = re.compile(r"https?://[^/\s]", re.I)
IN_PATH = re.compile(r"/(https?(?::|%3A)%2F%2F[^/]+)|/[23][st]{1,2}/([\w.-]+%2F[^/]+)", re.I)  # Amazon SES, Postmark
PROOFPOINT = re.compile(r"^/v3/__(https?://.+?)__;")
# Base64 of "http", of a JSON object, of gzip and of zlib.
PACKED = re.compile(r"(?<![\w-])(?:aHR0c|eyJ|H4sI|eJ[wxyz])[\w+-]{16,}")
IN_JSON = re.compile(r'"(?:u|url|href|link|target|redirect|destination)"\s*:\s*"(https?://[^"]+)"')


def target_of(link: SplitResult) -> str | None:
    """The address that this link leads on to, if the link itself says so."""
    if found := PROOFPOINT.match(f"{link.path}?{link.query}"):
        return found[1]
    for pair in link.query.split("&"):
        name, _, value = pair.partition("=")
        if value[:4].lower() == "http" and pattern("links.target").fullmatch(name.lower()):
            if link.path == "/v2/url":  # Proofpoint's older form has its own escapes
                value = value.replace("-", "%").replace("_", "/")
            if ADDRESS.match(target := unquote(value)):
                return target
    if found := IN_PATH.search(link.path):
        return unquote(found[1] or f"https://{found[2]}")
    for packed in PACKED.findall(unquote(f"{link.path} {link.query}"))[:3]:
        content = _unpack(packed)
        if ADDRESS.match(content):
            return content
        if found := IN_JSON.search(content.replace("\\u0026", "&").replace("\\u003d", "=").replace("\\", "")):
            return found[1]
    return None


def _unpack(packed: str) -> str:
    try:
        content = base64.urlsafe_b64decode(packed + "==")
        if packed.startswith(("H4sI", "eJ")):
            content = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(content, MAX_UNPACKED)
        return content.decode()
    except (ValueError, zlib.error):
        return ""
