"""A hangar ship's portrait, beside its gauges."""

from functools import lru_cache, partial

from bot.locales.markup import join, plain
from bot.locales.words import Words
from bot.views.canvas import png
from bot.views.card import Attachment
from bot.views.fleet.picture.entries import sheet
from bot.views.fleet.picture.page import PHONE_WIDTH
from bot.views.fleet.picture.pen import Box, Pen
from bot.views.fleet.picture.scene import ShipFigure, scene_of
from bot.views.fleet.picture.sprites import draw_ship
from bot.views.fleet.ship import condition, design_name
from rules.fleet.ship import Ship
from rules.hangar.dock import on_show

_MARGIN = 12
_HALF = PHONE_WIDTH // 2
_LEAST_HEIGHT = 220


def portrait(ship: Ship, words: Words) -> Attachment:
    (figure,) = scene_of(on_show(ship), words).ships
    alt_text = join([ship.name, design_name(ship.design, words), condition(ship, words)])
    return Attachment("hangar.png", partial(_paint, figure, words.language), plain(alt_text))


@lru_cache(maxsize=16)
def _paint(ship: ShipFigure, language: str) -> bytes:
    words = Words(language)
    gauges = sheet([ship], words)
    height = max(gauges.height, _LEAST_HEIGHT)
    pen = Pen(PHONE_WIDTH, height + 2 * _MARGIN)
    draw_ship(pen, ship, _HALF // 2, _MARGIN + height // 2, _HALF - 2 * _MARGIN)
    gauges.draw(pen, ship, Box(_HALF, _MARGIN, _HALF - _MARGIN, height), words)
    return png(pen.image)
