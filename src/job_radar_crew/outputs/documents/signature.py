"""The user's handwritten signature, from `knowledge/signature.png` or `.jpg`."""

from io import BytesIO
from pathlib import Path

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.language.tables import said

SUFFIXES = (".png", ".jpg", ".jpeg")
BOX_MM = (55, 14)
BOX_PIXELS = (900, 230)
INK = 150  # darker than this, out of 255, is not paper


def signature_path(folder: Folder) -> Path | None:
    return next(
        (path for path in sorted(folder.knowledge.glob("[sS]ignature.*")) if path.suffix.lower() in SUFFIXES), None
    )


def signature_image(folder: Folder) -> tuple[bytes, float] | None:
    """A small PNG, upright and without the paper around it, and its height on the page in millimetres."""
    if not (path := signature_path(folder)):
        return None
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as given:
            drawn = ImageOps.exif_transpose(given).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise UsageError(said("letter_errors.no_picture", path=path)) from error
    on_white = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")
    image = on_white.crop(on_white.convert("L").point(lambda shade: 255 * (shade < INK)).getbbox())
    image.thumbnail(BOX_PIXELS)
    content = BytesIO()
    image.save(content, "PNG")  # anew, and so without a photo's place and time
    return content.getvalue(), min(BOX_MM[1], BOX_MM[0] * image.height / image.width)
