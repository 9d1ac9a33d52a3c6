"""The one HTTP client for pages, feeds and search. It assumes that the link and the server are both hostile."""

import ipaddress
import socket
import ssl
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Self
from urllib.request import getproxies, proxy_bypass

import httpx

from job_radar_crew.errors import SourceError

Address = ipaddress.IPv4Address | ipaddress.IPv6Address
Refusal = Callable[[str], str | None]  # gives the reason why an address must not be opened, if there is one

MEGABYTE = 1024 * 1024
MAX_REDIRECTS = 5
STOPPED = "The run was stopped."
HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; job-radar-crew; a personal job search)",
    "Accept-Encoding": "gzip",
}
# Python calls some of these global: they carry an IPv4 address inside (NAT64, 6to4, Teredo) or are no host at all.
IPV6_HOSTS = ipaddress.ip_network("2000::/3")
NO_HOSTS = [ipaddress.ip_network(block) for block in ("2001::/23", "2002::/16", "192.0.0.0/24", "224.0.0.0/4")]
LOCAL_ENDINGS = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


class TimedOut(SourceError):
    """The host did not answer in time."""


@dataclass(frozen=True)
class Kind:
    """What the caller expects to get."""

    name: str
    accept: str
    type_words: tuple[str, ...]  # one of them must occur in the content type
    megabytes: int


PAGE = Kind("web page", "text/html,application/xhtml+xml,*/*;q=0.5", ("html", "text/plain"), 5)
# Some boards send all their ads in one reply, with no way to page.
FEED = Kind("feed", "application/json,application/xml,*/*;q=0.5", ("json", "xml", "rss", "text/"), 25)


@dataclass(frozen=True)
class HttpReply:
    url: str  # after redirects
    status: int
    content: bytes
    charset: str | None = None  # as the header declares it

    def checked(self, advice: str = "") -> Self:
        """A SourceError unless the status says that the request succeeded."""
        if self.status >= 300:
            raise SourceError(f"{httpx.URL(self.url).host} answered with HTTP {self.status}. {advice}".strip())
        return self


def is_public(address: Address) -> bool:
    if address.version == 6 and address not in IPV6_HOSTS:
        return False
    return address.is_global and not any(address in block for block in NO_HOSTS)


def is_local_name(host: str) -> bool:
    name = host.rstrip(".")
    return "." not in name or name.endswith(LOCAL_ENDINGS)


class Fetcher:
    """Thread-safe. Tests pass `may_reach` to admit their loopback server, or a `transport` to stay off the network."""

    def __init__(
        self,
        *,
        seconds: float = 25,
        pause: float = 1,
        may_reach: Callable[[Address], bool] = is_public,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self._seconds = seconds
        self._pause = pause
        self._may_reach = may_reach
        self._transport = transport
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._next_turn: dict[str, float] = {}
        self._overloaded: set[str] = set()
        self._deadlines: set[Deadline] = set()

    def fetch(
        self,
        url: str,
        kind: Kind = PAGE,
        *,
        json: object = None,
        headers: Mapping[str, str] | None = None,
        configured: bool = False,
        refusal: Refusal | None = None,
    ) -> HttpReply:
        """GET the address, or POST `json` to it. Any HTTP status is a reply; all else is a SourceError.

        `configured` says that the user chose this address, so its own host and port may be private.
        `refusal` is asked again at every redirect.
        """
        host = "the server"
        try:
            headers = {**HEADERS, "Accept": kind.accept, **(headers or {})}
            request = httpx.Request("GET" if json is None else "POST", url, json=json, headers=headers)
            host = request.url.host
            self._admit(request.url, refusal, first_visit=True)
            with self._deadline(host) as deadline:
                route = self._transport or Route(self._may_reach, request.url if configured else None, deadline)
                with httpx.Client(transport=route, trust_env=False) as client:
                    return self._follow(client, request, kind, refusal)
        except (httpx.InvalidURL, UnicodeError) as error:
            raise SourceError("The link is no valid web address.") from error
        except httpx.ProxyError as error:
            raise SourceError(f"The proxy would not connect to {host} ({error}).") from error
        except (httpx.HTTPError, zlib.error) as error:
            raise SourceError(f"The connection to {host} failed ({error}).") from error

    def close(self) -> None:
        """Ends every request under way."""
        self._closed.set()
        with self._lock:
            for deadline in self._deadlines:
                deadline.expire()

    def _follow(self, client: httpx.Client, request: httpx.Request, kind: Kind, refusal: Refusal | None) -> HttpReply:
        for _ in range(MAX_REDIRECTS + 1):
            with closing(client.send(request, stream=True)) as response:
                if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                    self._overloaded.add(request.url.host)
                if "x-squid-error" in response.headers:  # for plain http the proxy answers in the site's place
                    raise httpx.ProxyError(f"{response.status_code} {response.reason_phrase}")
                if response.next_request is None:
                    body = _body(response, kind)
                    return HttpReply(str(request.url), response.status_code, body, response.charset_encoding)
            target = response.next_request.url
            self._admit(target, refusal, first_visit=target.host != request.url.host)
            request = response.next_request
        raise SourceError(f"{request.url.host} redirects more than {MAX_REDIRECTS} times.")

    def _admit(self, url: httpx.URL, refusal: Refusal | None, first_visit: bool) -> None:
        if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 80) < 65536:
            raise SourceError("The link is no valid web address: only http and https are opened.")
        if refusal and (reason := refusal(str(url))):
            raise SourceError(reason)
        if first_visit:
            self._wait_for_turn(url.host)
        if self._closed.is_set():
            raise SourceError(STOPPED)
        if url.host in self._overloaded:
            raise SourceError(f"{url.host} asked for fewer requests (HTTP 429), so it is left alone for this run.")

    def _wait_for_turn(self, host: str) -> None:
        with self._lock:
            now = time.monotonic()
            turn = max(now, self._next_turn.get(host, now))
            self._next_turn[host] = turn + self._pause
        self._closed.wait(turn - now)

    @contextmanager
    def _deadline(self, host: str) -> Iterator["Deadline"]:
        deadline = Deadline(self._seconds)
        with self._lock:
            self._deadlines.add(deadline)
        try:
            yield deadline
        finally:
            with self._lock:
                self._deadlines.remove(deadline)
            # Also without an error: a body that was cut off can look complete.
            if deadline.finish():
                late = f"{host} did not answer within {self._seconds:g} seconds."
                raise SourceError(STOPPED) if self._closed.is_set() else TimedOut(late)


class Deadline:
    """Cuts a request's sockets when its time is up. The timeouts of httpx start afresh with every byte."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds
        self._sockets: list[socket.socket] = []
        self._timer = threading.Timer(seconds, self.expire)
        self._timer.daemon = True
        self._timer.start()

    @property
    def left(self) -> float:
        return self._end - time.monotonic()

    def watch(self, event: str, info: dict[str, Any]) -> None:
        """For the `trace` extension of httpx. TLS takes the socket over, hence the copy."""
        if event.endswith("connect_tcp.complete"):
            self._sockets.append(info["return_value"].get_extra_info("socket").dup())
            if self.left <= 0:
                self.expire()

    def expire(self) -> None:
        self._end = 0
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def finish(self) -> bool:
        """Whether the time ran out."""
        self._timer.cancel()
        for connection in self._sockets:
            connection.close()
        return self.left <= 0


class Route(httpx.BaseTransport):
    """Checks each hop's addresses and connects to a checked one, so that a second DNS answer changes nothing."""

    def __init__(self, may_reach: Callable[[Address], bool], configured: httpx.URL | None, deadline: Deadline) -> None:
        self._may_reach = may_reach
        self._configured = configured
        self._deadline = deadline

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        name = url.raw_host.decode()
        proxy = None if proxy_bypass(url.netloc.decode()) else getproxies().get(url.scheme)
        addresses = _resolve(name)
        if not (self._configured and url.netloc == self._configured.netloc):
            allowed = all(map(self._may_reach, addresses)) if addresses else not is_local_name(name)
            if not allowed:
                raise SourceError(f"{url.host} is no public host, and links from outside may reach only those.")
        if proxy and proxy.startswith("socks"):
            raise SourceError("A SOCKS proxy is not supported. Set HTTP_PROXY and HTTPS_PROXY to an HTTP proxy.")
        if proxy:
            # Only the proxy may know the name. It must refuse private addresses itself.
            return self._send(request, url, proxy if "://" in proxy else f"http://{proxy}")
        if not addresses:
            raise SourceError(f"The host {url.host} was not found. Check the address and the network.")
        for address in addresses[:-1]:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return self._send(request, url.copy_with(host=str(address)))
        return self._send(request, url.copy_with(host=str(addresses[-1])))

    def _send(self, request: httpx.Request, target: httpx.URL, proxy: str | None = None) -> httpx.Response:
        left = max(self._deadline.left, 0.001)
        extensions = {"timeout": httpx.Timeout(left, connect=min(left, 8)).as_dict(), "trace": self._deadline.watch}
        if not proxy:
            extensions["sni_hostname"] = request.url.raw_host.decode()
        # A connection is checked for one name, so none is kept for the next request.
        transport = httpx.HTTPTransport(verify=_tls(), proxy=proxy, limits=httpx.Limits(max_keepalive_connections=0))
        return transport.handle_request(
            httpx.Request(request.method, target, headers=request.headers, stream=request.stream, extensions=extensions)
        )


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _resolve(name: str) -> list[Address]:
    try:
        found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    except socket.gaierror:
        return []
    return list(dict.fromkeys(ipaddress.ip_address(entry[4][0]) for entry in found))


def _body(response: httpx.Response, kind: Kind) -> bytes:
    host = response.url.host
    content_type = response.headers.get("content-type", "").partition(";")[0].lower()
    if content_type and not any(word in content_type for word in kind.type_words):
        if response.is_error:
            return b""
        raise SourceError(f"{host} sent {content_type[:60]!r}, which is no {kind.name}.")
    encoding = response.headers.get("content-encoding", "identity").lower()
    if encoding not in ("identity", "gzip", "deflate"):
        raise SourceError(f"{host} used the compression {encoding[:60]!r}, which was not asked for.")
    # httpx would unpack each chunk whole, which a compression bomb turns into gigabytes.
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    limit, received, body = kind.megabytes * MEGABYTE, 0, bytearray()
    assert isinstance(response.stream, httpx.SyncByteStream)
    for chunk in response.stream:
        received += len(chunk)
        body += chunk if encoding == "identity" else unpacker.decompress(chunk, limit + 1 - len(body))
        if max(received, len(body)) > limit:
            raise SourceError(f"The {kind.name} from {host} is larger than {kind.megabytes} MB.")
    return bytes(body)
