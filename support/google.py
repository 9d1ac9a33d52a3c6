"""Google on loopback: sign-in, Gmail, Drive and Sheets. Each request is checked against the discovery documents.

    with FakeGoogle() as google:
        google.sign_in(folder)
        google.add_mail(raw)
        google.fail("gmail.users.messages.get", 429)

Leaving the block fails the test if any request broke the documents. Patch `google_auth.pause` to skip the waits.
"""

import json
import re
import threading
import time
from base64 import urlsafe_b64encode
from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from job_radar_crew.google_auth import CLIENT_FILE, DRIVE_SCOPE, GMAIL_SCOPE, TOKEN_FILE
from support.google_discovery import Method, Violation, route
from support.google_drive import Drive, Refusal

DROP = "drop"  # carry the request out, then hang up without a reply
LOSE = "lose"  # hang up without carrying it out
DEFAULT_FIELDS = {"drive.files.list": "nextPageToken,files(id,name)"} | {
    f"drive.files.{verb}": "id,name,mimeType" for verb in ("create", "get", "update")
}


@dataclass
class Call:
    method: Method
    path: dict
    query: dict
    body: dict
    media: bytes = b""
    media_type: str = ""

    @property
    def name(self):
        return self.method.spec["id"]

    def page(self, items, size):
        start = int(self.query.get("pageToken", 0))
        return items[start : start + size], {"nextPageToken": str(start + size)} if items[start + size :] else {}


class FakeGoogle:
    def __init__(self):
        self.drive = Drive()
        self.mails = {}  # id to (raw, epoch seconds), oldest first
        self.mail_page_size = 500
        self.calls = []
        self.token_requests = []
        self.violations = []
        self.scopes = []
        self.revoked = False  # the token endpoint answers invalid_grant
        self._challenge = ""
        self._faults = defaultdict(list)
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.google = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        assert not self.violations

    @property
    def client(self):
        """The file that the Cloud console hands out."""
        addresses = {"auth_uri": f"{self.url}auth", "token_uri": f"{self.url}token", "api_root": self.url}
        return {"installed": {"client_id": "client-1", "client_secret": "client-secret-1", **addresses}}

    def sign_in(self, folder, scopes=(GMAIL_SCOPE, DRIVE_SCOPE)):
        """Leaves the folder as `job-radar google` would."""
        self.scopes, self.revoked = list(scopes), False
        folder.secrets.mkdir(parents=True, exist_ok=True)
        (folder.secrets / CLIENT_FILE).write_text(json.dumps(self.client))
        (folder.secrets / TOKEN_FILE).write_text(json.dumps({"refresh_token": "refresh-1", "scopes": self.scopes}))

    def consent(self, link, unticked=()):
        """Plays the browser: returns the address at which it ends."""
        asked = dict(parse_qsl(urlsplit(link).query))
        assert (asked["access_type"], asked["code_challenge_method"]) == ("offline", "S256")
        self.scopes = [scope for scope in asked["scope"].split() if scope not in unticked]
        self._challenge, self.revoked = asked["code_challenge"], False
        return f"{asked['redirect_uri']}?{urlencode({'state': asked['state'], 'code': '4/code-1'})}"

    def add_mail(self, raw, received=None):
        """Returns the mail's id. `received` is a datetime; by default the mail matches every `after:`."""
        mail_id = f"{len(self.mails) + 1:016x}"
        self.mails[mail_id] = (raw, received.timestamp() if received else None)
        return mail_id

    def fail(self, name, *faults):
        """What the next calls of a method meet: a status, (status, reason), DROP, LOSE, or None for nothing.

        A function is called just before the request is carried out, and may return one of those.
        """
        self._faults[name].extend(faults)

    def called(self, name):
        return [call for call in self.calls if call.name == name]

    def gmail_users_messages_list(self, call):
        after = re.search(r"after:(\d+)(?!\S)", call.query.get("q", ""))
        ids = [i for i, (_, at) in reversed(self.mails.items()) if not after or at is None or at >= int(after[1])]
        page, more = call.page(ids, min(int(call.query.get("maxResults", 100)), self.mail_page_size))
        listed = {"messages": [{"id": i, "threadId": i} for i in page]} if page else {}
        return {**listed, **more, "resultSizeEstimate": len(ids)}

    def gmail_users_messages_get(self, call):
        if call.path["id"] not in self.mails:
            raise Refusal(404, "notFound")
        raw, at = self.mails[call.path["id"]]
        found = {"id": call.path["id"], "internalDate": str(int((at or time.time()) * 1000)), "sizeEstimate": len(raw)}
        return found | ({"raw": _base64(raw)} if call.query.get("format") == "raw" else {})

    def gmail_users_getProfile(self, call):
        return {"emailAddress": "lena.vogt@example.org", "messagesTotal": len(self.mails)}

    def answer(self, verb, target, headers, content):
        """The status and JSON of the reply, or None to hang up."""
        with self._lock:
            try:
                if target == "/token":
                    return self._token(dict(parse_qsl(content.decode())))
                return self._carry_out(self._read(verb, target, headers, content))
            except Violation as violation:
                self.violations.append(f"{verb} {target}: {violation}")
                return _error(400, str(violation))
            except Refusal as refusal:
                return _error(refusal.status, refusal.reason)

    def _token(self, form):
        self.token_requests.append(form)
        if fault := self._next_fault("token"):
            return fault[0], {"error": fault[1]}
        granted = {"access_token": "access-1", "token_type": "Bearer", "expires_in": 3599}
        if form["grant_type"] == "authorization_code":
            valid = (form["code"], _base64(sha256(form["code_verifier"].encode()).digest()))
            if valid == ("4/code-1", self._challenge):
                return 200, granted | {"refresh_token": "refresh-1", "scope": " ".join(self.scopes)}
        elif form["refresh_token"] == "refresh-1" and not self.revoked:
            return 200, granted
        return 400, {"error": "invalid_grant", "error_description": "Token has been expired or revoked."}

    def _read(self, verb, target, headers, content):
        address = urlsplit(target)
        method, path = route(verb, address.path)
        call = Call(method, path, dict(parse_qsl(address.query)), {})
        method.check_query(call.query)
        if headers.get("Authorization") != "Bearer access-1":
            raise Violation("no access token")
        if not set(self.scopes) & set(method.spec["scopes"]):
            raise Violation("no granted scope allows this method")
        if len(content) > 2_000_000:
            raise Violation("a request of more than 2 MB")
        if call.query.get("uploadType") == "multipart":
            parts = content.split(b"\n--" + headers.get_param("boundary").encode())
            (_, content), (head, call.media) = (part.split(b"\n\n", 1) for part in parts[:2])
            call.media_type = re.search(rb"(?i)content-type:\s+(\S+)", head)[1].decode()
        if content:
            call.body = json.loads(content)
            method.check_value(call.body, method.spec["request"], "body")
        return call

    def _next_fault(self, name):
        fault = self._faults[name].pop(0) if self._faults[name] else None
        fault = fault() if callable(fault) else fault
        return (fault, "rateLimitExceeded" if fault == 429 else "backendError") if isinstance(fault, int) else fault

    def _carry_out(self, call):
        self.calls.append(call)
        fault = self._next_fault(call.name)
        if fault == LOSE:
            return None
        if isinstance(fault, tuple):
            raise Refusal(*fault)
        handler = getattr(self if call.name.startswith("gmail") else self.drive, call.name.replace(".", "_"), None)
        if handler is None:
            raise Violation("the fake does not serve this method")
        reply = handler(call)
        if isinstance(reply, bytes):
            return 200, reply
        call.method.check_value(reply, call.method.spec["response"], "reply")
        if fields := call.query.get("fields", DEFAULT_FIELDS.get(call.name)):
            reply = call.method.select(reply, fields)
        return None if fault == DROP else (200, reply)


def _base64(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _error(status, reason):
    return status, {"error": {"code": status, "message": reason, "errors": [{"reason": reason, "message": reason}]}}


class _Handler(BaseHTTPRequestHandler):
    def serve(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if reply := self.server.google.answer(self.command, self.path, self.headers, content):
            body = reply[1] if isinstance(reply[1], bytes) else json.dumps(reply[1]).encode()
            self.send_response(reply[0])
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            if reply[0] == 429:
                self.send_header("Retry-After", "3")
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = serve

    def log_message(self, *_):
        pass
