"""/shipyard design, and the designer's menus, buttons and forms."""

from collections.abc import Callable
from typing import Any, TypeAlias

from discord import app_commands

from bot.cogs.base import Cog, click, command
from bot.cogs.designs import blueprints, catalogue, design_names, find_saved, saved_by_id
from bot.cogs.request import Request
from bot.files.ships import cells
from bot.table.shipyard.blueprints import Blueprint
from bot.table.shipyard.catalogue import Saved
from bot.views.shipyard.designer import designer_card, name_form, replace_card, values_form
from bot.views.shipyard.sheet import sheet_card
from rules.refusal import Refusal
from rules.shipyard.design import Design, Hull
from rules.shipyard.drafting import changed, fitted, sensible
from rules.shipyard.limits import problems
from rules.shipyard.naming import fit_name

# Wider than any limit, so that the designer can explain which one is broken.
Count: TypeAlias = app_commands.Range[int, 0, 9999]


class Designer(Cog):
    group = "shipyard"

    @command(design=design_names)
    async def design(
        self,
        request: Request,
        name: str | None = None,
        size: Count | None = None,
        hull: Hull | None = None,
        design: str | None = None,
        cargo_size: Count | None = None,
        armour: Count | None = None,
        shield: bool | None = None,
        power: Count | None = None,
        tubes: Count | None = None,
        missiles: Count | None = None,
        lasers: Count | None = None,
        bays: Count | None = None,
        fighters: Count | None = None,
        custom: bool | None = None,
    ) -> None:
        name = None if name is None else fit_name(name)
        options = {
            "name": name, "size": size, "hull": hull, "cargo_size": cargo_size, "armour": armour,
            "shield": shield, "power": power, "tubes": tubes, "missiles": missiles,
            "lasers": lasers, "bays": bays, "fighters": fighters, "custom": custom,
        }  # fmt: skip
        given = {field: value for field, value in options.items() if value is not None}
        start: Saved | Design | None = None
        if design is not None:
            start = await find_saved(request, design)
        elif name and len(given) == 1:  # only a name: it may be a design to go on with
            start = await catalogue(request).called(name)
        await _open(request, start or sensible(hull or Hull.WARSHIP, size), given)

    @click("redesign")
    async def open_clicked(self, request: Request, id: str) -> None:
        await _open(request, await saved_by_id(request, id), {})

    @click("design-field")
    async def field_chosen(self, request: Request, id: str) -> None:
        await _draw(request, await blueprints(request).get(int(id)), request.values[0])

    @click("design-set")
    async def value_chosen(self, request: Request, id: str, field: str) -> None:
        value = Hull(request.values[0]) if field == "hull" else int(request.values[0])
        await _edit(request, id, field, lambda design: changed(design, **{field: value}))

    @click("design-custom")
    async def custom_clicked(self, request: Request, id: str, field: str, on: str) -> None:
        await _edit(request, id, field, lambda design: design.but(custom=on == "1"))

    @click("design-fit")
    async def fit_clicked(self, request: Request, id: str, field: str) -> None:
        await _edit(request, id, field, fitted)

    @click("design-form", acknowledge=False)
    async def form_clicked(self, request: Request, id: str, field: str) -> None:
        form = values_form(await blueprints(request).get(int(id)), field, request.words)
        await request.interaction.response.send_modal(form)

    @click("design-typed")
    async def values_typed(self, request: Request, id: str, field: str) -> None:
        values = {name: _number(name, text) for name, text in _typed(request).items()}
        await _edit(request, id, field, lambda design: changed(design, **values))

    @click("design-name", acknowledge=False)
    async def name_clicked(self, request: Request, id: str) -> None:
        form = name_form(await blueprints(request).get(int(id)), request.words)
        await request.interaction.response.send_modal(form)

    @click("design-named")
    async def name_typed(self, request: Request, id: str) -> None:
        name = fit_name(_typed(request)["name"])
        blueprint = await blueprints(request).change(int(id), lambda design: design.but(name=name))
        await _save(request, blueprint, replace=False)

    @click("design-save")
    async def save_clicked(self, request: Request, id: str, replace: str) -> None:
        await _save(request, await blueprints(request).get(int(id)), replace == "1")


async def _open(request: Request, start: Saved | Design, given: dict[str, Any]) -> None:
    """A stock class, or someone else's design, opens as a copy that has yet to be named."""
    if isinstance(start, Saved) and catalogue(request).may_change(start):
        design, origin = start.design, start.id
    else:
        design, origin = (start.design if isinstance(start, Saved) else start).but(name=""), None
    blueprint = await blueprints(request).add([design.but(**given)], origin)
    field = next((limit.field for limit in problems(blueprint.design)), "size")
    card = designer_card(blueprint, field, request.words)
    card.content = request.words("designer-hint")
    await request.reply(card)


async def _draw(request: Request, blueprint: Blueprint, field: str) -> None:
    await request.update(designer_card(blueprint, field, request.words))


async def _edit(request: Request, id: str, field: str, edit: Callable[[Design], Design]) -> None:
    await _draw(request, await blueprints(request).change(int(id), edit), field)


async def _save(request: Request, blueprint: Blueprint, replace: bool) -> None:
    kept, design = catalogue(request), blueprint.design
    outcome = await kept.save([design], replace, editing=blueprint.origin)
    if not outcome.done:
        await request.update(replace_card(blueprint, request.words))
        return
    card = sheet_card(await find_saved(request, design.name), request.words)
    card.content = request.words("design-saved", name=design.name)
    await request.update(card)


def _typed(request: Request) -> dict[str, str]:
    """What was written in each box of a form."""
    data: dict[str, Any] = dict(request.interaction.data or {})
    boxes = [labelled["component"] for labelled in data["components"]]
    return {box["custom_id"]: box.get("value") or "" for box in boxes}


def _number(field: str, text: str) -> int:
    try:
        return cells.count(text.strip(), field)
    except Refusal as cause:
        raise Refusal("in-field", field_term=f"field-{field}") from cause
