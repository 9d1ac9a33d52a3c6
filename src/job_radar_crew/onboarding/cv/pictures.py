"""A PDF's pages as pictures: a phone shows no PDF inside a page."""

from contextlib import closing
from io import BytesIO
from pathlib import Path

from job_radar_crew.outputs.cv.joining import PDFIUM

LONGEST_SIDE = 1600  # pixels


def page_as_png(path: Path, number: int) -> bytes:
    """Pages count from 1."""
    import pypdfium2

    content = BytesIO()
    with PDFIUM, closing(pypdfium2.PdfDocument(path.read_bytes())) as document:
        page = document[number - 1]
        page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().save(content, "PNG")
    return content.getvalue()
