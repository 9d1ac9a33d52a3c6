"""Reads new mail over IMAP and changes nothing: the folder is opened read-only and bodies are only peeked at."""

import imaplib
import re
import socket
import ssl
from base64 import b64encode
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import certifi
from imap_tools import AND, BaseMailBox, MailboxFolderSelectError, MailboxLoginError, U
from imap_tools.errors import ImapToolsError

from job_radar_crew.errors import SourceError
from job_radar_crew.language.tables import said, table
from job_radar_crew.language.text import clean
from job_radar_crew.models import Problem, Value
from job_radar_crew.settings import Settings
from job_radar_crew.sources.mail.mime import MAX_BYTES

TIMEOUT_SECONDS = 30
BRIDGE_HOST, BRIDGE_PORT = "127.0.0.1", 1143  # Proton Mail Bridge
STARTTLS_PORTS = (143, BRIDGE_PORT)
GREETS_IN_PLAIN_TEXT = ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE")  # by the version of OpenSSL
SIZES_AT_ONCE = 200
FOLDERS_NAMED = 20
UID, SIZE = re.compile(rb"UID (\d+)"), re.compile(rb"RFC822\.SIZE (\d+)")


class Cursor(Value):
    """How far a folder has been read."""

    since: date  # nothing older is ever read
    complete_on: date  # when it was last read to its end
    validity: int = 0
    uid: int = 0
    withheld: tuple[int, ...] = ()  # mails that the server would not hand out; asked for again

    @classmethod
    def first(cls, settings: Settings, today: date) -> "Cursor":
        start = today - timedelta(settings.mail_days)
        return cls(since=start, complete_on=start)


def new_mails(settings: Settings, cursor: Cursor, today: date) -> Generator[bytes | Problem, None, None]:
    """Oldest first. The cursor passes a mail only when the next is asked for, so an interruption loses none."""
    with _opened(settings) as box:
        validity = box.folder.status(options=["UIDVALIDITY"])["UIDVALIDITY"]
        if validity != cursor.validity:  # the folder was made anew, and its numbers mean other mails now
            cursor.since = max(cursor.since, cursor.complete_on - timedelta(settings.mail_days))
            cursor.validity, cursor.uid, cursor.withheld = validity, 0, ()
        found = box.uids(AND(uid=U(str(cursor.uid + 1), "*"), date_gte=cursor.since), charset=None)
        # "N:*" always includes the last mail, however low its number.
        sizes = _sizes(box, [*cursor.withheld, *(uid for uid in map(int, found) if uid > cursor.uid)])
        cursor.withheld = tuple(uid for uid in cursor.withheld if uid in sizes)
        for uid, size in sorted(sizes.items()):
            withheld = set(cursor.withheld) - {uid}
            if size > MAX_BYTES:
                message = f"A mail at {settings.imap_host} is larger than 25 MB and was not downloaded."
                yield Problem(message=message, failure=False)
            elif raw := _body(box, uid):
                yield raw
            else:
                withheld.add(uid)
                yield Problem(message=f"{settings.imap_host} did not hand out a mail. The next run asks again.")
            cursor.uid, cursor.withheld = max(cursor.uid, uid), tuple(withheld)
        cursor.complete_on = today


def mails_from(settings: Settings, searches: list[tuple[str, date]]) -> Generator[bytes, None, None]:
    """The mails from each address, or from anybody if it is empty, since its day. Read before or not."""
    with _opened(settings) as box:
        found = (box.uids(AND(from_=address or None, date_gte=day), charset=None) for address, day in searches)
        for uid, size in sorted(_sizes(box, sorted({int(uid) for uids in found for uid in uids})).items()):
            if size <= MAX_BYTES and (raw := _body(box, uid)):
                yield raw


def check(settings: Settings) -> str:
    with _opened(settings) as box:
        count = box.folder.status(options=["MESSAGES"])["MESSAGES"]
    phrase = "errors.imap_holds_one" if count == 1 else "errors.imap_holds"
    return said(phrase, folder=settings.imap_folder, host=settings.imap_host, count=count)


def _sizes(box: BaseMailBox, uids: list[int]) -> dict[int, int]:
    sizes = {}
    for start in range(0, len(uids), SIZES_AT_ONCE):
        asked = uids[start : start + SIZES_AT_ONCE]
        status, lines = box.client.uid("FETCH", ",".join(map(str, asked)), "(RFC822.SIZE)")
        if status != "OK":
            raise imaplib.IMAP4.error("no sizes")
        for line in filter(None, lines):
            if (uid := UID.search(line)) and (size := SIZE.search(line)):
                sizes[int(uid[1])] = int(size[1])
    return sizes


def _body(box: BaseMailBox, uid: int) -> bytes | None:
    # imap-tools' own fetch() would parse the mail and give back a rewritten copy.
    _, parts = box.client.uid("FETCH", str(uid), "(BODY.PEEK[])")
    return next((part[1] for part in parts if isinstance(part, tuple)), None)


@contextmanager
def _opened(settings: Settings) -> Iterator[BaseMailBox]:
    host, port = settings.imap_host, _port(settings)
    if not (settings.imap_user and settings.imap_password):
        raise SourceError(said("errors.imap_incomplete"))
    try:
        box = _MailBox(settings)
        try:
            _log_in(box, settings)
            _select(box, settings)
            yield box
            with suppress(OSError, imaplib.IMAP4.error):  # all is read; some servers just hang up
                box.client.logout()
        finally:
            with suppress(OSError):
                box.client.shutdown()
    except ssl.SSLCertVerificationError as error:
        advice = said("errors.imap_check_host")
        if port == BRIDGE_PORT:
            advice = said("errors.imap_bridge", host=BRIDGE_HOST)
        raise SourceError(
            said("errors.imap_certificate", host=host, cause=error.verify_message, advice=advice)
        ) from error
    except (OSError, UnicodeError, imaplib.IMAP4.error, ImapToolsError) as error:
        raise SourceError(said("errors.imap_unread", host=host, port=port, cause=clean(str(error))[:120])) from error


def _log_in(box: BaseMailBox, settings: Settings) -> None:
    user, password = settings.imap_user, settings.imap_password
    try:
        login = box.login if (user + password).isascii() else box.login_utf8
        login(user, password, initial_folder=None)
    except imaplib.IMAP4.abort:
        raise
    except (MailboxLoginError, imaplib.IMAP4.error) as error:
        advice = said("errors.imap_check_login")
        if re.search(r"outlook|office365|hotmail", settings.imap_host, re.IGNORECASE):
            advice = said("errors.imap_microsoft")
        raise SourceError(said("errors.imap_refused", host=settings.imap_host, advice=advice)) from error


def _select(box: BaseMailBox, settings: Settings) -> None:
    try:
        box.folder.set(settings.imap_folder, readonly=True)
    except MailboxFolderSelectError as error:
        names = ", ".join(clean(folder.name) for folder in box.folder.list()[:FOLDERS_NAMED])
        raise SourceError(
            said("errors.imap_folder", host=settings.imap_host, folder=repr(settings.imap_folder), names=names)
        ) from error


class _MailBox(BaseMailBox):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        super().__init__()

    def _get_mailbox_client(self) -> imaplib.IMAP4:
        host, port, context = self._settings.imap_host, _port(self._settings), _tls(self._settings)
        if port not in STARTTLS_PORTS:
            try:
                return _Client(host, port, context)
            except ssl.SSLError as error:
                if error.reason not in GREETS_IN_PLAIN_TEXT:
                    raise
        client = _Client(host, port, None)
        try:
            if "STARTTLS" not in client.capabilities or client.state != "NONAUTH":
                raise SourceError(said("errors.imap_plain", host=host, port=port))
            client.starttls(context)
        except BaseException:
            with suppress(OSError):
                client.shutdown()
            raise
        return client


class _Client(imaplib.IMAP4):
    def __init__(self, host: str, port: int, context: ssl.SSLContext | None) -> None:
        """With a context, TLS begins at once."""
        self._context = context
        super().__init__(host, port, TIMEOUT_SECONDS)

    def _create_socket(self, timeout: float) -> socket.socket:
        proxy = (
            None
            if (self.host, self.port) == (BRIDGE_HOST, BRIDGE_PORT) or proxy_bypass(self.host)
            else getproxies().get("https")
        )
        address = self.host, self.port
        plain = _tunnel(proxy, *address) if proxy else socket.create_connection(address, timeout)
        return self._context.wrap_socket(plain, server_hostname=self.host) if self._context else plain


def _port(settings: Settings) -> int:
    domain = settings.imap_user.lower().partition("@")[2]
    is_bridge = settings.imap_host == table("mailboxes")["servers"].get(domain) == BRIDGE_HOST
    return BRIDGE_PORT if is_bridge and "imap_port" not in settings.model_fields_set else settings.imap_port


def _tls(settings: Settings) -> ssl.SSLContext:
    """Left to itself, imaplib checks no certificate."""
    if not settings.imap_ca_file:
        context = ssl.create_default_context()
        context.load_verify_locations(certifi.where())  # python.org's Python for macOS has no store of its own
        return context
    try:
        return ssl.create_default_context(cafile=Path(settings.imap_ca_file).expanduser())
    except OSError as error:
        raise SourceError(said("errors.imap_pem", path=settings.imap_ca_file)) from error


def _tunnel(proxy: str, host: str, port: int) -> socket.socket:
    """A connection through an HTTP proxy. TLS runs inside it, so the proxy sees neither password nor mail."""
    try:
        address = urlsplit(proxy if "://" in proxy else f"http://{proxy}")
        if address.scheme != "http" or not address.hostname:
            raise ValueError("another kind of proxy")
        connection = HTTPConnection(address.hostname, address.port, TIMEOUT_SECONDS)
    except (ValueError, HTTPException) as error:
        raise SourceError("IMAP needs an HTTPS_PROXY of the form http://HOST:PORT.") from error
    credentials = b64encode(unquote(f"{address.username}:{address.password or ''}").encode()).decode()
    connection.set_tunnel(host, port, {"Proxy-Authorization": f"Basic {credentials}"} if address.username else None)
    try:
        connection.connect()
    except (OSError, HTTPException) as error:
        raise SourceError(
            f"The proxy at {address.hostname} did not connect to {host}:{port} ({clean(str(error))[:120]}). "
            "Check HTTPS_PROXY, and that the proxy allows CONNECT to this host and port."
        ) from error
    return connection.sock
