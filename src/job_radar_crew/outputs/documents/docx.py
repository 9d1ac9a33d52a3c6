"""The letter as a Word file, from a template that the user can replace."""

from collections.abc import Callable
from dataclasses import asdict
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.tables import said
from job_radar_crew.models import Letter
from job_radar_crew.outputs.documents.page import Page, page_of, signature_image, template_for

if TYPE_CHECKING:
    from docx.document import Document
    from docxtpl import DocxTemplate

TEMPLATE = Path(__file__).with_name("letter.docx")
PAPER_MM = {"a4": (210, 297), "us-letter": (215.9, 279.4)}
RIGHT_COLUMN_MM = 92
# Type size in points, with the characters that a line then holds, on the safe side.
SIZES = ((12, 89), (11.5, 93), (11, 98), (10.5, 103), (10, 108), (9.5, 113))
LINE_SPACING = 1.2
SIGNING_ROOM_MM = 6  # what the packaged template leaves free anyway
FRAME_POINTS = 275  # margins, letterhead and the fixed gaps of the packaged template


def as_docx(letter: Letter, profile: Profile, folder: Folder) -> bytes:
    path, page = template_for(TEMPLATE, folder), page_of(letter, profile, folder)
    signed = None if page.is_draft else signature_image(folder)

    def fields(template: "DocxTemplate") -> dict[str, Any]:
        from docx.shared import Mm
        from docxtpl import InlineImage

        image = InlineImage(template, BytesIO(signed[0]), height=Mm(signed[1])) if signed else ""
        return asdict(page) | {"signature_image": image}

    template = filled(path, fields)
    if path == TEMPLATE:
        _fit(template.docx, page, signed[1] if signed else 0)
        if signed:
            _sign(template.docx, *signed)
    return saved(template, profile.name, page.subject)


def filled(path: Path, fields: Callable[["DocxTemplate"], dict[str, Any]]) -> "DocxTemplate":
    """`fields` is handed the template, which a picture needs."""
    from docx.opc.exceptions import OpcError
    from docxtpl import DocxTemplate
    from jinja2 import StrictUndefined, TemplateError
    from jinja2.sandbox import SandboxedEnvironment

    template = DocxTemplate(path)
    try:
        # Without autoescape, "R&D <x>" silently loses its text.
        template.render(fields(template), SandboxedEnvironment(undefined=StrictUndefined), autoescape=True)
    except (TemplateError, OpcError, BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise UsageError(said("errors.bad_word_template", path=path, cause=error)) from error
    return template


def saved(template: "DocxTemplate", author: str, title: str) -> bytes:
    template.docx.core_properties.author = author[:255]
    template.docx.core_properties.title = title[:255]
    content = BytesIO()
    template.save(content)
    return content.getvalue()


def set_market(document: "Document", paper: str, language: str, region: str) -> None:
    from docx.oxml.ns import qn
    from docx.shared import Mm

    section = document.sections[0]
    section.page_width, section.page_height = (Mm(side) for side in PAPER_MM[paper])
    for tag in document.styles.element.iter(qn("w:lang")):
        tag.set(qn("w:val"), f"{language}-{region or language.upper()}")


def _sign(document: "Document", image: bytes, height_mm: float) -> None:
    from docx.shared import Mm, Pt

    closing, name = document.paragraphs[-2:]
    closing.paragraph_format.space_after = Pt(4)
    between = name.insert_paragraph_before(style=name.style)
    between.paragraph_format.line_spacing, between.paragraph_format.keep_with_next = 1, True
    between.add_run().add_picture(BytesIO(image), height=Mm(height_mm))


def _fit(document: "Document", page: Page, signature_mm: float) -> None:
    """Sets the packaged template to the market and the length. A user's own template is left as they made it."""
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.shared import Mm, Pt

    set_market(document, page.paper, page.language, page.region)
    styles, height = document.styles, Mm(PAPER_MM[page.paper][1] - max(signature_mm - SIGNING_ROOM_MM, 0))
    if page.paper != "a4":  # the shorter sheet cannot spare the room for a window envelope
        styles["Contact"].paragraph_format.space_after = Pt(20)
    size = next((size for size, per_line in SIZES if _points(page, size, per_line) <= height.pt), SIZES[-1][0])
    styles["Normal"].font.size = Pt(size)
    styles["Normal"].paragraph_format.line_spacing = Pt(size * LINE_SPACING)
    if page.recipient_side == "right":
        styles["Recipient"].paragraph_format.right_indent = 0
        for name in ("Recipient", "Dateline"):
            styles[name].paragraph_format.left_indent = Mm(RIGHT_COLUMN_MM)
    elif page.date_side == "right":
        styles["Dateline"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT


def _points(page: Page, size: float, per_line: int) -> float:
    """Word lays the page out only when it opens it, so the height is an estimate."""
    body = [page.date, page.subject, page.salutation, *page.paragraphs, page.closing, *page.signature]
    lines = sum(len(text) // per_line + 1 for text in body)
    lines += sum(len(line) // (per_line * 2 // 5) + 1 for line in page.recipient)
    return FRAME_POINTS + (lines + len(page.paragraphs) / 2) * size * LINE_SPACING
