"""Bytes to `Mail`s: the one reader for the folder, IMAP and Gmail."""

import codecs
import email
import hashlib
import re
from collections.abc import Iterator
from datetime import datetime
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime
from pathlib import Path

from job_radar_crew.errors import InputError
from job_radar_crew.language.text import clean
from job_radar_crew.models import Mail
from job_radar_crew.sources.markup.pieces import visible_text
from job_radar_crew.sources.markup.tree import decode

MAX_BYTES = 25 * 1024 * 1024
MAX_PARTS = 2000
MAX_RAW_LINES = 500_000  # more than 25 MB of base64 has; the parser needs memory for each
MAX_HEADER = 2000
COVER_NOTE = 300  # a longer text beside an attached mail is a message of its own

OUTLOOK_FILE = b"\xd0\xcf\x11\xe0"
SEPARATOR = re.compile(rb"From (?:\S+ .*\d\d?:\d\d|\r?\n)")  # some versions of Thunderbird write no date
FIRST_HEADER = re.compile(rb"From |[A-Za-z][\w.-]*:")
KNOWN_HEADER = re.compile(rb"^(?:from|subject|message-id|mime-version|received):", re.I | re.M)
FORWARDED = re.compile(r"^(?:(?:fwd?|wg|tr|rv|enc|i|doorst)\s?:\s*)+", re.I)
QUOTED_HEADER = re.compile(
    r"\W?(?:From|Sent|Date|Subject|To|Cc|Reply-To|Von|Gesendet|Datum|Betreff|An|Antwort an"
    r"|De|Envoyé|Objet|À|Répondre à) ?:"
)
QUOTED_SENDER = re.compile(r"^[>* \t]*(?:From|Von|De|Da|Van)[ \xa0]?:[* \t]*(.{0,200}@.{1,200})", re.M)


def mails_in(path: Path) -> Iterator[bytes]:
    """Each mail of an .eml or .mbox file. One past the limit is cut just after it, for `read_mails` to refuse."""
    with path.open("rb") as file:
        if path.suffix.lower() == ".eml" or not _without_padding(file.peek(64)).startswith(b"From "):
            yield file.read(MAX_BYTES + 1)
            return
        mail = bytearray()
        while line := file.readline(MAX_BYTES):
            if SEPARATOR.match(line[:200]):
                if _without_padding(mail):
                    yield bytes(mail)
                mail.clear()
            elif len(mail) <= MAX_BYTES:
                mail += line[1:] if line.startswith(b">From ") else line
        if _without_padding(mail):
            yield bytes(mail)


def is_mail(raw: bytes) -> bool:
    start = _without_padding(raw[:100_000])
    headers = re.split(rb"\n\r?\n", start, maxsplit=1)[0]
    return bool(FIRST_HEADER.match(headers) and KNOWN_HEADER.search(headers))


def read_mails(raw: bytes) -> list[Mail]:
    """The mail, or for a forwarded one each original, as far as it can be recovered."""
    if len(raw) > MAX_BYTES:
        raise InputError("The mail is larger than 25 MB. Forward it without its attachments.")
    if raw.startswith(OUTLOOK_FILE):
        raise InputError("This is an Outlook .msg or other Office file. Save the mail as .eml.")
    if not is_mail(raw):
        raise InputError("This is no mail: it has no From or Subject header. Save the mail as .eml or .mbox.")
    if raw.count(b"\nContent-Type:") > MAX_PARTS or max(raw.count(b"\n"), raw.count(b"\r")) > MAX_RAW_LINES:
        raise InputError("The mail has too many parts or lines. Forward it without its attachments.")
    try:
        return _read(email.message_from_bytes(_without_padding(raw)))
    except (RecursionError, MessageError, ValueError, TypeError) as error:
        raise InputError("The mail's MIME structure is broken. Save it again from your mail program.") from error


def _without_padding(raw: bytes | bytearray) -> bytes:
    return bytes(raw).removeprefix(codecs.BOM_UTF8).lstrip()


def _read(message: Message) -> list[Mail]:
    bodies: dict[str, list[str]] = {"text/plain": [], "text/html": []}
    attached: list[Message] = []
    _collect(message, bodies, attached)
    text, markup = "\n".join(bodies["text/plain"]), "\n".join(bodies["text/html"])
    sender, subject = _sender(message), _header(message, "Subject")
    forwarded_by = sender or "unknown"
    forwarded = FORWARDED.match(subject)
    is_bounce = message.get_content_type() == "multipart/report"
    if attached and not is_bounce and (forwarded or len(_beginning(text, markup)) < COVER_NOTE):
        originals = (mail for original in attached for mail in _read(original))
        return [mail.model_copy(update={"forwarded_by": forwarded_by}) for mail in originals]
    if forwarded:
        subject = subject[forwarded.end() :]
        sender = quoted_sender(text, markup) or sender
    mail = Mail(
        id=_digest(_header(message, "Message-ID"), subject, text.strip(), markup.strip()),
        sender=sender,
        forwarded_by=forwarded_by if forwarded else "",
        to_list="List-Unsubscribe" in message,
        subject=subject,
        received=_date(message),
        text=text,
        html=markup,
    )
    return [mail]


def _collect(part: Message, bodies: dict[str, list[str]], attached: list[Message]) -> None:
    kind, payload = part.get_content_type(), part.get_payload()
    if isinstance(payload, list):
        children = [child for child in payload if isinstance(child, Message)]
        if kind == "message/rfc822" and "base64" in _header(part, "Content-Transfer-Encoding").lower():
            # Against the standard, but common. The parser has taken the encoded lines for a body.
            for child in children:
                child["Content-Transfer-Encoding"] = "base64"
                attached.append(email.message_from_bytes(_bytes(child)))
        elif kind == "message/rfc822":
            attached.extend(children)
        else:
            for child in children:
                _collect(child, bodies, attached)
    elif (part.get_filename() or "").lower().endswith(".eml"):
        attached.append(email.message_from_bytes(_bytes(part)))
    elif kind in bodies and part.get_content_disposition() != "attachment":
        bodies[kind].append(_body(part))
    elif kind.startswith("multipart/"):  # its boundary is missing; what is left may still be legible
        bodies["text/plain"].append(_body(part))


def _bytes(part: Message) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body(part: Message) -> str:
    text = decode(_bytes(part), part.get_content_charset()).replace("\r\n", "\n")
    if str(part.get_param("format")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \n(?=[^\n])", joint, text, flags=re.M)
    return text


def _sender(message: Message) -> str:
    """The address stands last. Nothing in the name before it may pass for it."""
    written = _header(message, "From")
    found = re.fullmatch(r"(.*)<([^<>]+)>", written)
    if not found or parseaddr(written)[1] == found[2]:
        return written
    name = re.sub(r'["<>\\]', "", found[1]).strip()
    return f'"{name}" <{found[2]}>'


def _header(message: Message, name: str) -> str:
    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    unfolded = " ".join(decode(raw[:MAX_HEADER].encode("ascii", "surrogateescape")).split())
    return clean(re.sub(r"=\?\S+\?=(?: =\?\S+\?=)*", _encoded_words, unfolded))


def _encoded_words(words: re.Match[str]) -> str:
    try:
        parts = decode_header(words[0])
    except MessageError:
        return words[0]
    return "".join(part if isinstance(part, str) else decode(part, charset) for part, charset in parts)


def quoted_sender(text: str, markup: str) -> str:
    """The sender that a mail program quotes above a mail forwarded inline."""
    found = QUOTED_SENDER.search(_beginning(text, markup))
    return clean(found[1]) if found else ""


def _beginning(text: str, markup: str) -> str:
    return text[:50_000].strip() or visible_text(markup[:50_000])


def _date(message: Message) -> datetime | None:
    try:
        return parsedate_to_datetime(_header(message, "Date")).astimezone()
    except (ValueError, OverflowError, OSError):  # the last on Windows, which has no local time before 1970
        return None


def _digest(*parts: str) -> str:
    # With the content, because some senders repeat a Message-ID or give none.
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]
