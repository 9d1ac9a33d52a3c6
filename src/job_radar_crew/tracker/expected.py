"""Mail that an open application gives reason to expect. It is shown, whatever the reader makes of its wording."""

from job_radar_crew.language.employers import read_employer
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.words import words
from job_radar_crew.models import Mail
from job_radar_crew.radar import Radar
from job_radar_crew.sources.alerts.signs import address_of
from job_radar_crew.sources.mail.replies import answers_application, body_of, is_private_address, sounds_private
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker.candidates import open_applications
from job_radar_crew.tracker.matching import MailText, Naming


def is_expected(radar: Radar, mail: Mail) -> bool:
    """It comes from such an employer, names it together with the role, or answers the user's own application."""
    address = address_of(mail.sender)
    if mail.to_list or address in (radar.profile.email.lower(), radar.settings.imap_user.lower()):
        return False
    text = MailText(f"{mail.subject}\n{body_of(mail)}", mail.sender)
    efforts = open_applications(radar, text)
    if any(_writes_from(effort, address) for effort in efforts):
        return True
    is_named = any(text.naming(effort)[0] >= Naming.SHORT and text.title_fit(effort) >= 1 for effort in efforts)
    # Friends name employer and role too.
    return (is_named and not sounds_private(mail)) or answers_application(mail)


def _writes_from(effort: Effort, address: str) -> bool:
    """The employer's name is a whole part of the domain or, at a private mail service, the mailbox."""
    mailbox, _, host = address.partition("@")
    parts = [mailbox] if is_private_address(address) else host.split(".")[:-1]
    employer = read_employer(effort.company)
    names = {employer.key, employer.initials}
    if not is_private_address(address):  # there, "Müller" for Müller Bau may be any Müller
        names |= set(employer.short_forms) - vocabulary("employer_names.everyday")
    return any("".join(words(part)) in names - {""} for part in parts)
