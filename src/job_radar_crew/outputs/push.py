"""One message to the phone, through Apprise."""

import logging
from typing import Any

from job_radar_crew.errors import DeliveryError
from job_radar_crew.language.tables import said
from job_radar_crew.settings import Settings

# ntfy takes 4,095 bytes of text in at most 8 kB of JSON, and no phone shows more.
MAX_BYTES = 3500
SEND_SECONDS = 30
CUT = "…"

log = logging.getLogger(__name__)


def send(settings: Settings, title: str, body: str, link: str = "") -> None:
    """Sends to every address in NOTIFY_URL, if there is one. A tap on the message opens `link`."""
    if not settings.notify_url:
        return
    services = _services(settings)
    title = settings.redact(title)
    # A service without titles gets the title as the first line of the body.
    room = min(each.body_maxlen - (0 if each.title_maxlen else len(title.encode()) + 2) for each in services)
    for each in services:
        if link and link == settings.redact(link) and each.service_name == "ntfy" and not each.click:
            each.click = link
    complaints: list[str] = []
    result = services.notify(
        shortened(settings.redact(body), min(room, MAX_BYTES)),
        title,
        body_format="text",  # so that a job title is never taken for HTML or Markdown
        timeout=SEND_SECONDS,
        log_callback=lambda entry, _: complaints.append(entry.message),
        log_level=logging.WARNING,
    )
    cause = settings.redact(complaints[0] if complaints else "no answer").rstrip(".")
    if not result.success_count:
        raise DeliveryError(said("errors.push_failed", cause=cause))
    if not result:  # sending again would double the message at the addresses that work
        log.warning("The push did not reach every address in NOTIFY_URL (%s).", cause)


def check(settings: Settings) -> str:
    """For `doctor`. Only a message that arrives proves the address."""
    send(settings, "Job radar: test", "This is the test message of `job-radar doctor`.")
    return said("errors.push_sent") if settings.notify_url else "NOTIFY_URL is not set"


def shortened(body: str, max_bytes: int) -> str:
    """Whole lines are dropped from the end, but the last line stays: it holds the cost and the notice."""
    if len(body.encode()) <= max_bytes:
        return body
    last = body.rpartition("\n")[2]
    tail = f"{CUT}\n{last}" if len(last.encode()) <= max_bytes * 2 // 3 else CUT
    head = body.encode()[: max(max_bytes - len(tail.encode()), 0)].decode(errors="ignore")
    whole_lines = head[: head.rfind("\n") + 1]
    return (whole_lines or head) + tail


def _services(settings: Settings) -> Any:
    import apprise

    # Its log lines name the topic, which is all that protects it.
    logging.getLogger("apprise").propagate = False
    services = apprise.Apprise(asset=apprise.AppriseAsset(image_url_mask="", image_url_logo=""))
    if not services.add(settings.notify_url) or not len(services):
        raise DeliveryError(said("errors.push_address"))
    return services
