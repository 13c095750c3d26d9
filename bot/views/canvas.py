"""What every picture is painted with."""

import io
from functools import cache

import fontpkg
from PIL import Image, ImageFont

BACKGROUND = "#10151f"
SURFACE = "#1c2433"
LINE = "#39445a"
INK = "#f2f5fa"
FAINT_INK = "#a3aec2"


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Noto Sans: Pillow's own font has no accents."""
    face = ImageFont.truetype(str(fontpkg.path("Noto Sans")), size)
    face.set_variation_by_name("Bold" if bold else "Regular")
    return face


def fitted(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    """The text, shortened in the middle until it fits: a unit's number is at its end."""
    head, tail = text[:-3], text[-3:]
    while head and face.getlength(text) > width:
        head = head[:-1]
        text = f"{head.rstrip()}…{tail}"
    return text


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
