"""The Dice button of a brief report or a panel."""

from functools import partial

from bot.cogs.base import Cog, click
from bot.cogs.request import Request
from bot.table import turns
from bot.views.dice import dice_cards


class Dice(Cog):
    @click("dice")
    async def dice_clicked(self, request: Request, id: str, revision: str) -> None:
        battle, user, words = await self.table.load(int(id)), request.user, request.words
        stored = battle.seating.secrets.stored(int(revision))
        turn = await turns.last_played(self.table, battle, stored, user, words.language)
        if turn is None:
            await request.reply(words("dice-none"))
            return
        draw = partial(dice_cards, battle.seen_by(user, words.language), turn, user, words)
        for card in await turns.work_on(battle, turn, draw):
            await request.reply(card)
