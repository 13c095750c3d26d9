"""The Dice button of a brief report."""

from bot.cogs.base import Cog, click
from bot.cogs.request import Request
from bot.table.record import Record
from bot.views.card import Card
from bot.views.dice import dice_cards


class Dice(Cog):
    @click("dice")
    async def dice_clicked(self, request: Request, id: str, revision: str) -> None:
        battle, user = await self.table.load(int(id)), request.user

        def draw(record: Record) -> list[Card]:
            told = battle.record_seen_by(record, user)
            return dice_cards(battle.seen_by(user), told, user, request.words)

        for card in await self.table.from_record(battle, int(revision), draw):
            await request.reply(card)
