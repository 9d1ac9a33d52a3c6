"""Who sent a mail, by its From address alone: a display name, a link or a quoted header can say anything."""

import re
from email.utils import parseaddr
from typing import Literal

from job_radar_crew.language.lists import any_of
from job_radar_crew.language.text import fold
from job_radar_crew.models import Mail
from job_radar_crew.sources import links
from job_radar_crew.sources.mail.replies import is_private_address

# Whether the sender is known to send alerts: from its earlier ones or as a portal, or by the user's word.
Standing = Literal["unknown", "known", "confirmed"]

MAIL_SUBDOMAIN = re.compile(r"^(?:e?mail|alerts?|news|notif\w*|noreply)\.(?=.*\.)")


def address_of(sender: str) -> str:
    address = parseaddr(sender)[1].lower()
    return address if re.fullmatch(r"[^\s@]+@[^\s@]+", address) else "unknown@unknown.invalid"


def sender_of(mail: Mail) -> str:
    """What the user is asked about. A yes to one portal's forwarded alerts is none to all else that they forward."""
    original = address_of(mail.sender)
    return f"{original} via {address_of(mail.forwarded_by)}" if mail.forwarded_by else original


def portal_of(mail: Mail) -> str:
    """The name under which its postings are listed."""
    host = parseaddr(mail.sender)[1].rpartition("@")[2].lower()
    return links.portal_name(f"https://{host}") or MAIL_SUBDOMAIN.sub("", host)


def is_from_portal(mail: Mail) -> bool:
    """Public job services are portals too, and their caseworkers write from the same domain."""
    return is_own_mailing(mail) and links.is_portal(f"https://{address_of(mail.sender).rpartition('@')[2]}")


def is_own_mailing(mail: Mail) -> bool:
    """Whether an alert in this mail shows that its address sends alerts. People only pass them on."""
    if mail.forwarded_by or is_private_address(mail.sender) or address_of(mail.sender).endswith(".invalid"):
        return False
    return mail.to_list or not _is_person(mail.sender)


def _is_person(sender: str) -> bool:
    name, address = parseaddr(fold(sender))
    in_name, in_address = re.findall(r"[a-z]{2,}", name), re.findall(r"[a-z]+", address.partition("@")[0])
    machine = rf"\b(?:{any_of('alerts.robot')}|{any_of('alerts.mailing')})(?:s|n|en)?(?![a-z])"
    if re.search(machine, f"{name} {address.partition('@')[0]}@"):
        return False
    host = address.partition("@")[2]
    is_named = any(word in "".join(in_address) and word not in host for word in in_name)
    return is_named or not in_name  # a bare address that names no machine may be anybody's
