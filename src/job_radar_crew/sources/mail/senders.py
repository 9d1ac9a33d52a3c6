"""Who sent a mail, and what the address says about them."""

import re
from email.utils import parseaddr
from functools import lru_cache
from typing import NamedTuple

from job_radar_crew.language.lists import any_of, pattern
from job_radar_crew.language.text import fold
from job_radar_crew.models import Mail
from job_radar_crew.sources import links

NO_ADDRESS = "unknown@unknown.invalid"
MAIL_SUBDOMAIN = re.compile(r"^(?:e?mail|alerts?|news|notif\w*|noreply)\.(?=.*\.)")


class Sender(NamedTuple):
    name: str
    address: str = NO_ADDRESS  # in lower case
    mailbox: str = ""
    host: str = ""

    @property
    def is_private(self) -> bool:
        """At a mail service that anybody can use."""
        return bool(pattern("alerts.private_host").fullmatch(self.host))

    @property
    def is_at_portal(self) -> bool:
        return links.is_portal(f"https://{self.host}")

    @property
    def portal(self) -> str:
        """The name under which its postings are listed."""
        return links.portal_name(f"https://{self.host}") or MAIL_SUBDOMAIN.sub("", self.host)

    @property
    def is_person(self) -> bool:
        name, mailbox = fold(self.name), fold(self.mailbox)
        machine = rf"\b(?:{any_of('alerts.robot')}|{any_of('alerts.mailing')})(?:s|n|en)?(?![a-z])"
        if re.search(machine, f"{name} {mailbox}@"):
            return False
        words, letters = re.findall(r"[a-z]{2,}", name), re.sub(r"[^a-z]", "", mailbox)
        # A bare address that names no machine may be anybody's.
        return not words or any(word in letters and word not in fold(self.host) for word in words)


@lru_cache(maxsize=256)
def read_sender(header: str) -> Sender:
    try:
        name, address = parseaddr(header)
    except RecursionError:  # hundreds of nested comments or groups
        return Sender("")
    found = re.fullmatch(r"([^\s@]+)@([^\s@]+)", address.lower())
    return Sender(name, found[0], found[1], found[2]) if found else Sender(name or address)


def sender_of(mail: Mail) -> str:
    """What the user is asked about. A yes to one portal's forwarded alerts is none to all else that they forward."""
    original = read_sender(mail.sender).address
    return f"{original} via {read_sender(mail.forwarded_by).address}" if mail.forwarded_by else original


def is_own_mailing(mail: Mail) -> bool:
    """Whether an alert in this mail shows that its address sends alerts. People only pass them on."""
    sender = read_sender(mail.sender)
    if mail.forwarded_by or sender.is_private or sender.address.endswith(".invalid"):
        return False
    return mail.to_list or not sender.is_person
