import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from job_radar_crew.actions.senders import decide
from job_radar_crew.errors import SourceError
from job_radar_crew.intake import receiving
from job_radar_crew.intake.collecting import unsure_alerts
from job_radar_crew.sources.mail import imap
from support.dovecot import Dovecot, needs_dovecot
from support.inbox import alert_mail, numbered_jobs, odd_alert, plain_mail

pytestmark = needs_dovecot
USERS = count()


def alert(number):
    return alert_mail(numbered_jobs(2, 2 * number))


@pytest.fixture(scope="module")
def dovecot():
    with Dovecot() as server:
        yield server


@pytest.fixture
def server(dovecot, day):
    dovecot.user = f"user{next(USERS)}"
    day.settings(**dovecot.env())
    return dovecot


class Proxy(socketserver.BaseRequestHandler):
    """Answers CONNECT, and hangs up once the mail server has sent `budget` bytes."""

    def handle(self):
        state, client = self.server, self.request
        state.requests.append(client.recv(4096).decode())
        client.sendall(b"HTTP/1.1 %d Proxy\r\n\r\n" % state.status)
        if state.status != 200:
            return
        with socket.create_connection(("127.0.0.1", state.target)) as upstream, suppress(OSError):
            while state.sent < state.budget and (ready := select.select([client, upstream], [], [], 10)[0]):
                if not (data := ready[0].recv(4096)):
                    return
                state.sent += len(data) * (ready[0] is upstream)
                (client if ready[0] is upstream else upstream).sendall(data)


@contextmanager
def proxied(server, monkeypatch, budget=10**9, status=200, login=""):
    with socketserver.TCPServer(("127.0.0.1", 0), Proxy) as proxy, monkeypatch.context() as patch:
        vars(proxy).update(target=server.port, budget=budget, status=status, sent=0, requests=[])
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        patch.setenv("HTTPS_PROXY", f"http://{login}127.0.0.1:{proxy.server_address[1]}")
        try:
            yield proxy
        finally:
            proxy.shutdown()


@pytest.fixture
def downloads(monkeypatch):
    seen, take_mail = [], receiving.Receiver.take_mail
    monkeypatch.setattr(receiving.Receiver, "take_mail", lambda *args: seen.append(args[1]) or take_mail(*args))
    return seen


def test_alerts_are_read_and_the_mailbox_is_left_as_it_was(day, server):
    server.append(alert(0), plain_mail("Zahnarzttermin", "Deine Diagnose"), alert(1), received=day.ago(1))
    assert (day.run(), len(day.jobs)) == ([], 4)
    with server.mailbox() as box:
        assert len(box.uids("UNSEEN")) == 3
    assert not any(word in day.stored_bytes() for word in (b"Zahnarzt", b"Diagnose", server.password.encode()))


def test_each_mail_is_downloaded_once(day, server, downloads):
    assert day.run() == []
    for number in range(2):
        server.append(alert(number), received=day.ago(0))
        assert day.run() == day.run() == []
    assert (len(downloads), len(day.jobs)) == (2, 4)


def test_the_first_look_back_is_bounded_but_a_later_gap_is_not(day, server):
    server.append(alert(0), received=day.ago(30))
    day.run()
    assert day.jobs == []
    day.wait(40)
    server.append(alert(1), received=day.ago(35))
    day.run()
    assert len(day.jobs) == 2
    day.settings(MAIL_DAYS="90")
    day.run()
    assert len(day.jobs) == 4


def test_a_folder_that_was_made_anew_is_read_again(day, server):
    day.settings(IMAP_FOLDER="Stellen für mich")
    for numbers in ([0, 1, 2], [3, 2]):
        with server.mailbox() as box:
            if box.folder.exists("Stellen für mich"):
                box.folder.delete("Stellen für mich")
            box.folder.create("Stellen für mich")
        server.append(*map(alert, numbers), received=day.ago(1), folder="Stellen für mich")
        assert day.run() == []
    assert len(day.jobs) == 8


def test_an_oversize_mail_is_not_downloaded(day, server, monkeypatch):
    monkeypatch.setattr(imap, "MAX_BYTES", 100_000)
    server.append(plain_mail("Photos", "0123456789\n" * 20_000), alert(0), received=day.ago(1))
    with proxied(server, monkeypatch) as proxy:
        (message,) = day.run()
    assert "larger than 25 MB" in message
    assert (len(day.jobs), proxy.sent < 50_000, day.run()) == (2, True, [])


def test_a_dropped_connection_loses_nothing(day, server, monkeypatch, downloads):
    server.append(*map(alert, range(20)), received=day.ago(1))
    with proxied(server, monkeypatch, budget=12_000):
        (message,) = day.run()
    assert "the next run goes on from here" in message and 0 < len(day.jobs) < 40
    assert (day.run(), len(day.jobs), len(downloads)) == ([], 40, 20)


def test_a_mail_that_the_server_withholds_is_asked_for_again(day, server, monkeypatch):
    server.append(alert(0), alert(1), received=day.ago(1))
    body = imap._body
    with monkeypatch.context() as patch:
        patch.setattr(imap, "_body", lambda box, uid: None if uid == 1 else body(box, uid))
        assert (len(day.run()), len(day.jobs)) == (1, 2)
    assert (day.run(), len(day.jobs)) == ([], 4)


def test_mail_past_the_limit_of_a_run_comes_in_the_next(day, server, monkeypatch):
    monkeypatch.setattr(receiving, "MAX_NEW_POSTINGS", 3)
    server.append(*map(alert, range(3)), received=day.ago(1))
    assert (len(day.run()), len(day.jobs)) == (1, 3)
    assert (day.run(), len(day.jobs)) == ([], 6)


def test_through_a_proxy_with_a_login(day, server, monkeypatch):
    server.append(alert(0), received=day.ago(1))
    with proxied(server, monkeypatch, login="me:p%40ss@") as proxy:
        assert (day.run(), len(day.jobs)) == ([], 2)
        monkeypatch.setenv("NO_PROXY", "localhost")
        assert day.run() == []
    (request,) = proxy.requests
    assert request.startswith(f"CONNECT localhost:{server.port} ") and "Basic bWU6cEBzcw==" in request


def test_a_proxy_that_refuses_is_named(day, server, monkeypatch):
    with proxied(server, monkeypatch, status=403, login="me:hunter2@"):
        (message,) = day.run()
    assert "403" in message and "allows CONNECT" in message and "hunter2" not in message


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"IMAP_CA_FILE": ""}, "certificate of localhost cannot be trusted"),
        ({"IMAP_CA_FILE": "missing.pem"}, "IMAP_CA_FILE missing.pem"),
        ({"IMAP_PASSWORD": "wrong-one"}, "refused the login"),
        ({"IMAP_PASSWORD": "fälsch-one"}, "refused the login"),
        ({"IMAP_FOLDER": "Jobs"}, "Set IMAP_FOLDER to one of: INBOX"),
    ],
)
def test_a_wrong_setting_is_named_and_stops_no_other_source(day, server, variables, cause):
    day.settings(**variables)
    day.save("a.eml", alert(0))
    (message,) = day.run()
    assert cause in message and "-one" not in message
    assert day.problems[0].failure and len(day.jobs) == 2
    with pytest.raises(SourceError, match=cause):
        imap.check(day.radar.settings)


def test_a_server_that_never_answers_is_given_up(day, server, monkeypatch):
    monkeypatch.setattr(imap, "TIMEOUT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        day.settings(IMAP_PORT=str(silent.getsockname()[1]))
        (message,) = day.run()
    assert "timed out" in message


def test_a_password_with_an_umlaut(day, server):
    day.settings(IMAP_USER=server.umlaut_login[0], IMAP_PASSWORD=server.umlaut_login[1])
    assert imap.check(day.radar.settings) == "INBOX at localhost holds 0 mails"


def test_a_mailbox_that_never_brings_an_alert_is_reported(day, server):
    assert day.run() == []
    day.wait(10)
    (message,) = day.run()
    assert message.startswith("No job alert has reached the mailbox for 10 days")


def test_a_mail_is_fetched_again_once_its_sender_is_confirmed(day, server):
    sender = "alerts@odd.example.com"
    server.append(odd_alert(sender), plain_mail("Hi", "Hello"))
    day.run()
    assert unsure_alerts(day.radar) == []
    decide(day.radar, sender, True)
    day.wait(5)
    day.run()
    assert (len(unsure_alerts(day.radar)), day.run()) == (1, [])


@pytest.mark.parametrize("is_usual_port", [True, False])
def test_starttls_checks_the_certificate_and_reads_the_mail(day, server, monkeypatch, is_usual_port):
    if is_usual_port:
        monkeypatch.setattr(imap, "STARTTLS_PORTS", (server.starttls_port,))
    server.append(alert(0))
    day.settings(IMAP_PORT=str(server.starttls_port), IMAP_CA_FILE="")
    assert "cannot be trusted" in day.run()[0]
    day.settings(IMAP_CA_FILE=str(server.certificate))
    assert (day.run(), len(day.jobs)) == ([], 2)


@pytest.mark.parametrize(("offers", "answer"), [(b"", b"OK"), (b" STARTTLS", b"NO")])
def test_a_server_without_tls_never_hears_the_password(day, server, offers, answer):
    heard = []

    class Plain(socketserver.StreamRequestHandler):
        def handle(self):
            with suppress(OSError):
                self.wfile.write(b"* OK ready\r\n")
                for line in self.rfile:
                    heard.append(line)
                    status = answer if b"STARTTLS" in line else b"OK"
                    self.wfile.write(b"* CAPABILITY IMAP4rev1%b\r\n%b %b .\r\n" % (offers, line.split(b" ")[0], status))

    with socketserver.TCPServer(("127.0.0.1", 0), Plain) as plain:
        threading.Thread(target=plain.serve_forever, args=[0.01]).start()
        day.settings(IMAP_PORT=str(plain.server_address[1]))
        try:
            day.run()
        finally:
            plain.shutdown()
    assert day.problems[0].failure and b"CAPABILITY" in b"".join(heard)
    assert server.password.encode() not in b"".join(heard)


def test_a_proton_address_goes_to_the_bridges_port_and_is_told_about_its_certificate(day, server, monkeypatch):
    monkeypatch.setattr(imap, "BRIDGE_PORT", server.starttls_port)
    day.settings(IMAP_HOST="127.0.0.1", IMAP_USER="lena@proton.me", IMAP_PORT="", IMAP_CA_FILE="")
    assert "export its TLS certificates" in day.run()[0]
    day.settings(IMAP_CA_FILE=str(server.certificate))
    assert day.run() == []


def test_public_authorities_are_trusted_where_python_has_no_store(day, server, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "none"))
    monkeypatch.setattr(imap.certifi, "where", lambda: str(server.certificate))
    day.settings(IMAP_CA_FILE="")
    assert day.run() == []
