"""Tells confirmations, rejections and invitations from all other mail, by what they say.

All of it happens here, in Python: no reply is shown to a language model.
"""

import re
from email.utils import parseaddr

from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.tables import entries
from job_radar_crew.language.text import clean, fold
from job_radar_crew.models import Mail, MailKind
from job_radar_crew.sources.mail.acts import Statement, says, statements, without
from job_radar_crew.sources.mail.mime import COVER_NOTE, QUOTED_HEADER
from job_radar_crew.sources.mail.weights import chances
from job_radar_crew.sources.markup import visible_text

MAX_BODY = 20_000
# A reply comes to the point early. What stands further down is a footer or a list of other jobs.
OPENING = 2500
FIRST_SENTENCES = 400
# Chances, chosen by cross-validation. A lost invitation costs a job and a doubtful mail a tap, so they are lopsided.
SLIGHT, WORTH_A_LOOK, LIKELY, SURE = 0.05, 0.15, 0.6, 0.8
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


def is_private_address(sender: str) -> bool:
    return bool(pattern("alerts.private_host").fullmatch(parseaddr(sender)[1].rpartition("@")[2].lower()))


def opens_as_reply(mail: Mail) -> bool:
    """The subject or the first sentences say in plain words that this answers an application."""
    start = _text(statements(f"{fold(mail.subject)}\n{_opening(mail)[:FIRST_SENTENCES]}"))
    return says("your_application", fold(mail.subject)) or any(
        says(kind, start) for kind in ("confirmation", "rejection", "interview")
    )


def answers_application(mail: Mail) -> bool:
    """It answers a mail in which the user applied for a job, as the quotation or the subject shows."""
    subject = fold(mail.subject)
    if not IS_ANSWER.match(subject) or says("private", f"{subject}\n{_opening(mail)}"):
        return False
    whole = fold(f"{subject}\n{mail.text[:MAX_BODY] or visible_text(mail.html)[:MAX_BODY]}")
    applies = says("application", subject) or (says("own_letter", whole) and not says("own_letter", _opening(mail)))
    # A friend who was asked to read the letter quotes it too.
    return applies and (names_occupation(subject, "") or (says("job", whole) and not is_private_address(mail.sender)))


def sounds_private(mail: Mail) -> bool:
    return is_private_address(mail.sender) or says("private", f"{fold(mail.subject)}\n{_opening(mail)}")


def reply_kind(mail: Mail) -> MailKind:
    """`confirmation`, `rejection`, `interview`; `reply` if signs conflict; `other` if it answers no application."""
    signs = signs_in(mail)
    return decide(signs, chances(signs))


def decide(signs: set[str], chance: dict[MailKind, float]) -> MailKind:
    """The likeliest kind, but a doubt never makes a rejection and never hides an invitation."""
    kind = max(chance, key=lambda kind: chance[kind])
    if "mail:from_friend" in signs or ("mail:something_else" in signs and chance["other"] > SLIGHT):
        return "other"
    may_invite = chance["interview"] > WORTH_A_LOOK
    if kind == "other":
        # With no word of a job, a slight chance would bring in every private appointment.
        if "act:proposes_meeting" in signs and "mail:no_application" not in signs:
            may_invite = chance["interview"] > SLIGHT
        return "reply" if may_invite or chance["rejection"] > WORTH_A_LOOK else "other"
    if "act:offers_job" in signs or {"act:refuses", "act:proposes_time"} <= signs:
        return "reply"
    if kind == "rejection" and not _surely_rejects(signs, chance[kind]):
        return "reply"
    return "reply" if may_invite and kind != "interview" else kind


def _surely_rejects(signs: set[str], chance: float) -> bool:
    if signs & {"mail:no_application", "mail:something_else"}:
        return False
    if "act:refuses" in signs:
        return chance > LIKELY
    # Words alone make no rejection, or a mail in another language might.
    has_bad_news = any(f"sign:{key}" in signs for key in entries("replies.bad_news"))
    return chance > SURE and has_bad_news and "act:proposes_meeting" not in signs


def signs_in(mail: Mail) -> set[str]:
    """All that is weighed: what the mail is about, what its sentences do, and their words."""
    subject, opening = fold(mail.subject), _opening(mail)
    whole = f"{subject}\n{opening}"
    said = statements(opening)
    heading = statements(subject)
    is_yours = says("your_application", whole)
    signs = {sign for one in said + heading for sign in one.signs}
    signs |= {f"mail:{key}" for key in entries("replies.of_a_mail") if says(key, whole)}
    about = _signs_of_application(mail, subject, opening) + 2 * is_yours
    # Small firms write from private mail services too, but unlike friends they name the application, or say "we".
    is_from_friend = is_private_address(mail.sender) and not (is_yours or says("we", opening))
    found = {
        "act:refuses": any(one.refuses for one in said),
        "act:proposes_meeting": any(one.proposes_meeting for one in said),
        "act:proposes_time": any(one.proposes_meeting and one.when for one in said),
        "act:confirms": says("confirmation", _text(heading + said)),
        "act:offers_job": any(one.has("job_offer") and not one.has("negation") for one in said),
        "act:meets_unasked": any(one.proposes_meeting for one in said) and not says("applied", whole),
        "act:denies": any(one.denies for one in said),
        "mail:answer": IS_ANSWER.match(subject),
        "mail:occupation": names_occupation(subject, opening),
        "mail:recruiting_sender": pattern("replies.recruiting_sender").search(fold(mail.sender)),
        "mail:something_else": _is_about_something_else(subject, opening, is_yours),
        "mail:from_friend": is_from_friend,
        "mail:no_application": not about,
        **{f"mail:about_{level}": about >= level for level in (2, 3, 5)},
    }
    return signs | {name for name, is_there in found.items() if is_there}


def names_occupation(subject: str, opening: str) -> bool:
    """In the subject or as what was applied for, but not as in "your adviser"."""
    wanted = [opening[found.end() :][:50] for found in whole_words("replies.before_title").finditer(opening)]
    return bool(whole_words("cards.role").search(without("somebody", "\n".join([subject, *wanted]))))


def _signs_of_application(mail: Mail, subject: str, opening: str) -> int:
    whole = f"{subject}\n{opening}"
    return (
        2 * says("application", whole)
        + _count("application_hint", whole)
        + bool(pattern("replies.recruiting_sender").search(fold(mail.sender)))
        + names_occupation(subject, opening)
    )


def _opening(mail: Mail) -> str:
    body = "\n".join(line for line in body_of(mail).splitlines() if not QUOTED_HEADER.match(line))
    return fold(WRAPPED.sub(" ", ADDRESS.sub("", body)[:OPENING]))


def _is_about_something_else(subject: str, opening: str, is_yours: bool) -> bool:
    whole = f"{subject}\n{opening}"
    if says("unfinished", subject) or says("other_subject", subject) or says("own_letter", opening):
        return True
    if says("private", whole) and not (says("confirmation", whole) or (is_yours and says("we", opening))):
        return True
    if says("not_a_job", whole) and not (says("job", whole) or names_occupation(subject, opening)):
        return True
    start = _text(statements(opening[:FIRST_SENTENCES]))
    answers = says("confirmation", start) or (is_yours and (says("rejection", start) or says("interview", start)))
    if says("unasked", whole) and not (answers or says("applied", whole)):
        return True
    # An employer may mention training, but then also speaks of this very application.
    return _count("advertising", opening) + 2 * says("advertising", subject) >= 2 and not answers


def _text(said: list[Statement]) -> str:
    return "\n".join(one.text for one in said)


def _count(key: str, text: str) -> int:
    return len({found[0] for found in whole_words(f"replies.{key}").finditer(text)})
