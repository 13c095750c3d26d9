"""/vehicle set, shot, obstacle and scene: what the rules leave to the GM."""

from discord.app_commands import Range

from bot.cogs.base import Cog, command
from bot.cogs.editing import editing, unit_names
from bot.cogs.request import Request
from bot.cogs.vehicles import options as o
from bot.table.vehicles import rulings
from rules.vehicles.roster import MAX_MULTIPLE, MAX_SPEED
from rules.vehicles.terms import Mode, Opposed, System


class VehicleRulings(Cog):
    group = "vehicle"
    in_dms = True

    @command("set", vehicle=unit_names)
    async def set_vehicle(
        self,
        request: Request,
        vehicle: str,
        position: o.Position | None = None,
        speed: o.Multiple | None = None,
        integrity: o.Points | None = None,
        struck: System | None = None,
        repair: System | None = None,
        unseen: bool | None = None,
        fleeing: bool | None = None,
        drop_lock: bool = False,
        opposed: Opposed | None = None,
        shot_modifier: o.Modifier | None = None,
        damage_modifier: o.Modifier | None = None,
        autopilot: bool | None = None,
        manoeuvrability: o.Modifier | None = None,
        scale: o.Scale | None = None,
        armour: o.Points | None = None,
        full_integrity: o.Positive | None = None,
        base_speed: Range[int, 0, MAX_SPEED] | None = None,
        top_multiple: Range[int, 1, MAX_MULTIPLE] | None = None,
        sensors: bool | None = None,
        countermeasures: o.Small | None = None,
        range_multiplier: o.Positive | None = None,
        name: str | None = None,
    ) -> None:
        figures = o.given(
            position=position,
            multiple=speed,
            integrity=full_integrity,
            integrity_left=integrity,
            unseen=unseen,
            fleeing=fleeing,
            shot_modifier=shot_modifier,
            damage_modifier=damage_modifier,
            manoeuvrability=manoeuvrability,
            scale=scale,
            armour=armour,
            base_speed=base_speed,
            top_multiple=top_multiple,
            sensors=sensors,
            countermeasures=countermeasures,
            range_multiplier=range_multiplier,
            name=name,
        )
        async with editing(request) as step:
            rulings.set_vehicle(
                step,
                vehicle,
                figures,
                struck=struck,
                repair=repair,
                drop_lock=drop_lock,
                opposed=opposed,
                autopilot=autopilot,
            )

    @command(vehicle=unit_names, member=o.member_names)
    async def shot(
        self,
        request: Request,
        vehicle: str,
        roll: o.Modifier = 0,
        damage: o.Modifier = 0,
        member: str | None = None,
    ) -> None:
        async with editing(request) as step:
            rulings.modify_shot(step, vehicle, member, roll, damage)

    @command()
    async def obstacle(self, request: Request, difficulty: o.Total) -> None:
        async with editing(request) as step:
            rulings.throw_obstacle(step, difficulty)

    @command()
    async def scene(
        self,
        request: Request,
        scene: Mode | None = None,
        lead: o.Metres | None = None,
        opposed: Opposed | None = None,
        double_acceleration: bool | None = None,
    ) -> None:
        async with editing(request) as step:
            rulings.set_scene(step, scene, lead, opposed, double_acceleration)
