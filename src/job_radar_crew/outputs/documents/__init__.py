"""One letter as Markdown, plain text, PDF (set with Typst) and DOCX."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.tables import said
from job_radar_crew.models import Letter
from job_radar_crew.outputs.documents.page import page_of, paragraphs_of, signature_image, template_for

# Only what a Markdown viewer would act on, so that the file stays pleasant to edit.
MARKUP = re.compile(r"[\\`*<\[\]]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|^[#>]|^[-+](?= )")

TEMPLATE = Path(__file__).with_name("letter.typ")
PACKAGES = Path(__file__).with_name("typst")


def as_file(suffix: str, letter: Letter, profile: Profile, folder: Folder) -> bytes:
    if suffix in ("txt", "md"):
        return (as_text if suffix == "txt" else as_markdown)(letter, profile).encode()
    return (as_pdf if suffix == "pdf" else as_docx)(letter, profile, folder)


def as_markdown(letter: Letter, profile: Profile) -> str:
    page = page_of(letter, profile)
    head = [_block(page.sender), _block(page.recipient), _escaped(page.date)]
    subject = f"**{_escaped(page.subject)}**" if page.subject else ""
    body = map(_escaped, [page.salutation, *page.paragraphs, page.closing])
    return markdown_notice(letter, profile) + _joined([*head, subject, *body, _block(page.signature)])


def markdown_notice(letter: Letter, profile: Profile) -> str:
    """The quotation above a draft or a recording; nothing for any other letter."""
    lines = [f"**{notice}**" for notice in page_of(letter, profile).notices]
    for finding in letter.findings:
        if finding.blocks:
            quote = f"“{finding.quote}” " if finding.quote else ""
            lines.insert(len(lines) - letter.recorded, f"- {_escaped(' '.join(f'{quote}{finding.reason}'.split()))}")
    return "\n>\n".join(f"> {line}" for line in lines) + "\n\n" if lines else ""


def as_text(letter: Letter, profile: Profile) -> str:
    """For a web form, which has its own fields for addresses and date."""
    page = page_of(letter, profile)
    return _joined([*page.notices, page.salutation, *page.paragraphs, page.closing, "\n".join(page.signature)])


def as_body(letter: Letter) -> str:
    return _joined([letter.salutation, *paragraphs_of(letter)])


def as_editable(letter: Letter, profile: Profile) -> str:
    """What the user edits in the dashboard: from the salutation down to a postscript."""
    return _joined([as_body(letter).strip(), letter.closing, "\n".join(page_of(letter, profile).signature)])


def _escaped(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)


def _block(lines: list[str]) -> str:
    return "  \n".join(map(_escaped, lines))


def _joined(blocks: list[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def as_pdf(letter: Letter, profile: Profile, folder: Folder) -> bytes:
    page = page_of(letter, profile, folder)
    signed = signature_image(page, folder)
    image = {"bytes": list(signed[0]), "height": signed[1]} if signed else None
    return typeset(template_for(TEMPLATE, folder), asdict(page) | {"signature_image": image})


def as_docx(letter: Letter, profile: Profile, folder: Folder) -> bytes:
    from job_radar_crew.outputs.documents.docx import letter_in_word

    return letter_in_word(page_of(letter, profile, folder), profile.name, folder)


def typeset(template: Path, data: dict[str, Any]) -> bytes:
    """The template reads `json(bytes(sys.inputs.data))`. Text that arrives this way is never taken for markup."""
    import typst

    inputs = {"data": json.dumps(data, default=str)}
    try:
        return typst.compile(str(template), sys_inputs=inputs, package_path=str(PACKAGES))
    except typst.TypstError as error:
        raise UsageError(said("errors.bad_pdf_template", path=template, cause=error)) from error
