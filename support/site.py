"""A web site on loopback that serves what a test gives it, and misbehaves under the paths in `FAULTS`."""

import gzip
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ssl import SSLContext

from job_radar_crew.sources.fetch import MEGABYTE, Fetcher

HOST = "127.0.0.1"
INNER_HOST = "127.0.0.2"  # stands for the private network: `site_fetcher` may not reach it
HTML = {"Content-Type": "text/html"}


def site_fetcher(**options) -> Fetcher:
    """The real client, for which `HOST` alone counts as public."""
    return Fetcher(may_reach=lambda address: str(address) == HOST, **{"pause": 0, **options})


@dataclass(frozen=True)
class Request:
    path: str
    headers: Message
    body: bytes


class Handler(BaseHTTPRequestHandler):
    server: "Site"

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(Request(self.path, self.headers, body))
        path = self.path.partition("?")[0]
        answer = self.server.answers.get(path) or FAULTS.get(path.rpartition("/")[2])
        with suppress(OSError):  # the client hangs up on a fault
            answer(self) if answer else self.reply(404, HTML, b"Not here")

    do_POST = do_GET

    def reply(self, status: int, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def repeat(self, chunk: bytes, pause: float) -> None:
        while not self.server.closing.wait(pause):
            self.wfile.write(chunk)

    def log_message(self, *args):
        pass


@cache
def bomb() -> bytes:
    return gzip.compress(bytes(40 * MEGABYTE))


FAULTS: dict[str, Callable[[Handler], object]] = {
    "hang": lambda it: it.server.closing.wait(),
    "dripped-headers": lambda it: (it.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: "), it.repeat(b"a", 0.02)),
    "dripped-body": lambda it: (it.reply(200, HTML), it.repeat(b" ", 0.02)),
    "endless": lambda it: (it.reply(200, HTML), it.repeat(b"<p>more</p>" * 10_000, 0)),
    "bomb": lambda it: it.reply(200, {**HTML, "Content-Encoding": "gzip"}, bomb()),
    "double-bomb": lambda it: it.reply(200, {**HTML, "Content-Encoding": "gzip, gzip"}, gzip.compress(bomb())),
    "broken-gzip": lambda it: it.reply(200, {**HTML, "Content-Encoding": "gzip"}, b"<p>plain</p>"),
    "cut-off": lambda it: it.reply(200, {**HTML, "Content-Length": "5000"}, b"<p>The first"),
    "dropped": lambda it: None,
    "loop": lambda it: it.reply(302, {"Location": it.path}),
    "wrong-type": lambda it: it.reply(200, {"Content-Type": "application/pdf"}, b"%PDF-1.7"),
}


class Site(ThreadingHTTPServer):
    """Use it in a `with`. Any path that ends in the name of a fault plays that fault."""

    def __init__(self, host: str = HOST, tls: SSLContext | None = None) -> None:
        super().__init__((host, 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://{host}:{self.server_port}"
        self.answers: dict[str, Callable[[Handler], object]] = {}
        self.requests: list[Request] = []
        self.closing = threading.Event()

    def serve(self, path: str, body: str | bytes, status: int = 200, headers: dict[str, str] = HTML) -> str:
        content = body.encode() if isinstance(body, str) else body
        self.answers[path] = lambda handler: handler.reply(status, headers, content)
        return self.url + path

    def redirect(self, path: str, target: str) -> str:
        return self.serve(path, "", 302, {"Location": target})

    @property
    def paths(self) -> list[str]:
        return [request.path for request in self.requests]

    def __enter__(self) -> "Site":
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *error) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()
