"""What stands on the page, whatever the format."""

import re
from dataclasses import dataclass
from pathlib import Path

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.conventions import conventions, dateline
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.formulas import POSTSCRIPT
from job_radar_crew.language.tables import said, say
from job_radar_crew.language.text import in_ascii_letters
from job_radar_crew.models import Job, Letter
from job_radar_crew.outputs.documents.pictures import PICTURES, as_signature

LONGEST_PART = 30  # characters; upload forms refuse long names


@dataclass(frozen=True)
class Page:
    """The fields that a template can use."""

    sender: list[str]
    recipient: list[str]
    date: str
    subject: str
    salutation: str
    paragraphs: list[str]
    closing: str
    signature: list[str]  # the name and what follows it; an empty line stands before a postscript
    notices: list[str]  # that this is a draft, or a recording
    is_draft: bool
    language: str
    region: str
    paper: str
    recipient_side: str
    date_side: str


def page_of(letter: Letter, profile: Profile, folder: Folder | None = None) -> Page:
    market = conventions(folder).markets[letter.market]
    signature, is_draft = letter.signature or [profile.name], any(finding.blocks for finding in letter.findings)
    notices = [name for name, applies in (("draft", is_draft), ("recorded", letter.recorded)) if applies]
    return Page(
        sender=letter.sender or sender_of(profile),
        recipient=letter.recipient,
        date=letter.dateline or dateline(letter.dated, profile, market),
        subject=letter.subject,
        salutation=letter.salutation,
        paragraphs=paragraphs_of(letter),
        closing=letter.closing,
        signature="\n".join(POSTSCRIPT.sub(r"\n\g<0>", line) for line in signature).split("\n"),
        notices=[say(profile.language, f"letters.{name}") for name in notices],
        is_draft=is_draft,
        language=market.language,
        region=letter.market.partition("-")[2],
        paper=market.paper,
        recipient_side=market.recipient_side,
        date_side=market.date_side,
    )


def template_for(packaged: Path, folder: Folder) -> Path:
    """The user's own template of that name, if there is one."""
    own = folder.config / packaged.name
    return own if own.exists() else packaged


def sender_of(profile: Profile) -> list[str]:
    return [line for line in (profile.name, *profile.address, profile.phone, profile.email) if line]


def paragraphs_of(letter: Letter) -> list[str]:
    return [" ".join(sentence.text for sentence in paragraph) for paragraph in letter.paragraphs]


def file_name(letter: Letter, profile: Profile, job: Job, suffix: str, folder: Folder | None = None) -> str:
    return named(conventions(folder).markets[letter.market].file_name, profile, job, suffix)


def named(kind: str, profile: Profile, job: Job, suffix: str) -> str:
    """Such as `Bewerbung_Lena-Vogt_Nordlicht-AG.pdf`: ASCII with no spaces, which every upload form accepts."""
    parts = (kind, profile.name, job.company)
    return f"{'_'.join(filter(None, map(_slug, parts))) or 'letter'}.{suffix.lstrip('.')}"


def _slug(text: str) -> str:
    slug = "-".join(re.findall(r"[A-Za-z0-9]+", in_ascii_letters(text)))
    return slug if len(slug) <= LONGEST_PART else slug[: LONGEST_PART + 1].rsplit("-", 1)[0]


def signature_path(folder: Folder) -> Path | None:
    """The user's handwritten one."""
    found = (path for path in folder.knowledge.glob("[sS]ignature.*") if path.suffix.lower() in PICTURES)
    return min(found, default=None)


def signature_image(page: Page, folder: Folder) -> tuple[bytes, float] | None:
    """With its height in millimetres. A draft is not signed."""
    path = signature_path(folder)
    try:
        return as_signature(path) if path and not page.is_draft else None
    except ValueError as error:
        raise UsageError(said("letter_errors.no_picture", path=path)) from error
