"""The user's photo, signature and scans. Each is encoded anew, and so loses the camera's notes of place and time."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURES = (".jpg", ".jpeg", ".png")
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")  # that a file of such a name may really be in
PHOTO_PIXELS = (450, 450)  # over 300 dpi as it is printed
SIGNATURE_MM = (55, 14)
SIGNATURE_PIXELS = (900, 230)
INK = 150  # darker than this, out of 255, is not paper


def read_picture(path: Path, most: tuple[int, int] | None = None) -> "Image":
    """Upright, on white, and of at most this size. Raises ValueError."""
    from PIL import Image, ImageOps

    try:
        with Image.open(path, formats=FORMATS) as opened:
            opened.thumbnail(most or opened.size)
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError(error) from error
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")


def encoded(picture: "Image", kind: str, **options: Any) -> bytes:
    picture.save(content := BytesIO(), kind, **options)
    return content.getvalue()


def as_photo(path: Path) -> bytes:
    return encoded(read_picture(path, PHOTO_PIXELS), "JPEG", quality=88)


def as_signature(path: Path) -> tuple[bytes, float]:
    """A small PNG without the paper around the ink, and its height on the page in millimetres."""
    whole = read_picture(path)
    image = whole.crop(whole.convert("L").point(lambda shade: 255 * (shade < INK)).getbbox())
    image.thumbnail(SIGNATURE_PIXELS)
    return encoded(image, "PNG"), min(SIGNATURE_MM[1], SIGNATURE_MM[0] * image.height / image.width)
