"""/shipyard: showing, listing, deleting, importing and exporting a server's designs."""

import discord

from bot.cogs.base import Cog, click, command
from bot.cogs.designs import (
    blueprints,
    catalogue,
    changeable_names,
    design_names,
    find_saved,
    own_designs,
    saved_by_id,
)
from bot.cogs.request import Request
from bot.files.ships.export import stock_list, write_ships
from bot.files.ships.reading import SECONDS, read_for_keeping
from bot.table.shipyard.catalogue import Saved
from bot.views.card import Attachment, Card, button, label
from bot.views.fleet.ship import design_name
from bot.views.shipyard.imported import illegal_card, outcome_card
from bot.views.shipyard.listing import list_card
from bot.views.shipyard.sheet import sheet_card
from rules.names import MAX_NAME, fold
from rules.refusal import Refusal
from rules.shipyard.limits import problems


class Shipyard(Cog):
    group = "shipyard"

    @command(design=design_names)
    async def show(self, request: Request, design: str) -> None:
        await request.reply(sheet_card(await find_saved(request, design), request.words))

    @click("show-design")
    async def design_chosen(self, request: Request) -> None:
        found = await saved_by_id(request, request.values[0])
        await request.reply(sheet_card(found, request.words))

    @click("share-design")
    async def share_clicked(self, request: Request, id: str) -> None:
        found, words = await saved_by_id(request, id), await request.public_words()
        await request.reply(sheet_card(found, words, shareable=False), private=False)

    @command("list")
    async def list_(self, request: Request) -> None:
        await request.reply(list_card(await catalogue(request).all(), 0, request.words))

    @click("designs")
    async def page_turned(self, request: Request, page: str) -> None:
        await request.update(list_card(await catalogue(request).all(), int(page), request.words))

    @command(design=changeable_names)
    async def delete(self, request: Request, design: str) -> None:
        found, words = await find_saved(request, design), request.words
        if not isinstance(found, Saved):
            raise Refusal("design-is-stock", name=design_name(found, words))
        if fold(design) != fold(found.design.name):  # a part of a name is not enough for this
            raise Refusal("misspelt", typed=design.strip()[:MAX_NAME], suggestion=found.design.name)
        await catalogue(request).delete(found)
        copy = await blueprints(request).add([found.design])
        undo = button(words("button-restore-design"), "design-save", copy.id, 0)
        deleted = words("design-deleted", name=found.design.name)
        await request.reply(Card(content=deleted, rows=[[undo]]))

    @command("import")
    async def import_(
        self, request: Request, file: discord.Attachment, replace: bool = False
    ) -> None:
        data, words = await request.upload(file), request.words
        ships = await self.services.workers.run(read_for_keeping, data, seconds=SECONDS)
        if illegal := [design for design in ships.designs if problems(design)]:
            await request.reply(illegal_card(illegal, ships.remarks, words))
            return
        outcome = await catalogue(request).save(ships.designs, replace)
        waiting = None if outcome.done else (await blueprints(request).add(ships.designs)).id
        await request.reply(outcome_card(outcome, ships.remarks, words, waiting))

    @click("import")
    async def replace_clicked(self, request: Request, id: str) -> None:
        waiting = await blueprints(request).get(int(id))
        outcome = await catalogue(request).save(waiting.designs, replace=True)
        await request.update(outcome_card(outcome, [], request.words))

    @command()
    async def export(self, request: Request, stock: bool = False) -> None:
        words = request.words
        own = [] if stock else await own_designs(request)
        designs = own or stock_list(words)
        run = self.services.workers.run
        data = await run(write_ships, designs, words.language, seconds=SECONDS)
        name = f"{label(words('export-sheet')).lower()}.xlsx"
        told = words("export-own", count=len(own)) if own else words("export-stock")
        await request.reply(Card(content=told, files=[Attachment(name, data)]))
