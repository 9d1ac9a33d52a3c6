"""Word files from templates that the user can replace, and the letter as one. Slow to import."""

from dataclasses import asdict
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from docx.shared import Mm, Pt
from docxtpl import DocxTemplate, InlineImage
from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.language.tables import said
from job_radar_crew.outputs.documents.page import Page, signature_image, template_for

TEMPLATE = Path(__file__).with_name("letter.docx")
PAPER_MM = {"a4": (210, 297), "us-letter": (215.9, 279.4)}
RIGHT_COLUMN_MM = 92
# Type size in points, with the characters that a line then holds, on the safe side.
SIZES = ((12, 89), (11.5, 93), (11, 98), (10.5, 103), (10, 108), (9.5, 113))
LINE_SPACING = 1.2
SIGNING_ROOM_MM = 6  # what the packaged template leaves free anyway
FRAME_POINTS = 275  # margins, letterhead and the fixed gaps of the packaged template


class WordFile(DocxTemplate):
    """A packaged template, or the user's own of that name, which keeps the paper and language that they gave it."""

    def __init__(self, packaged: Path, folder: Folder) -> None:
        super().__init__(template_for(packaged, folder))
        self.is_packaged = self.template_file == packaged

    def picture(self, content: bytes, height_mm: float) -> InlineImage:
        return InlineImage(self, BytesIO(content), height=Mm(height_mm))

    def fill(self, fields: dict[str, Any]) -> None:
        try:
            # Without autoescape, "R&D <x>" silently loses its text.
            self.render(fields, SandboxedEnvironment(undefined=StrictUndefined), autoescape=True)
        except (TemplateError, OpcError, BadZipFile, KeyError, ValueError, SyntaxError) as error:
            raise UsageError(said("errors.bad_word_template", path=self.template_file, cause=error)) from error
        if self.is_packaged:
            section = self.docx.sections[0]
            section.page_width, section.page_height = map(Mm, PAPER_MM[fields["paper"]])
            for tag in self.docx.styles.element.iter(qn("w:lang")):
                tag.set(qn("w:val"), f"{fields['language']}-{fields['region'] or fields['language'].upper()}")

    def content(self, author: str, title: str) -> bytes:
        self.docx.core_properties.author = author[:255]
        self.docx.core_properties.title = title[:255]
        self.save(content := BytesIO())
        return content.getvalue()


def letter_in_word(page: Page, author: str, folder: Folder) -> bytes:
    file, signed = WordFile(TEMPLATE, folder), signature_image(page, folder)
    file.fill(asdict(page) | {"signature_image": file.picture(*signed) if signed else ""})
    if file.is_packaged:
        _fit(file.docx, page, signed[1] if signed else 0)
        if signed:
            _sign(file.docx, *signed)
    return file.content(author, page.subject)


def _sign(document: Document, image: bytes, height_mm: float) -> None:
    closing, name = document.paragraphs[-2:]
    closing.paragraph_format.space_after = Pt(4)
    between = name.insert_paragraph_before(style=name.style)
    between.paragraph_format.line_spacing, between.paragraph_format.keep_with_next = 1, True
    between.add_run().add_picture(BytesIO(image), height=Mm(height_mm))


def _fit(document: Document, page: Page, signature_mm: float) -> None:
    """Sets the packaged template to the market and the length."""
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
