"""The stand-in: an OpenAI-compatible server on loopback that replays recorded answers.

It proves wiring and overhead, never judgement. Tokens are characters / 4.
"""

import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from job_radar_crew.sample.recording import Message, NotRecorded, Request, reply_to


@dataclass(frozen=True)
class Pace:
    first_token: float = 0  # seconds
    tokens_per_second: float = float("inf")


INSTANT = Pace()
HOSTED = Pace(0.8, 60)  # a cheap hosted model


class StandIn(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, port: int = 0, pace: Pace = INSTANT, reply: Callable[[Request], Message] = reply_to) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.pace, self._reply = pace, reply

    @property
    def base_url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/v1"

    @contextmanager
    def running(self) -> Iterator["StandIn"]:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield self
        finally:
            self.shutdown()
            self.server_close()

    def respond(self, request: Request, handler: "Handler") -> None:
        handler.send_json(200, self.completion(request, self._reply(request)))

    def completion(self, request: Request, message: Message) -> dict[str, Any]:
        """Takes as long as a model would at this pace."""
        earlier_calls = [m["tool_calls"] for m in request.body["messages"] if m.get("tool_calls")]
        around = [part for part in (request.body.get("tools"), *earlier_calls) if part]
        prompt_tokens = (len(request.prompt) + sum(len(json.dumps(part)) for part in around)) // 4
        calls = "".join(call["function"]["arguments"] for call in message.get("tool_calls", []))
        tokens = len((message["content"] or "") + calls) // 4
        time.sleep(self.pace.first_token + tokens / self.pace.tokens_per_second)
        return {
            "id": "recorded",
            "object": "chat.completion",
            "created": int(time.time()),
            "model": "standin",
            "choices": [{"index": 0, "message": message, "finish_reason": "tool_calls" if calls else "stop"}],
            "usage": {
                "prompt_tokens": prompt_tokens,
                "completion_tokens": tokens,
                "total_tokens": prompt_tokens + tokens,
            },
        }


class Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_GET(self) -> None:
        self.send_json(200, {"object": "list", "data": [{"id": "standin", "object": "model"}]})

    def do_POST(self) -> None:
        with suppress(ConnectionError):  # the caller gave up
            try:
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                self.server.respond(Request(body), self)
            except NotRecorded as refusal:
                self.send_json(400, {"error": {"message": str(refusal)}})
            except (ValueError, LookupError, TypeError):
                self.send_json(400, {"error": {"message": "That is not a chat completion request."}})

    def send_json(self, status: int, value: object, headers: dict[str, str] | None = None) -> None:
        body = json.dumps(value).encode()
        self.send_response(status)
        for name, text in {"Content-Type": "application/json", "Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(text))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A run's own progress says enough."""
