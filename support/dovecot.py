"""A real Dovecot on loopback, with TLS, run without privileges.

with Dovecot() as server:
    server.append(raw)
    settings = load_settings(folder, server.env())
"""

import ipaddress
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from imap_tools import MailBox

if os.name == "posix":
    import grp
    import pwd

PROGRAM = shutil.which("dovecot", path=f"{os.environ.get('PATH', '')}:/usr/sbin")
needs_dovecot = pytest.mark.skipif(not PROGRAM, reason="dovecot is not installed (Debian: dovecot-imapd)")

# In the syntax of Dovecot 2.3. Any user name is accepted, so each test can have a mailbox of its own.
CONFIG = """
protocols = imap
listen = 127.0.0.1
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/log
default_internal_user = {user}
default_login_user = {user}
default_internal_group = {group}
ssl = required
ssl_cert = <{root}/certificate.pem
ssl_key = <{root}/key.pem
auth_failure_delay = 0
mail_location = maildir:{root}/mail/%u
mail_fsync = never
passdb {{
  driver = passwd-file
  args = {root}/users
}}
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={root}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class Dovecot:
    password = "test-password"
    umlaut_login = "joerg", "Grüezi-9"

    def __init__(self):
        self.user = "lena"

    def __enter__(self):
        # Not under pytest's folder, which only its owner may enter.
        self.root = Path(tempfile.mkdtemp(prefix="dovecot-"))
        self.certificate = self.root / "certificate.pem"
        account = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self.port, self.starttls_port = one.getsockname()[1], other.getsockname()[1]
        self._write_files(account)
        as_user = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []} if os.getuid() == 0 else {}
        self._process = subprocess.Popen([PROGRAM, "-F", "-c", self.root / "dovecot.conf"], **as_user)
        try:
            self._wait()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait(10)
        shutil.rmtree(self.root, ignore_errors=True)

    def env(self):
        """The settings that reach the mailbox of `self.user`."""
        return {
            "IMAP_HOST": "localhost",
            "IMAP_PORT": str(self.port),
            "IMAP_USER": self.user,
            "IMAP_PASSWORD": self.password,
            "IMAP_CA_FILE": str(self.certificate),
        }

    def mailbox(self):
        context = ssl.create_default_context(cafile=self.certificate)
        return MailBox("127.0.0.1", self.port, timeout=20, ssl_context=context).login(self.user, self.password)

    def append(self, *mails, received=None, folder="INBOX"):
        with self.mailbox() as box:
            for raw in mails:
                box.append(raw, folder, received)

    def _write_files(self, account):
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name.from_rfc4514_string("CN=localhost")
        hosts = [x509.DNSName("localhost"), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
        now = datetime.now(UTC)
        certificate = (
            x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
            .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
            .sign(key, hashes.SHA256())
        )
        pem = serialization.Encoding.PEM
        self.certificate.write_bytes(certificate.public_bytes(pem))
        secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        (self.root / "key.pem").write_bytes(secret)
        (self.root / "users").write_text("{}:{{PLAIN}}{}\n".format(*self.umlaut_login), "utf-8")
        owner = {"user": account.pw_name, "group": grp.getgrgid(account.pw_gid).gr_name}
        ids = {"uid": account.pw_uid, "gid": account.pw_gid}
        config = CONFIG.format(
            root=self.root, port=self.port, starttls_port=self.starttls_port, password=self.password, **owner, **ids
        )
        (self.root / "dovecot.conf").write_text(config)
        for path in [self.root, *self.root.iterdir()]:
            os.chown(path, account.pw_uid, account.pw_gid)

    def _wait(self):
        deadline = time.monotonic() + 20
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            except ConnectionRefusedError:
                time.sleep(0.05)
        raise RuntimeError("Dovecot did not start")
