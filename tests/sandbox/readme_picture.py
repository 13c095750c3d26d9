"""Plays three turns of the duel and saves docs/images/turn.png: a wide screen beside a phone."""

import asyncio
import io
from pathlib import Path

from PIL import Image

from bot.sandbox.browser import sandbox
from tests.sandbox.driver import PHONE, browsing

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "turn.png"
HEIGHT, SCALE, GAP = 950, 1.5, 24


async def play_a_turn(tab):
    for player, enemy in (("Ana", "Sombra"), ("Bruno", "Numancia")):
        await tab.be(player)
        await tab.pick("move", f"Close on {enemy}")
        await tab.pick("fire", enemy)
        await tab.press("Ready")
    await tab.be("GM")
    await tab.press("Resolve turn")


async def photograph(tab):
    await tab.page.mouse.move(0, 0)
    await asyncio.sleep(1)  # for the badges to catch up
    return Image.open(io.BytesIO(await tab.page.screenshot()))


async def take_shots():
    async with sandbox("duel", "en") as host, browsing(host) as open_tab:
        wide = await open_tab({"width": 1100, "height": HEIGHT}, SCALE)
        for _ in range(3):
            await play_a_turn(wide)
        await wide.be("Ana")
        phone = await open_tab(PHONE | {"height": HEIGHT}, SCALE)
        await phone.be("Bruno")
        await phone.go("dms")
        await phone.messages("dms").last.evaluate("(one) => one.scrollIntoView()")
        return await photograph(wide), await photograph(phone)


if __name__ == "__main__":
    wide, phone = asyncio.run(take_shots())
    picture = Image.new("RGBA", (wide.width + GAP + phone.width, wide.height))
    picture.paste(wide)
    picture.paste(phone, (wide.width + GAP, 0))
    picture.save(PICTURE, optimize=True)
