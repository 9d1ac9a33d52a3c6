"""What stands on a CV's pages, and those as PDF and DOCX: in the letter's look, from templates that can be replaced."""

import re
from io import BytesIO
from pathlib import Path
from typing import Literal

from job_radar_crew.folder import Folder
from job_radar_crew.models import Value
from job_radar_crew.outputs.documents import typeset
from job_radar_crew.outputs.documents.page import template_for

PDF_TEMPLATE = Path(__file__).with_name("cv.typ")
DOCX_TEMPLATE = Path(__file__).with_name("cv.docx")
RARE_SIGN = re.compile("[^\0-\u052f\u2010-\u2030€™]")  # beyond Latin, Greek, Cyrillic and punctuation
PHOTO_MM = 36  # its height


class Span(Value):
    text: str
    bold: bool = False
    italic: bool = False


class CvPageLine(Value):
    kind: Literal["entry", "text", "bullet"]  # an entry heads a post, a degree or a project
    text: str
    spans: list[Span]  # the same text, with its emphasis
    depth: int = 0  # 1 for a bullet point below another


class CvPageSection(Value):
    title: str  # empty for what stands before the first heading
    lines: list[CvPageLine]


class CvPage(Value):
    """The fields that a template can use, besides `photo`."""

    name: str
    headline: list[str]  # such as the occupation
    contact: list[str]
    sections: list[CvPageSection]
    title: str  # of the document
    language: str
    region: str
    paper: str


def cv_as_pdf(page: CvPage, photo: bytes | None, folder: Folder) -> bytes:
    return typeset(template_for(PDF_TEMPLATE, folder), page.model_dump() | {"photo": photo and list(photo)})


def signs_lacking(page: CvPage, pdf: bytes) -> str:
    """Those that no font on this computer has. Typst prints a box for each, and says nothing."""
    rare = dict.fromkeys(RARE_SIGN.findall(page.model_dump_json()))
    if not rare:
        return ""
    import pdfplumber

    with pdfplumber.open(BytesIO(pdf)) as document:
        drawn = [letter["text"] for letter in document.chars]
    return " ".join(sign for sign in rare if sign not in drawn) if "(cid:0)" in drawn else ""


def cv_as_docx(page: CvPage, photo: bytes | None, folder: Folder) -> bytes:
    from docxtpl import RichText

    from job_radar_crew.outputs.documents.docx import WordFile

    file, fields = WordFile(DOCX_TEMPLATE, folder), page.model_dump()
    for line in (line for section in fields["sections"] for line in section["lines"]):
        line["styled"] = RichText()
        for span in line["spans"]:
            line["styled"].add(**span)
    file.fill(fields | {"photo": file.picture(photo, PHOTO_MM) if photo else ""})
    return file.content(page.name, page.title)
