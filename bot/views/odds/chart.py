"""The chart of the odds: who wins, and after how many turns."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.locales.markup import plain
from bot.locales.words import Words
from bot.views import canvas
from bot.views.odds.figures import percent
from rules.odds.tally import Estimate, Tally

WIDTH, MARGIN = 720, 24
ROW, NAMES, FIGURES = 50, 190, 110
COLUMNS, CAPTION, AXIS = 110, 54, 44
FEWEST_COLUMNS = 10


class Bar(NamedTuple):
    name: str
    colour: str
    chance: Estimate


def chart(bars: list[Bar], tally: Tally, words: Words) -> bytes:
    bottom = MARGIN + ROW * len(bars)
    height = bottom + (CAPTION + COLUMNS + AXIS if tally.lengths else MARGIN)
    image = Image.new("RGB", (WIDTH, height), canvas.BACKGROUND)
    draw = ImageDraw.Draw(image)
    for row, bar in enumerate(bars):
        _bar(draw, bar, MARGIN + ROW * row + ROW // 2, words)
    if tally.lengths:
        _lengths(draw, tally, bottom, words)
    return canvas.png(image)


def _bar(draw: ImageDraw.ImageDraw, bar: Bar, y: int, words: Words) -> None:
    left, right = MARGIN + NAMES, WIDTH - MARGIN - FIGURES
    value, margin = bar.chance

    def x(share: float) -> float:
        return left + (right - left) * min(max(share, 0), 1)

    face = canvas.narrow_font(28, bold=True)
    draw.text((MARGIN, y), canvas.fitted(bar.name, face, NAMES - 12), canvas.INK, face, "lm")
    draw.rectangle((left, y - 16, right, y + 16), canvas.SURFACE)
    if value:
        draw.rectangle((left, y - 16, x(value), y + 16), bar.colour)
    low, high = x(value - margin), x(value + margin)
    for line in ((low, y, high, y), (low, y - 7, low, y + 7), (high, y - 7, high, y + 7)):
        draw.line(line, canvas.INK, 2)
    draw.text((WIDTH - MARGIN, y), plain(percent(value, words)), canvas.INK, face, "rm")


def _lengths(draw: ImageDraw.ImageDraw, tally: Tally, top: int, words: Words) -> None:
    face, floor = canvas.narrow_font(24), top + CAPTION + COLUMNS
    caption = plain(words("odds-chart-lengths"))
    draw.text((MARGIN, top + CAPTION // 2), caption, canvas.FAINT_INK, face, "lm")
    columns, tallest = max(*tally.lengths, FEWEST_COLUMNS), max(tally.lengths.values())
    step, usual = (WIDTH - 2 * MARGIN) / columns, tally.length(0.5)
    for turns in range(1, columns + 1):
        left = MARGIN + step * (turns - 1)
        if seen := tally.lengths[turns]:
            box = (left + 2, floor - 1 - COLUMNS * seen / tallest, left + step - 2, floor)
            draw.rectangle(box, canvas.INK if turns == usual else canvas.FAINT_INK)
        if columns <= 20 or turns % 5 == 0:
            draw.text((left + step / 2, floor + 6), str(turns), canvas.FAINT_INK, face, "ma")
    draw.line((MARGIN, floor, WIDTH - MARGIN, floor), canvas.LINE, 2)
