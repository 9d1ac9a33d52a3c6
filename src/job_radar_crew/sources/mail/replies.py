"""Tells confirmations, rejections and invitations from all other mail, by what they say.

All of it happens here, in Python: no reply is shown to a language model.
"""

import re

from job_radar_crew.language.lists import in_folded, pattern, whole_words
from job_radar_crew.language.text import clean, fold
from job_radar_crew.models import Mail, MailKind
from job_radar_crew.sources.mail.mime import COVER_NOTE, QUOTED_HEADER
from job_radar_crew.sources.mail.senders import read_sender
from job_radar_crew.sources.mail.weights import Chances, chances
from job_radar_crew.sources.mail.wording import signs_in
from job_radar_crew.sources.markup import visible_text

MAX_BODY = 20_000
# A reply comes to the point early. What stands further down is a footer or a list of other jobs.
OPENING = 2500
FIRST_SENTENCES = 400
# Chances, chosen by leaving out writers. A lost invitation costs a job and a doubtful mail a tap, so they are lopsided.
SLIGHT, WORTH_A_LOOK, EVEN, SURE, BEYOND_DOUBT = 0.12, 0.28, 0.5, 0.9, 0.95
OF_WORK = {"topic:work 1", "mail:occupation", "mail:your_application", "mail:application_in_subject"}
ADDRESS = re.compile(r"https?://\S+")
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


def opens_as_reply(mail: Mail) -> bool:
    """The subject or the first sentences leave no doubt that this answers an application."""
    subject = fold(mail.subject)
    if _says("your_application", subject):
        return True
    start = _opening(mail)[:FIRST_SENTENCES]
    chance = chances(signs_in("", subject, start))
    return chance.application > SURE and (max(chance[1:]) > SURE or _says("your_application", start))


def answers_application(mail: Mail) -> bool:
    """It answers a mail in which the user applied for a job, as the quotation or the subject shows."""
    subject = fold(mail.subject)
    if not IS_ANSWER.match(subject) or _says("private", f"{subject}\n{_opening(mail)}"):
        return False
    whole = fold(f"{subject}\n{mail.text[:MAX_BODY] or visible_text(mail.html)[:MAX_BODY]}")
    applies = _says("application", subject) or (_says("own_letter", whole) and not _says("own_letter", _opening(mail)))
    # A friend who was asked to read the letter quotes it too.
    is_about_a_job = _says("job", whole) and not read_sender(mail.sender).is_private
    return applies and (is_about_a_job or names_occupation(subject, ""))


def sounds_private(mail: Mail) -> bool:
    return read_sender(mail.sender).is_private or _says("private", f"{fold(mail.subject)}\n{_opening(mail)}")


def reply_kind(mail: Mail) -> MailKind:
    """`confirmation`, `rejection`, `interview`; `reply` if signs conflict; `other` if it answers no application."""
    signs = signs_of_mail(mail)
    return decide(signs, chances(signs))


def decide(signs: set[str], chance: Chances) -> MailKind:
    """The likeliest kind, but a doubt never makes a rejection and never hides an invitation."""
    if chance.application < _needed(signs, chance):
        return "other"
    if chance.application < EVEN or "mail:offers_job" in signs:
        return "reply"
    if chance.interview > SLIGHT:
        return "interview" if chance.interview > EVEN and chance.rejection < WORTH_A_LOOK else "reply"
    if chance.rejection > WORTH_A_LOOK:
        # "Your application", and a word of work beside it, prove what the mail is about.
        is_proven = chance.application > SURE and signs >= {"mail:your_application", "topic:work 1"}
        return "rejection" if chance.rejection * (1 if is_proven else chance.application) > BEYOND_DOUBT else "reply"
    return "confirmation"


def _needed(signs: set[str], chance: Chances) -> float:
    """The chance of an application from which a mail is shown at all."""
    if "mail:from_friend" in signs:
        return SURE
    if chance.interview < EVEN:
        return WORTH_A_LOOK if "mail:your_application" in signs else EVEN
    # An invitation must not be lost, and a private appointment must not be stored.
    doubts = signs.isdisjoint(OF_WORK) + ("topic:elsewhere 2" in signs)
    return (SLIGHT, WORTH_A_LOOK, EVEN)[doubts]


def signs_of_mail(mail: Mail) -> set[str]:
    subject, opening = fold(mail.subject), _opening(mail)
    is_yours = _says("your_application", f"{subject}\n{opening}")
    found = {
        "mail:your_application": is_yours,
        "mail:application_in_subject": _says("application", subject),
        "mail:offers_job": _says("job_offer", opening),
        "mail:occupation": names_occupation(subject, opening),
        # Small firms write from private mail services too, but unlike friends they name the application, or say "we".
        "mail:from_friend": read_sender(mail.sender).is_private and not (is_yours or _says("we", opening)),
    }
    return signs_in(fold(mail.sender), subject, opening) | {sign for sign, is_there in found.items() if is_there}


def names_occupation(subject: str, opening: str) -> bool:
    """In the subject or as what was applied for, but not as in "your adviser"."""
    wanted = [opening[found.end() :][:50] for found in whole_words("replies.before_title").finditer(opening)]
    return bool(whole_words("cards.role").search(in_folded("replies.somebody").sub(" ", "\n".join([subject, *wanted]))))


def _opening(mail: Mail) -> str:
    body = "\n".join(line for line in body_of(mail).splitlines() if not QUOTED_HEADER.match(line))
    return fold(WRAPPED.sub(" ", ADDRESS.sub("", body)[:OPENING]))


def _says(key: str, text: str) -> bool:
    return bool(in_folded(f"replies.{key}").search(text))
