"""Opens, joins and shows PDFs with PDFium, and makes a page of a scan."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from job_radar_crew.outputs.documents.pictures import PICTURES, encoded, read_picture

SCAN_PIXELS = (1754, 1754)  # A4 at 150 dpi
A4_INCHES = (8.27, 11.69)
PDFIUM = threading.RLock()  # the library serves one thread at a time, and the dashboard has several
LONGEST_SIDE = 1600  # pixels


def as_pages(path: Path) -> bytes:
    """A PDF that can be joined to others, or a picture as one that fits A4. Raises ValueError."""
    if path.suffix.lower() not in PICTURES:
        return joined([path.read_bytes()])
    picture = read_picture(path, SCAN_PIXELS)
    resolution = max(pixels / inches for pixels, inches in zip(sorted(picture.size), A4_INCHES, strict=True))
    return encoded(picture, "PDF", resolution=resolution, quality=80)


@contextmanager
def opened(pdf: bytes | None = None) -> Iterator[Any]:
    """This PDF in PDFium, or a new one. Raises ValueError."""
    from pypdfium2 import PdfDocument, PdfiumError

    try:
        with PDFIUM, closing(PdfDocument.new() if pdf is None else PdfDocument(pdf)) as document:
            yield document
    except PdfiumError as error:
        raise ValueError(error) from error


def joined(pdfs: list[bytes]) -> bytes:
    with opened() as whole:
        for pdf in pdfs:
            with opened(pdf) as part:
                whole.import_pages(part)
        whole.save(content := BytesIO())
    return content.getvalue()


def page_count(pdf: bytes) -> int:
    with opened(pdf) as document:
        return len(document)


def page_as_png(path: Path, number: int) -> bytes:
    """A phone shows no PDF inside a page. Pages count from 1."""
    with opened(path.read_bytes()) as document:
        page = document[number - 1]
        return encoded(page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil(), "PNG")
