"""Faults of pages, mailboxes and deliveries."""

import select
import socket
import socketserver
import threading
from contextlib import suppress
from functools import partial

from support import site
from support.dovecot import PROGRAM, Dovecot
from support.faults.scene import MAILS, PUSH, Scene
from support.faults.trial import Aftermath, Fault, Usual
from support.google import DROP, LOSE

PAGES = {
    "hang": "did not answer",
    "dripped-body": "did not answer",
    "endless": "larger than 5 MB",
    "bomb": "larger than 5 MB",
    "loop": "redirects more than 5",
    "wrong-type": "no web page",
}
BROKEN_MAILS = [b"", bytes(range(256)) * 40, b"\xd0\xcf\x11\xe0" + bytes(500), b"<html>Your session has expired</html>"]
LASTING = 50  # more failures than any request is repeated


def spoil_pages(scene: Scene, reply: object, cause: str) -> Aftermath:
    sound = dict(scene.site.answers)
    spoilt = scene.chance.sample(scene.ads, scene.chance.choice([1, 2, len(scene.ads)]))
    scene.site.answers |= dict.fromkeys(spoilt, reply)
    ended = scene.run()
    scene.site.answers = sound
    return Aftermath(f"{len(spoilt)} of the pages", cause).expect(not ended.code, f"exit code {ended.code}")


def bad_page(name: str, scene: Scene, usual: Usual) -> Aftermath:
    return spoil_pages(scene, site.FAULTS[name], PAGES[name])


def redirect_inwards(scene: Scene, usual: Usual) -> Aftermath:
    inner = scene.enter_context(site.Site(site.INNER_HOST))
    aftermath = spoil_pages(scene, lambda it: it.reply(302, {"Location": f"{inner.url}/job/1"}), "no public host")
    return aftermath.expect(not inner.requests, "the private server was reached")


class Relay(socketserver.ThreadingTCPServer):
    """Stands before a mailbox, and hangs up once that has sent `budget` bytes."""

    daemon_threads = True

    def __init__(self, port: int, budget: float) -> None:
        super().__init__((site.HOST, 0), socketserver.BaseRequestHandler)
        self.target, self.budget = (site.HOST, port), budget
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def finish_request(self, client: socket.socket, _: object) -> None:
        with socket.create_connection(self.target) as server, suppress(OSError):
            while self.budget > 0:
                source = select.select([client, server], [], [])[0][0]
                if not (chunk := source.recv(256)):
                    return
                (client if source is server else server).sendall(chunk)
                self.budget -= len(chunk) * (source is server)


def imap_drops(scene: Scene, usual: Usual) -> Aftermath:
    mailbox = scene.enter_context(Dovecot())
    mailbox.append(*MAILS, received=scene.clock.astimezone())
    budget = scene.chance.randrange(sum(map(len, MAILS)))
    relay = scene.enter_context(Relay(mailbox.port, budget))
    scene.callback(relay.shutdown)
    scene.environ |= mailbox.env() | {"IMAP_PORT": str(relay.server_address[1])}
    ended = scene.run()
    relay.budget = float("inf")
    aftermath = Aftermath(f"after {budget} bytes", "mailbox .* could not be read", pushed=True)
    return aftermath.expect(ended.code == 1, f"exit code {ended.code}")


def google_fails(scene: Scene, method: str, *faults: object) -> Aftermath:
    scene.google.fail(method, *faults)
    ended = scene.run()
    left = len(scene.google._faults.pop(method))
    aftermath = Aftermath(f"{method}: {faults[:5]}", "Google" if ended.code else "", pushed=True)
    may_get_by = DROP in faults or not left
    aftermath.expect(ended.code == 1 or (not ended.code and may_get_by), f"exit code {ended.code}")
    return aftermath.expect(left < len(list(filter(None, faults))), "the fault never struck")


def gmail_drops(scene: Scene, usual: Usual) -> Aftermath:
    scene.post(in_folder=0)
    sound = [None] * scene.chance.randrange(len(MAILS))
    return google_fails(scene, "gmail.users.messages.get", *sound, *[LOSE] * LASTING)


def broken_mail(scene: Scene, usual: Usual) -> Aftermath:
    mails = [*MAILS, scene.chance.choice(BROKEN_MAILS)]
    mails.insert(scene.chance.randrange(len(mails)), mails.pop())
    scene.put_in_inbox(*mails)
    ended = scene.run()
    aftermath = Aftermath(cause=r"inbox/\d+.eml: This is", pushed=True)
    return aftermath.expect(ended.code == 1, f"exit code {ended.code}")


def drive_fails(scene: Scene, usual: Usual) -> Aftermath:
    """With DROP, Google makes the file and the reply is lost, which is how a Doc comes to be made twice."""
    sound = [None] * scene.chance.randrange(len(usual.state.drive))
    faults = [scene.chance.choice([DROP, DROP, LOSE, 503])] * scene.chance.choice([1, LASTING])
    return google_fails(scene, "drive.files.create", *sound, *faults)


def sheet_fails(scene: Scene, usual: Usual) -> Aftermath:
    return google_fails(scene, "sheets.spreadsheets.batchUpdate", *[scene.chance.choice([LOSE, 500, 429])] * LASTING)


def push_fails(scene: Scene, usual: Usual) -> Aftermath:
    scene.site.serve(PUSH, "", 500)
    ended = scene.run()
    scene.site.serve(PUSH, "")
    scene.site.requests.clear()  # they did not arrive
    return Aftermath(cause="push was not delivered").expect(ended.code == 1, f"exit code {ended.code}")


FAULTS = [
    *(Fault(f"page: {name}", partial(bad_page, name)) for name in PAGES),
    Fault("page: redirect to loopback", redirect_inwards),
    *([Fault("mail: IMAP connection dropped", imap_drops, own_mail=True)] if PROGRAM else []),
    Fault("mail: Gmail connection dropped", gmail_drops, own_mail=True),
    Fault("mail: a broken one among good ones", broken_mail, tight=True, own_mail=True),
    Fault("delivery: Drive fails", drive_fails, tight=True),
    Fault("delivery: the sheet fails", sheet_fails, tight=True),
    Fault("delivery: the push fails", push_fails, tight=True),
]
