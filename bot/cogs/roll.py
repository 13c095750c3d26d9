"""/roll: any dice, in the open or in secret."""

from bot.cogs.base import Cog, click, command
from bot.cogs.public import in_public
from bot.cogs.request import Request
from bot.table.demand import rolls
from bot.views.demand.roll import hidden_card, roll_card, secret_card


class Rolls(Cog):
    in_dms = True

    @command(acknowledge=False)
    async def roll(
        self, request: Request, dice: str, label: str | None = None, secret: bool = False
    ) -> None:
        rolled = rolls.roll(request.interaction.user.display_name, dice, label)
        if not secret:
            async with in_public(request) as words:
                await request.reply(roll_card(rolled, words), private=False)
            return
        await request.acknowledge()
        id = await rolls.hide(self.table, request.server, request.user, rolled)
        await request.reply(secret_card(id, rolled, request.words))
        # A private reply is lost when Discord reloads, so the buttons also go where they last.
        notice = hidden_card(id, rolled.roller, await request.public_words())
        await request.reply(notice, private=False)

    @click("roll-peek")
    async def peek_clicked(self, request: Request, roll: str) -> None:
        rolled = await rolls.peek(self.table, int(roll), request.user)
        await request.reply(secret_card(int(roll), rolled, request.words))

    @click("roll-reveal")
    async def reveal_clicked(self, request: Request, roll: str) -> None:
        rolled, was_secret = await rolls.reveal(self.table, int(roll), request.user)
        card = roll_card(rolled, await request.public_words(), revealed=True)
        clicked = request.interaction.message
        await request.update(card)
        if was_secret and clicked and clicked.flags.ephemeral:
            await request.reply(card, private=False)
