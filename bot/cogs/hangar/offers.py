"""A hangar ship or its crew in another's battle: its keeper or crew offer, and the GM accepts."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.cogs.base import Cog, click
from bot.cogs.gm_edits import confirmation
from bot.cogs.hangar.visits import hangar
from bot.cogs.request import Request
from bot.table import policy
from bot.table.fleet.game import FleetGame
from bot.table.hangar import boarding, sorties
from bot.table.hangar.papers import HangarShip, Role
from bot.table.hangar.ships import load, named
from bot.table.policy import Requester, Right
from bot.table.terms import Stage
from bot.table.vehicles.game import VehicleGame
from bot.table.view import BattleView
from bot.views.hangar import offer as views
from bot.views.hangar.offer import Offer
from rules.fleet.commands import Recall, Refit
from rules.refusal import Refusal
from rules.units import sides


def _as_a_player(user: int) -> Requester:
    """Manage Server makes no offer: it could not be checked again when the GM accepts."""
    return Requester(user, "")


async def ship_to_offer(request: Request, battle: BattleView, typed: str) -> HangarShip | None:
    """The ship of theirs that they mean, if it takes this battle's GM to bring it in."""
    if not battle.refereed or policy.allows(battle, request.requester, Right.HANGAR):
        return None
    who = _as_a_player(request.user)
    own = [ship for ship in await hangar(request).ships() if ship.allows(who, Role.CREW)]
    with suppress(Refusal):
        return named(typed, own)
    return None


@contextmanager
def or_else_offered(reason: str) -> Iterator[None]:
    """A GM who has no claim to a ship is told how its people can offer it."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason != "hangar-needs-crew":
            raise
        raise Refusal(reason, **refusal.facts) from None


async def offer_ship(request: Request, battle: BattleView, ship: HangarShip, refit: Refit) -> None:
    sorties.require_recallable(_as_a_player(request.user), ship, refit)
    if policy.allows(battle, request.requester, Right.SEE):
        battle.require_game(FleetGame)
    offer = Offer(battle.id, ship.id, ship.revision, request.user, refit)
    card = views.offer_card(offer, ship, battle.in_charge, await request.public_words())
    await request.reply(card, private=False)


async def offer_crew(request: Request, battle: BattleView, ship: HangarShip) -> None:
    if policy.allows(battle, request.requester, Right.SEE):
        battle.require_game(VehicleGame)
    offer = Offer(battle.id, ship.id, ship.revision, request.user)
    card = views.crew_offer_card(offer, ship, battle.in_charge, await request.public_words())
    await request.reply(card, private=False)


async def ask_which_vehicle(
    request: Request, battle: BattleView, ship: HangarShip, offered_by: int
) -> None:
    battle.require_game(VehicleGame)
    if not battle.units:
        raise Refusal("hangar-no-vehicle")
    offer = Offer(battle.id, ship.id, ship.revision, offered_by)
    await request.reply(views.vehicle_question(offer, ship, battle.units, request.words))


class HangarOffers(Cog):
    async def _battle(self, request: Request, offer: Offer) -> BattleView:
        battle = await self.table.view(offer.battle, request.user, request.words.language)
        policy.require(battle, request.requester, Right.HANGAR)
        if battle.stage is Stage.ENDED:
            raise Refusal("battle-ended")
        return battle

    async def _ship(self, offer: Offer) -> HangarShip:
        ship = await load(self.table.db, offer.ship)
        if ship.revision != offer.revision:
            raise Refusal("hangar-offer-lapsed", name=ship.name, player_user=str(offer.user))
        return ship

    @click(views.ACCEPT)
    async def accepted(self, request: Request, *ids: str) -> None:
        offer = Offer.read(ids)
        battle = await self._battle(request, offer)
        battle.require_game(FleetGame)
        ship = await self._ship(offer)
        await request.reply(views.side_question(offer, ship, sides(battle.units), request.words))

    @click(views.SIDE)
    async def side_chosen(self, request: Request, menu: str, *ids: str) -> None:
        offer = Offer.read(ids)
        async with self.table.step(offer.battle, request.requester, Right.HANGAR) as step:
            ship = await self._ship(offer)
            command = Recall(ship.papers.ship, "", offer.refit, side=request.values[0])
            sorties.recall(step, _as_a_player(offer.user), ship, command)
        await request.update(await confirmation(request, step))

    @click(views.ACCEPT_CREW)
    async def crew_accepted(self, request: Request, *ids: str) -> None:
        offer = Offer.read(ids)
        battle = await self._battle(request, offer)
        await ask_which_vehicle(request, battle, await self._ship(offer), offer.user)

    @click(views.VEHICLE)
    async def vehicle_chosen(self, request: Request, menu: str, *ids: str) -> None:
        offer, vehicle = Offer.read(ids), int(request.values[0])
        async with self.table.step(offer.battle, request.requester, Right.HANGAR) as step:
            skirmish = step.of(VehicleGame)
            if vehicle not in skirmish.view.vehicles:
                raise Refusal("seat-gone")
            boarding.board(skirmish, vehicle, await self._ship(offer))
        await request.update(await confirmation(request, step))
