"""The first stage of a day: the inbox folder, the mailboxes and the feeds become jobs."""

import logging
import re
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from job_radar_crew.errors import InputError, RadarError, SourceError, StoreError
from job_radar_crew.intake import silence
from job_radar_crew.intake.linking import store_postings
from job_radar_crew.intake.merging import attach_ad
from job_radar_crew.intake.old_mails import clean_up
from job_radar_crew.intake.receiving import MAX_NEW_POSTINGS, Receiver, RunIsFull
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.language.tables import say, translated
from job_radar_crew.language.text import clean
from job_radar_crew.models import Posting, Problem
from job_radar_crew.radar import Radar
from job_radar_crew.sources.mail.folder import holds_mail, stamped_files
from job_radar_crew.sources.mail.mime import mails_in
from job_radar_crew.store import mails, state
from job_radar_crew.tracker.replies import note_read_again, to_read_again

if TYPE_CHECKING:
    from job_radar_crew.sources.alerts import NumberedMail
    from job_radar_crew.sources.fetch import Fetcher

__all__ = ["attach_ad", "settle_alert", "store_postings", "take_in", "unsure_alerts"]

FEEDS_AT_ONCE = 6
FILES_NAMED = 5
DATE_SLACK = timedelta(2)  # between a mail's Date header and the day that a server files it under

log = logging.getLogger(__name__)


def take_in(radar: Radar, fetcher: "Fetcher | None", on_new: Callable[[], None]) -> list[Problem]:
    """With no fetcher the feeds are left out. A source that fails stops no other."""
    receiver, settings = Receiver(radar, on_new), radar.settings
    mailboxes = [read for read, wanted in ((_read_imap, settings.imap_host), (_read_gmail, settings.gmail)) if wanted]
    try:
        is_mail_read = _read_mail(receiver, mailboxes)
        empty_feeds = _read_feeds(receiver, fetcher) if fetcher and radar.profile.feeds else []
    except RunIsFull:
        receiver.warn("intake.too_many", limit=f"{MAX_NEW_POSTINGS:,}")
        return receiver.problems
    return receiver.problems + silence.warnings(radar, is_mail_read, bool(mailboxes), empty_feeds)


def unsure_alerts(radar: Radar) -> list[tuple[str, "NumberedMail"]]:
    """The alerts that wait for a model, each with its mail's id."""
    waiting = mails.unsure(radar.db)
    if not waiting:
        return []
    from job_radar_crew.sources.alerts import NumberedMail

    return [(mail_id, NumberedMail.model_validate_json(numbered)) for mail_id, numbered in waiting.items()]


def settle_alert(radar: Radar, mail_id: str, postings: list[Posting]) -> Problem | None:
    """Stores what a model found in an unsure alert."""
    mail = dict(unsure_alerts(radar)).get(mail_id)
    if mail is None:  # the user has declined its sender meanwhile
        return None
    with radar.db.transaction():
        store_postings(radar, postings)
        label = mails.settle(radar.db, mail_id)
    found = len(mail.read) + len(postings)
    if found >= max(mail.announced, 1):
        return None
    phrase = "intake.fewer_jobs" if found else "intake.empty_alert"
    message = say(radar.profile.language, phrase, mail=label, found=found, announced=mail.announced)
    return Problem(message=message, failure=False)


def _read_mail(receiver: Receiver, mailboxes: Sequence[Callable[[Receiver], None]]) -> bool:
    """Returns whether every mailbox could be read."""
    emptied, problems = clean_up(receiver.radar)
    receiver.problems += problems
    try:
        senders = receiver.senders
    except InputError as error:  # the line may be a no, so all mail waits
        receiver.fail(f"{error} No mail is read until then.")
        return False
    senders.follow_answers()
    confirmed = senders.to_read_again()
    unmatched = to_read_again(receiver.radar)
    receiver.sought = {mail.mail_id: mail for mail in [*unmatched, *emptied, *confirmed]}
    _read_folder(receiver)
    failed = [read for read in mailboxes if not _attempt(read, receiver)]
    if unmatched and not failed:
        note_read_again(receiver.radar)
    for mail in [] if failed else confirmed:
        if mail.mail_id in receiver.sought:
            receiver.warn("intake.mail_gone", day=mail.received)
            mails.settle(receiver.radar.db, mail.mail_id)
    if asked := receiver.asked | {mail.sender for mail in emptied if mail.mail_id in receiver.sought}:
        # A problem goes into the log and the push, so it names no sender and no subject.
        receiver.warn("intake.unknown_senders", count=len(asked))
    return not failed


def _searches(receiver: Receiver) -> list[tuple[str, date]]:
    """For the mails that are to be read again: the addresses that they came from, where known, and since when."""
    since: dict[str, date] = {}
    for mail in receiver.sought.values():
        address = mail.sender.rpartition(" via ")[2]
        address = address if re.fullmatch(r"[\w.+=-]+@[\w.-]+(?<!\.invalid)", address, re.ASCII) else ""
        since[address] = min(since.get(address, date.max), mail.received - DATE_SLACK)
    return list(since.items())


def _read_folder(receiver: Receiver) -> None:
    db, inbox = receiver.radar.db, receiver.radar.folder.inbox
    try:
        files = stamped_files(inbox)
    except OSError as error:
        receiver.fail(f"The folder {error.filename} cannot be listed ({error.strerror}). Check that it is yours.")
        return
    for path in (Path(name) for name in files.values() if receiver.sought and holds_mail(Path(name))):
        with suppress(OSError):  # then the mail counts as gone, and the user is told
            for raw in mails_in(path):
                receiver.take_again(raw)
    others = []
    for stamp in mails.unread(db, list(files)):
        path = Path(files[stamp])
        name = clean(str(path.relative_to(inbox)))
        try:
            if holds_mail(path):
                for number, raw in enumerate(mails_in(path), 1):
                    which = "" if path.suffix.lower() == ".eml" else f"Mail {number} of "
                    receiver.take_mail(raw, f"{which}inbox/{name}")
            else:
                others.append(name)
            mails.note_read(db, stamp)
        except OSError as error:
            receiver.fail(f"inbox/{name} cannot be opened ({error.strerror}). The next run tries again.")
    if others:
        more = ", …" if len(others) > FILES_NAMED else ""
        receiver.warn("intake.not_a_mail_file", names=", ".join(others[:FILES_NAMED]) + more)


def _attempt(read: Callable[[Receiver], None], receiver: Receiver) -> bool:
    try:
        read(receiver)
    except StoreError:
        raise
    except RadarError as error:
        receiver.fail(translated(error, receiver.radar.profile.language))
        return False
    return True


def _read_imap(receiver: Receiver) -> None:
    from job_radar_crew.sources.mail import imap

    radar, settings = receiver.radar, receiver.radar.settings
    # Another account, folder or look-back starts afresh.
    name = f"imap:{settings.imap_user}@{settings.imap_host}/{settings.imap_folder}:{settings.mail_days}"
    stored = state.get(radar.db, name)
    cursor = imap.Cursor.model_validate(stored) if stored else imap.Cursor.first(settings, radar.today)
    if receiver.sought:
        with closing(imap.mails_from(settings, _searches(receiver))) as earlier:
            for raw in earlier:
                receiver.take_again(raw)
    try:
        with closing(imap.new_mails(settings, cursor, radar.today)) as arrivals:
            for arrival in arrivals:
                if isinstance(arrival, Problem):
                    receiver.problems.append(arrival)
                else:
                    receiver.take_mail(arrival, f"A mail at {settings.imap_host}")
    finally:
        state.put(radar.db, name, cursor.model_dump(mode="json"))


def _read_gmail(receiver: Receiver) -> None:
    from job_radar_crew.sources.mail.gmail import OVERLAP, Gmail

    radar, settings = receiver.radar, receiver.radar.settings
    db, now = radar.db, radar.now()
    name = f"gmail:{settings.gmail_query}:{settings.mail_days}"
    since = datetime.fromisoformat(state.get(db, name) or (now - timedelta(settings.mail_days)).isoformat())
    state.put(db, name, since.isoformat())  # however long the failures last, reading goes on from here
    gmail = Gmail(radar.folder, settings)
    for address, day in _searches(receiver):
        for message_id in gmail.ids_after(datetime.combine(day, time()).astimezone(), address):
            if receiver.sought and (raw := gmail.raw(message_id)):
                receiver.take_again(raw)
    ids = {f"gmail {message_id}".encode(): message_id for message_id in gmail.ids_after(since)}
    for stamp in mails.unread(db, list(ids)):
        if raw := gmail.raw(ids[stamp]):
            receiver.take_mail(raw, "A mail in Gmail")
        mails.note_read(db, stamp)
    state.put(db, name, max(since, now - OVERLAP).isoformat())


def _read_feeds(receiver: Receiver, fetcher: "Fetcher") -> list[str]:
    """Returns the names of the feeds that listed nothing. Ranking and the daily caps keep a large board in bounds."""
    from concurrent.futures import ThreadPoolExecutor

    from job_radar_crew.sources.feeds import read_feed

    feeds, empty = receiver.radar.profile.feeds, []
    pool = ThreadPoolExecutor(FEEDS_AT_ONCE)
    try:
        readings = [pool.submit(read_feed, feed, fetcher) for feed in feeds]
        # Stored in the profile's order, so that the result does not depend on which server is quicker.
        for feed, reading in zip(feeds, readings, strict=True):
            name = _name_of(feed)
            try:
                found, filters, cut_short = reading.result()
            except Exception as error:  # whatever one server sends, the other feeds are read
                log.warning("The feed %s failed: %s", name, type(error).__name__)
                receiver.fail(f"Feed {name}: {error if isinstance(error, SourceError) else type(error).__name__}")
                continue
            if filters:
                receiver.warn("feeds.unused_filters", name=name, filters=", ".join(filters))
            if cut_short:
                receiver.warn("feeds.cut_short", name=name, count=len(found))
            if found:
                silence.note_feed(receiver.radar, name)
            else:
                empty.append(name)
            receiver.take_postings([posting for posting in found if feed.includes(posting.title)])
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return empty


def _name_of(feed: Feed) -> str:
    """Without the query, which may hold a token."""
    return feed.name or feed.url.partition("?")[0]
