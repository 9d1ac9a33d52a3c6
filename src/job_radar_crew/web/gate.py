"""What every request must pass: a known host, the same site and the secret."""

import ipaddress
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.settings import Settings
from job_radar_crew.web.pages.login import ask_to_sign_in
from job_radar_crew.web.sessions import COOKIE, Sessions, set_cookie

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Not "no-referrer": with that, browsers send "Origin: null" with our own forms.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}


class Gate:
    def __init__(self, settings: Settings, folder: Folder) -> None:
        if not settings.dashboard_secret and not is_loopback(settings.dashboard_host):
            raise UsageError(
                f"DASHBOARD_HOST={settings.dashboard_host} would show your CV and letters to other machines. "
                f"Set DASHBOARD_SECRET in {folder.env} to a long random phrase first."
            )
        self.sessions = Sessions(settings.dashboard_secret, folder)
        self.local_only = not settings.dashboard_secret
        self.public = urlsplit(settings.dashboard_url.lower())
        self.names = {settings.dashboard_host.lower(), self.public.hostname}

    async def __call__(self, request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
        response = self._refusal(request)
        if response is None:
            response = await (call_next(request) if self._may_enter(request) else ask_to_sign_in(request))
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    def _refusal(self, request: Request) -> Response | None:
        if not self._is_our_host(request):
            advice = "To use another address, set DASHBOARD_URL to it, and set DASHBOARD_SECRET."
            return PlainTextResponse(f"The dashboard does not answer at this address. {advice}", 400)
        if request.method not in ("GET", "HEAD") and not self._is_same_site(request):
            return PlainTextResponse("Refused: this form was sent from another site.", 403)
        if request.method == "GET" and request.scope["path"] == "/" and "token" in request.query_params:
            return self._follow_link(request.query_params["token"])
        return None

    def _may_enter(self, request: Request) -> bool:
        path = request.scope["path"]
        is_public = path in ("/login", "/logout") or path.startswith("/static/")
        return is_public or self.sessions.is_valid(request.cookies.get(COOKIE, ""))

    def _follow_link(self, token: str) -> Response:
        """Leads on in any case, so that the token leaves the address bar."""
        response = RedirectResponse("/", 303)
        if cookie := self.sessions.open_by_link(token):
            set_cookie(response, cookie)
        return response

    def _is_our_host(self, request: Request) -> bool:
        """A stranger's page can point its own name at this machine; it cannot do so with a bare address."""
        host = _hostname(request.headers.get("host", ""))
        if self.local_only:
            # A proxy in front would make a loopback server public.
            return is_loopback(host) and not {"forwarded", "x-forwarded-for"} & set(request.headers)
        return bool(host) and (is_loopback(host) or host in self.names or _address(host) is not None)

    def _is_same_site(self, request: Request) -> bool:
        """Browsers say where a form came from. A program that says nothing is nobody's victim."""
        if request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            return False
        source = request.headers.get("origin") or request.headers.get("referer")
        if source is None:
            return True
        site = source.lower().partition("://")[2].partition("/")[0]
        return bool(site) and site in (request.headers["host"].lower(), self.public.netloc)


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _hostname(header: str) -> str:
    try:
        parts = urlsplit(f"//{header}")
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.netloc == header and "@" not in header else ""
