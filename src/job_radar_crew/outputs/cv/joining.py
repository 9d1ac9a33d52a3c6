"""Takes the user's own pictures and PDFs into our documents and pages."""

import threading
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURES = (".jpg", ".jpeg", ".png")
PHOTO_PIXELS = (450, 450)  # over 300 dpi as it is printed
SCAN_PIXELS = (1754, 1754)  # A4 at 150 dpi
A4_INCHES = (8.27, 11.69)
PDFIUM = threading.Lock()  # the library serves one thread at a time, and the dashboard has several

LONGEST_SIDE = 1600  # pixels


def as_photo(path: Path) -> bytes:
    """A small JPEG without the camera's notes, such as where it was taken. Raises ValueError."""
    content = BytesIO()
    _picture(path, PHOTO_PIXELS).save(content, "JPEG", quality=88)
    return content.getvalue()


def as_pages(path: Path) -> bytes:
    """A PDF that can be joined to others, or a picture as one that fits A4. Raises ValueError."""
    if path.suffix.lower() not in PICTURES:
        return joined([path.read_bytes()])
    picture, content = _picture(path, SCAN_PIXELS), BytesIO()
    resolution = max(pixels / inches for pixels, inches in zip(sorted(picture.size), A4_INCHES, strict=True))
    picture.save(content, "PDF", resolution=resolution, quality=80)
    return content.getvalue()


def joined(pdfs: list[bytes]) -> bytes:
    import pypdfium2

    content = BytesIO()
    with PDFIUM, closing(pypdfium2.PdfDocument.new()) as whole:
        try:
            for pdf in pdfs:
                with closing(pypdfium2.PdfDocument(pdf)) as part:
                    whole.import_pages(part)
        except pypdfium2.PdfiumError as error:
            raise ValueError(error) from error
        whole.save(content)
    return content.getvalue()


def page_count(pdf: bytes) -> int:
    import pypdfium2

    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def _picture(path: Path, most: tuple[int, int]) -> "Image":
    from PIL import Image, ImageOps

    try:
        with Image.open(path, formats=("JPEG", "PNG")) as opened:
            opened.thumbnail(most)
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError(error) from error
    on_white = Image.new("RGB", upright.size, "white")
    on_white.paste(upright, mask=upright)
    return on_white


def page_as_png(path: Path, number: int) -> bytes:
    """A phone shows no PDF inside a page. Pages count from 1."""
    import pypdfium2

    content = BytesIO()
    with PDFIUM, closing(pypdfium2.PdfDocument(path.read_bytes())) as document:
        page = document[number - 1]
        page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().save(content, "PNG")
    return content.getvalue()
