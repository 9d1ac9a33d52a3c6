import base64
from email.message import EmailMessage

import pytest

from job_radar_crew.errors import InputError
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mail.mime import MAX_BYTES, mails_in, read_mails
from support.alert_layouts import alert, mail
from support.inbox import read_mail

TEXT = "Geschäftsführerin in Zürich – 80 €"


def raw_mail(headers: str, body: bytes) -> bytes:
    return f"From: a@example.org\n{headers}\n\n".encode() + body


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ("Content-Type: text/plain; charset=utf-8", TEXT.encode()),
        ("Content-Type: text/plain; charset=windows-1252", TEXT.encode("cp1252")),
        ("Content-Type: text/plain; charset=us-ascii", TEXT.encode()),
        ("Content-Type: text/plain; charset=utf-8", TEXT.encode("cp1252")),
        ("Content-Type: text/plain; charset=unknown-8bit", TEXT.encode()),
        ("Content-Type: text/plain; charset=hex", TEXT.encode()),
        ("Subject: no label", TEXT.encode("cp1252")),
        (
            "Content-Type: text/plain; charset=utf-16\nContent-Transfer-Encoding: base64",
            base64.b64encode(TEXT.encode("utf-16")),
        ),
        ("Content-Transfer-Encoding: BASE64", base64.b64encode(TEXT.encode()).rstrip(b"=")),
        ("Content-Type: text/plain; charset=utf-8; format=flowed", TEXT.replace("in Z", "in \nZ").encode()),
        ("Content-Type: multipart/mixed; boundary=lost", TEXT.encode()),
        ("Content-Type: multipart/mixed; boundary=b", b"--b\n\n" + TEXT.encode()),
    ],
)
def test_the_body_is_decoded(headers, body):
    assert read_mail(raw_mail(headers, body)).text.strip() == TEXT


@pytest.mark.parametrize(
    "subject", ["=?utf-8?q?Neu_in_Z=C3?=\n =?utf-8?q?=BCrich?=", "Neu in =?iso-8859-1?b?WvxyaWNo?=", "Neu in Zürich"]
)
def test_the_subject_is_decoded(subject):
    assert read_mail(raw_mail(f"Subject: {subject}", b"")).subject == "Neu in Zürich"


def test_missing_headers_and_an_empty_body_log_nothing(caplog):
    assert read_mail(b"Subject: Hello\n\n").text == ""
    assert caplog.records == []


def test_a_lone_surrogate_does_not_get_in():
    assert read_mail(raw_mail("Content-Type: text/plain; charset=utf-7", b"a+2AA-b")).text == "a?b"


def test_a_mail_has_the_same_id_however_it_was_saved():
    raw = alert("html", "columns").raw
    saved = [raw, raw.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf\n" + raw, b"Received: by other.example\n" + raw + b"\n"]
    assert len({read_mail(each).id for each in saved}) == 1
    assert read_mail(raw).id != read_mail(alert("html", "columns", "de").raw).id


@pytest.mark.parametrize("maintype", ["message", "application"])
def test_mails_forwarded_as_attachments_are_read(maintype):
    originals = [alert("html", "columns", "de", "opaque", 2), alert("plain", "link last", "fr", "plain", 2)]
    message = EmailMessage()
    message["From"], message["Subject"] = "robin@gmail.com", "Look"
    message.set_content("See attached.")
    for original in originals:
        subtype = "rfc822" if maintype == "message" else "octet-stream"
        message.add_attachment(original.raw, maintype=maintype, subtype=subtype, filename="alert.eml", cte="base64")
    for found, original in zip(read_mails(message.as_bytes()), originals, strict=True):
        assert ("werkplatz.example" in found.sender, found.forwarded_by) == (True, "robin@gmail.com")
        assert [job.title for job in read_alert(found).postings] == [job[0] for job in original.jobs]


@pytest.mark.parametrize("subtype", ["plain", "html"])
def test_a_letter_is_not_taken_for_the_mail_attached_to_it(subtype):
    message = EmailMessage()
    message["From"], message["Subject"] = "eva@nordlicht.example", "Invitation"
    message.set_content("We have read your letter and would like to meet you. " * 8, subtype=subtype)
    message.add_attachment(mail("My application", "Hello"), maintype="application", subtype="x", filename="a.eml")
    assert read_mail(message.as_bytes()).subject == "Invitation"


def test_a_mail_forwarded_inline_has_its_first_sender_and_subject():
    body = "<div>FYI</div><div><b>Von:</b> Abo &lt;abo@werkplatz.example&gt;<br><b>An:</b> robin@example.org</div>"
    found = read_mail(mail("WG: Fwd: Neue Stellen", body, "html", "robin@gmail.com"))
    assert (found.sender, found.subject) == ("Abo <abo@werkplatz.example>", "Neue Stellen")


@pytest.mark.parametrize("separator", [b"From a@example.org Mon Jan  4 07:00:00 2027\r\n", b"From \r\n"])
def test_a_mailbox_is_cut_only_between_mails(tmp_path, separator):
    bodies = [b">From here on\r\nFrom now on\r\n", b"second"]
    path = tmp_path / "Alerts.MBOX"
    path.write_bytes(b"\xef\xbb\xbf" + b"".join(separator + raw_mail("Subject: x", body) for body in bodies))
    assert [read_mail(raw).text for raw in mails_in(path)] == ["From here on\nFrom now on\n", "second"]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "no mail"),
        (b"%PDF-1.7\nFrom: x", "no mail"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Outlook"),
        (raw_mail("Subject: x", b"x" * MAX_BYTES), "25 MB"),
        (b"From: a@example.org\n" + b"Content-Type: message/rfc822\n\n" * 1500, "structure is broken"),
        (raw_mail("Content-Type: text/html", b"<div>" * 50_000 + b"</div>" * 50_000), "too many elements"),
        (raw_mail("Subject: x", b"\n" * 600_000), "too many parts or lines"),
        (raw_mail("Subject: x", b"line\n" * 30_000), "lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(raw, cause):
    with pytest.raises(InputError, match=cause):
        read_alert(read_mail(raw))


def test_a_mail_may_list_500_jobs_and_no_more():
    cards = [f"Engineer {n}\nAcme AG, Bern\nhttps://example.com/job/{n}\n\n" for n in range(1000, 1501)]
    assert len(read_alert(read_mail(mail("New jobs", "".join(cards[:500])))).postings) == 500
    with pytest.raises(InputError, match="more than 500 jobs"):
        read_alert(read_mail(mail("New jobs", "".join(cards))))
