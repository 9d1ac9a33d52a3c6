"""Tells confirmations, rejections and invitations from all other mail, by what they say and not by who sent them."""

import re

from job_radar_crew.models import Mail, MailKind
from job_radar_crew.patterns import pattern, phrase
from job_radar_crew.sources.markup import visible_text
from job_radar_crew.text import clean, fold

MAX_BODY = 20_000
# A reply comes to the point early. What stands further down is a footer or a list of other jobs.
OPENING = 2500
ADDRESS = re.compile(r"https?://\S+")
SENTENCE_END = re.compile(r"(?<=[a-z)]{3}[.!?;])\s|(?<=[!?])\s|(?<=\d{2}:\d{2}\.)\s|\n")
# Mail programs break lines at about 72 characters, in the middle of a sentence.
WRAPPED = re.compile(r"(?<=[^\n]{45}[^\n.!?:])\n(?=\w)")
IS_ANSWER = re.compile(r"(?:re|aw|rep|antw) ?:", re.I)
# "If it suits you, ..." and "..., if you like" are manners, not conditions.
POLITE = re.compile(
    r"\b(?:if (?:you(?:'re| are) (?:still )?(?:interested|available)|(?:that|this|it) (?:works|suits))"
    r"|(?:wenn|falls|ob) (?:es |das )?(?:ihnen|dir)|si (?:cela|ca) (?:vous|te)|si vous etes (?:toujours )?(?:interesse|disponible))"
)


def body_of(mail: Mail) -> str:
    """What the sender wrote, as plain text, without the earlier mails quoted below it."""
    text = mail.text[:MAX_BODY]
    # Some senders fill the text part with one line that points to the HTML.
    if mail.html and len(text.strip()) < 200:
        text = max(text, visible_text(mail.html)[:MAX_BODY], key=len)
    lines = [clean(line) for line in text.splitlines()]
    own = [line for line in lines if not line.startswith(">")]
    if IS_ANSWER.match(mail.subject):
        quoted = pattern("replies", "quoted")
        own = own[: next((at for at, line in enumerate(own) if quoted.match(fold(line))), len(own))]
    elif sum(map(len, own)) < sum(map(len, lines)) / 2:  # forwarded as a quotation
        own = [line.lstrip("> ") for line in lines]
    return "\n".join(own).strip()


def reply_kind(mail: Mail) -> MailKind:
    """`confirmation`, `rejection`, `interview`, or `other` for any mail that answers no application."""
    subject = fold(mail.subject)
    opening = fold(WRAPPED.sub(" ", ADDRESS.sub("", body_of(mail))[:OPENING]))
    whole = f"{subject}\n{opening}"
    if not _says("application", whole) or _is_about_something_else(subject, opening):
        return "other"
    statements = _statements(opening)
    stated = "\n".join(statements)
    invites = any(_says("interview", line) and not _says("later", line) for line in statements)
    if _says("rejection", stated):
        return "rejection"
    if invites:
        return "interview"
    if _says("regret", stated) and _says("farewell", stated):
        return "rejection"
    # An answer keeps the subject of the mail before it.
    heading = "" if IS_ANSWER.match(subject) else subject
    if _says("rejection", heading):
        return "rejection"
    if _says("interview", heading):
        return "interview"
    return "confirmation" if _says("confirmation", f"{heading}\n{stated}") else "other"


def _is_about_something_else(subject: str, opening: str) -> bool:
    whole = f"{subject}\n{opening}"
    if _says("unfinished", subject) or _says("own_letter", whole):
        return True
    if _says("not_a_job", whole) and not _says("job", whole):
        return True
    # An employer may mention training, but then also speaks of this very application.
    selling = len(set(phrase("replies", "advertising").findall(opening))) + 2 * _says("advertising", subject)
    return selling >= 2 and not _says("confirmation", "\n".join(_statements(opening[:400])))


def _statements(text: str) -> list[str]:
    """The sentences without what they merely suppose, as in "If you are not selected, ..."."""
    statements = []
    for sentence in SENTENCE_END.split(text):
        sentence = POLITE.sub("", sentence)
        if condition := phrase("replies", "condition").search(sentence):
            before = sentence[: condition.start()]
            # "We will invite you if you fit" promises nothing; "We chose someone else, but if ..." stands.
            sentence = "" if re.search(r"\b(?:will|'ll|werden|\w+rons)\b", before) else before
        if possibility := phrase("replies", "possibility").search(sentence):
            sentence = sentence[: sentence.rfind(",", 0, possibility.start()) + 1]
        statements.append(sentence)
    return statements


def _says(key: str, text: str) -> bool:
    return bool(phrase("replies", key).search(text))
