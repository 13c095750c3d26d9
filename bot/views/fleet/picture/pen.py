"""Text, panels and signs on an image. Each is drawn once and then pasted, which is far faster."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from bot.views.canvas import BACKGROUND, INK, narrow_font
from bot.views.fleet.picture.icons import icon

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Type(NamedTuple):
    size: int
    bold: bool = False

    def width(self, text: str) -> int:
        return _lettering(text, self).width - 2 * _BLEED


# A phone shows 720 pixels in about 330 points, so SMALL is 10 points there.
SMALL = Type(22)
STRONG = Type(22, bold=True)
BODY = Type(25)
NAME = Type(27, bold=True)
TITLE = Type(32, bold=True)
_LAST_WORD = 0.35  # of the room
_BLEED = 3  # some letters reach past their own width


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


class Pen:
    """Text and signs are placed by the height of their middle."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height), BACKGROUND)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        type: Type,
        ink: str = INK,
        *,
        room: int | None = None,
        align: float = LEFT,
    ) -> int:
        """Returns the width that it took."""
        mask = _lettering(text if room is None else shortened(text, type, room), type)
        width = mask.width - 2 * _BLEED
        self.image.paste(ink, (x - _BLEED - round(width * align), y - mask.height // 2), mask)
        return width

    def panel(self, box: Box, colour: str, radius: int = 6) -> None:
        if box.width > 0:
            self.image.paste(colour, box[:2], _rounded(box.width, box.height, radius))

    def icon(self, name: str, x: int, y: int, size: int, ink: str) -> None:
        self.image.paste(ink, (x, y - size // 2), icon(name, size))

    def stamp(self, sprite: Image.Image, x: int, y: int) -> None:
        self.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)


@lru_cache(maxsize=512)
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(one + (two - one) * share):02x}" for one, two in pairs)


@lru_cache(maxsize=1024)
def shortened(text: str, type: Type, room: float) -> str:
    """Cut to fit. A short last word stays, because that is where sister ships differ."""
    face = narrow_font(*type)
    if face.getlength(text) <= room:
        return text
    head, _, last = text.rpartition(" ")
    if not head or face.getlength(last) > room * _LAST_WORD:
        head, last = text, ""

    def cut(length: int) -> str:
        return f"{head[:length].rstrip()}… {last}".rstrip()

    too_long = bisect_right(range(len(head)), room, key=lambda length: face.getlength(cut(length)))
    return cut(max(too_long - 1, 0))


@lru_cache(maxsize=2048)
def _lettering(text: str, type: Type) -> Image.Image:
    face = narrow_font(*type)
    mask = Image.new("L", (round(face.getlength(text)) + 2 * _BLEED, type.size * 3 // 2))
    baseline = mask.height // 2 + round(type.size * 0.36)
    ImageDraw.Draw(mask).text((_BLEED, baseline), text, 255, face, anchor="ls")
    return mask


@lru_cache(maxsize=512)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    radius = min(radius, width // 2, height // 2)
    mask = Image.new("L", (width, height), 255)
    if radius:
        disc = Image.new("L", (radius * 8, radius * 8))
        ImageDraw.Draw(disc).ellipse((0, 0, radius * 8 - 1, radius * 8 - 1), 255)
        disc = disc.reduce(4)
        for left, x in ((0, 0), (radius, width - radius)):
            for top, y in ((0, 0), (radius, height - radius)):
                mask.paste(disc.crop((left, top, left + radius, top + radius)), (x, y))
    return mask
