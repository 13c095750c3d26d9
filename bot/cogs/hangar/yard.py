"""/hangar repair and upgrade."""

from bot.cogs.base import Cog, click, command
from bot.cogs.hangar.visits import card_of, hangar, hangar_names, unless_overtaken
from bot.cogs.request import Request
from bot.cogs.shipyard.designs import blueprints
from bot.table.hangar import changes
from bot.table.hangar.papers import HangarShip, Role, Upgrade
from bot.views.card import Card
from bot.views.hangar.yard import bill_card
from bot.views.shipyard.designer import designer_card
from rules.hangar import dock
from rules.refusal import Refusal
from rules.shipyard.limits import CHOSEN


class HangarYard(Cog):
    group = "hangar"
    in_dms = True

    @command(ship=hangar_names)
    async def repair(self, request: Request, ship: str) -> None:
        await request.reply(await _bill(request, await hangar(request).named(ship), free=False))

    @click("hangar-bill")
    async def repair_clicked(self, request: Request, id: str, free: str) -> None:
        await request.update(await _bill(request, await hangar(request).get(int(id)), free == "1"))

    @click("hangar-repair")
    async def thing_chosen(self, request: Request, id: str, revision: str, free: str) -> None:
        await _repair(request, int(id), int(revision), request.values[0], free == "1")

    @click("hangar-repair-all")
    async def all_clicked(self, request: Request, id: str, revision: str, free: str) -> None:
        await _repair(request, int(id), int(revision), None, free == "1")

    @command(ship=hangar_names)
    async def upgrade(self, request: Request, ship: str) -> None:
        await request.reply(await _designer(request, await hangar(request).named(ship)))

    @click("hangar-upgrade")
    async def upgrade_clicked(self, request: Request, id: str) -> None:
        await request.update(await _designer(request, await hangar(request).get(int(id))))

    @click("hangar-fit")
    async def fit_clicked(self, request: Request, id: str, free: str, quoted: str) -> None:
        blueprint = await blueprints(request).get(int(id))
        opened, design, words = blueprint.upgrade, blueprint.design, request.words
        if opened is None:
            raise Refusal("blueprint-gone")
        if str(dock.upgrade_price(opened.ship, design)) != quoted:  # a quicker tap has changed it
            await request.update(designer_card(blueprint, "size", words))
            return
        async with unless_overtaken(request, opened.id):
            await changes.upgrade(hangar(request), opened, design, free == "1")
            await request.update(await card_of(request, opened.id, words("hangar-upgraded")))


async def _bill(request: Request, ship: HangarShip, free: bool) -> Card:
    ship.require_in_dock()
    if not dock.repairs(ship.papers.ship):
        return await card_of(request, ship.id, request.words("hangar-whole"))
    return bill_card(ship, hangar(request).who, free, request.words)


async def _repair(request: Request, id: int, revision: int, thing: str | None, free: bool) -> None:
    async with unless_overtaken(request, id):
        await changes.repair(hangar(request), id, revision, thing, free)
        await request.update(await _bill(request, await hangar(request).get(id), free))


async def _designer(request: Request, ship: HangarShip) -> Card:
    ship.require_in_dock()
    papers, words = ship.papers, request.words
    may_waive = ship.allows(hangar(request).who, Role.MANAGER)
    upgrade = Upgrade(id=ship.id, ship=papers.ship, credits=papers.credits, may_waive=may_waive)
    # Every value counts as asked for: another size must not refit the party's ship unasked.
    blueprint = await blueprints(request).add([papers.ship.design], asked=CHOSEN, upgrade=upgrade)
    return designer_card(blueprint, "size", words)
