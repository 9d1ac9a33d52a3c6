"""Tells confirmations, rejections and invitations from all other mail, by what they say and not by who sent them."""

import re
from email.utils import parseaddr

from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean, fold
from job_radar_crew.models import Mail, MailKind
from job_radar_crew.sources.mail.mime import COVER_NOTE, QUOTED_HEADER
from job_radar_crew.sources.markup import visible_text

MAX_BODY = 20_000
# A reply comes to the point early. What stands further down is a footer or a list of other jobs.
OPENING = 2500
FIRST_SENTENCES = 400
ENOUGH = 3  # points of hints
ADDRESS = re.compile(r"https?://\S+")
SENTENCE_END = re.compile(r"(?<=[a-z)]{3}[.!?;])\s|(?<=[!?])\s|(?<=\d{2}:\d{2}\.)\s|\n")
# Mail programs break lines at about 72 characters, in the middle of a sentence.
WRAPPED = re.compile(r"(?<=[^\n]{45}[^\n.!?:])\n(?=\w)")
IS_ANSWER = re.compile(r"(?:re|aw|rep|antw) ?:", re.I)


def body_of(mail: Mail) -> str:
    """What the sender wrote, as plain text, without the earlier mails quoted below it."""
    text = mail.text[:MAX_BODY]
    # Some senders fill the text part with one line that points to the HTML.
    if mail.html and len(text.strip()) < 200:
        text = max(text, visible_text(mail.html)[:MAX_BODY], key=len)
    lines = [clean(line) for line in text.splitlines()]
    own = [line for line in lines if not line.startswith(">")]
    quoted = pattern("replies.quoted")
    end = next((at for at, line in enumerate(own) if quoted.match(fold(line))), len(own))
    if IS_ANSWER.match(mail.subject) or sum(map(len, own[:end])) > COVER_NOTE:
        own = own[:end]
    elif sum(map(len, own)) < sum(map(len, lines)) / 2:  # forwarded as a quotation
        own = [line.lstrip("> ") for line in lines]
    return "\n".join(own).strip()


def is_private_address(sender: str) -> bool:
    return bool(pattern("alerts.private_host").fullmatch(parseaddr(sender)[1].rpartition("@")[2].lower()))


def opens_as_reply(mail: Mail) -> bool:
    """The subject or the first sentences say in plain words that this answers an application."""
    start = "\n".join(_statements(f"{fold(mail.subject)}\n{_opening(mail)[:FIRST_SENTENCES]}"))
    return _says("your_application", fold(mail.subject)) or any(
        _says(kind, start) for kind in ("confirmation", "rejection", "interview")
    )


def reply_kind(mail: Mail) -> MailKind:
    """`confirmation`, `rejection`, `interview`, or `other` for any mail that answers no application."""
    subject = fold(mail.subject)
    opening = _opening(mail)
    whole = f"{subject}\n{opening}"
    is_yours = _says("your_application", whole)
    is_about_application = is_yours or _says("application", whole) or _signs_of_application(mail, subject, opening) >= 2
    # Small firms write from private mail services too, but unlike friends they name the application, or say "we".
    is_from_friend = is_private_address(mail.sender) and not (is_yours or _says("we", opening))
    if not is_about_application or is_from_friend or _is_about_something_else(subject, opening, is_yours):
        return "other"
    return _verdict(subject, opening, is_yours)


def _signs_of_application(mail: Mail, subject: str, opening: str) -> int:
    """A mail in the middle of an exchange often names no application at all."""
    return (
        _count("application_hint", f"{subject}\n{opening}")
        + bool(pattern("replies.recruiting_sender").search(fold(mail.sender)))
        + names_occupation(subject, opening)
        + _says("rejection", opening)
    )


def names_occupation(subject: str, opening: str) -> bool:
    """In the subject or as what was applied for, but not as in "your adviser"."""
    wanted = [opening[found.end() :][:50] for found in whole_words("replies.before_title").finditer(opening)]
    text = whole_words("replies.somebody").sub("", "\n".join([subject, *wanted]))
    return bool(whole_words("cards.role").search(text))


def _verdict(subject: str, opening: str, is_yours: bool) -> MailKind:
    # An answer keeps the subject of the mail before it.
    heading = "" if IS_ANSWER.match(subject) else subject
    statements = _statements(opening)
    about_now = [line for line in statements if not _says("later", line) and not _says("no_appointment", line)]
    without_excuses = [line for line in statements if not _says("delay", line)]
    # Plain words before hints, the text before the subject. A rejection or an invitation also thanks and confirms.
    if _says("rejection", "\n".join(statements)):
        return "rejection"
    is_open = _says("pending", "\n".join(statements)) or _says("receipt", heading)
    is_receipt = is_open or _says("receipt", opening) or _says("pending", opening)
    # Whoever writes about an application and neither acknowledges it nor promises news has some other reason.
    has_news = is_yours and not (is_receipt or _says("confirmation", heading))
    denies = any(_says("negation", line) and _says("judged", line) for line in without_excuses)
    rejecting = _points("rejection_hints", without_excuses) + (-1 if is_open else is_yours) + 2 * (has_news and denies)
    inviting = _points("interview_hints", about_now)
    invites = _says("interview", "\n".join(about_now))
    if rejecting >= ENOUGH and rejecting > inviting + 2 * invites:
        return "rejection"
    if invites or inviting >= ENOUGH - has_news + _says("confirmation", heading):
        return "interview"
    if _says("rejection", heading):
        return "rejection"
    if _says("interview", heading):
        return "interview"
    # What speaks of the reader's application and decides nothing is most likely a receipt.
    confirms = _says("confirmation", "\n".join([heading, *statements]))
    confirming = _points("confirmation_hints", statements) + 2 * is_yours + is_receipt + is_open
    return "confirmation" if confirms or confirming >= ENOUGH else "other"


def _opening(mail: Mail) -> str:
    body = "\n".join(line for line in body_of(mail).splitlines() if not QUOTED_HEADER.match(line))
    return fold(WRAPPED.sub(" ", ADDRESS.sub("", body)[:OPENING]))


def _is_about_something_else(subject: str, opening: str, is_yours: bool) -> bool:
    whole = f"{subject}\n{opening}"
    if _says("unfinished", subject) or _says("other_subject", subject) or _says("own_letter", opening):
        return True
    if _says("private", whole) and not (_says("confirmation", whole) or (is_yours and _says("we", opening))):
        return True
    if _says("not_a_job", whole) and not (_says("job", whole) or names_occupation(subject, opening)):
        return True
    # An employer may mention training, but then also speaks of this very application.
    selling = _count("advertising", opening) + 2 * _says("advertising", subject)
    start = "\n".join(_statements(opening[:FIRST_SENTENCES]))
    answers = _says("confirmation", start) or (is_yours and (_says("rejection", start) or _says("interview", start)))
    return selling >= 2 and not answers


def _statements(text: str) -> list[str]:
    """The sentences without what they merely suppose, as in "If you are not selected, ..."."""
    statements = []
    for sentence in SENTENCE_END.split(text):
        sentence = whole_words("replies.politeness").sub("", sentence)
        if condition := whole_words("replies.condition").search(sentence):
            before = sentence[: condition.start()]
            # "We will invite you if you fit" promises nothing; "We chose someone else, but if ..." stands.
            sentence = "" if re.search(r"\b(?:will|'ll|werden|\w+rons)\b", before) else before
        if possibility := whole_words("replies.possibility").search(sentence):
            sentence = sentence[: sentence.rfind(",", 0, possibility.start()) + 1]
        statements.append(sentence)
    return statements


def _points(key: str, statements: list[str]) -> int:
    text = "\n".join(statements)
    hints = enumerate(table("replies")[key])
    return sum(hint["points"] for at, hint in hints if whole_words(f"replies.{key}.{at}.any").search(text))


def _count(key: str, text: str) -> int:
    return len({found[0] for found in whole_words(f"replies.{key}").finditer(text)})


def _says(key: str, text: str) -> bool:
    return bool(whole_words(f"replies.{key}").search(text))
