"""Setting a duel up and reading its reports, in process or over the wire."""

import re


async def open_duel(gm, ana, bruno, title="Duel"):
    await gm.run("battle new", title=title, range="medium", surprise=True)
    await gm.run("ship add", name="Numancia", side="Blue", design="CC", player=ana)
    await gm.run("ship add", name="Sombra", side="Red", design="CC", player=bruno)
    await gm.run("battle start")


async def wire_duel(wire):
    await wire.start()
    people = [wire.join(name) for name in ("gm", "ana", "bruno")]
    await open_duel(*people)
    await wire.delivered()
    return people


async def resolve(gm):
    return await gm.run("battle resolve", force=True)


def turns_reported(sim, channel=None):
    found = (re.match(r"Report of turn (\d+)", seen.text) for seen in sim.posted(channel))
    return [int(match[1]) for match in found if match]
