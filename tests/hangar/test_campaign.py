"""One party's months of play."""

from tests.hangar.party import card, count

PARTY = {"captain": "Vega", "helm": "Ibarra", "guns": "Roca", "engineering": "Sanz"}


async def open_fire(gunner):
    await gunner.choose(gunner.panel, "Fire at Prey")


async def win(gm):
    for _ in range(12):
        await gm.run("battle resolve", force=True)
        shown = (await gm.run("ship show", ship="Prey")).text
        if "disabled" in shown or "destroyed" in shown:
            break
    await gm.run("battle end")


async def test_a_party_of_four_goes_through_three_battles_and_a_chase(sim, gm, ana, bruno):
    players = dict(zip(PARTY, (ana, bruno, sim.join("carla"), sim.join("dani")), strict=True))

    async def open_battle(title):
        await gm.run("battle new", title=title, range="medium", surprise=True)
        await gm.run("ship add", name="Prey", side="Red", design="PN")
        await gm.run("ship autopilot", ship="Prey", on=False)

    async def hunt():
        await gm.run("battle start")
        await sim.restart()
        shown = (await ana.run("ship show", ship="Lince")).text
        for station, player in players.items():
            assert f"@{player.name} · {PARTY[station]} · +1" in shown
            assert "Lince" in player.panel.text
        await open_fire(players["guns"])
        await win(gm)
        await sim.restart()

    await open_battle("First blood")
    await gm.run("ship add", name="Lince", side="Blue", design="FR")
    for station, player in players.items():  # the only time that a character is typed
        seat = {"player": player, "station": station, "character": PARTY[station], "rating": 1}
        await gm.run("ship crew", ship="Lince", **seat)
    await gm.run("hangar keep", ship="Lince")
    await gm.run("ship set", ship="Lince", structure=11, armour=1)
    await gm.run("battle start")
    await open_fire(players["guns"])
    await sim.restart()
    await win(gm)
    await sim.restart()

    engineer = players["engineering"].by_dm
    await gm.run("hangar credits", ship="Lince", amount=60)
    bill = (await engineer.run("hangar repair", ship="Lince")).message
    await sim.restart()
    await engineer.choose(bill, "Structure +5 · 💰 10")
    await engineer.choose(bill, "Armour +1 · 💰 12")
    assert "Credits: 💰 38" in bill.text

    await open_battle("Second wind")
    await gm.run("ship recall", ship="Lince")
    assert "16/16" in (await gm.run("ship show", ship="Lince")).text
    await hunt()

    designer = (await engineer.run("hangar upgrade", ship="Lince")).message
    await engineer.choose(designer, "Size: 5")
    await sim.restart()
    await engineer.press(designer, "Fit (💰 33)")
    assert "25/25" in designer.text and "Credits: 💰 5" in designer.text

    await gm.run("battle new", game="vehicles", title="Ashore")
    await gm.run("vehicle add", name="Van", side="Blue", model="car", speed=1, fleeing=True)
    await gm.run("vehicle add", name="Police", side="Red", model="car", speed=1)
    await sim.restart()
    await gm.run("hangar seat", ship="Lince", vehicle="Van")
    await gm.run("battle start")
    await sim.restart()
    aboard = (await gm.run("vehicle show", vehicle="Van")).text
    for station, player in players.items():
        assert PARTY[station] in aboard and f"@{player.name}" in aboard
        assert "Van" in player.panel.text
    await gm.run("battle resolve", force=True)
    await gm.run("battle end")

    await open_battle("Third time")
    await gm.run("ship recall", ship="Lince")
    assert "25/25" in (await gm.run("ship show", ship="Lince")).text
    await hunt()

    home = await card(ana.by_dm)
    record = home.text.partition("Service record\n")[2].splitlines()
    assert [line.split(" · ")[0] for line in record] == [
        "- Third time", "- Second wind", "- First blood",
    ]  # fmt: skip
    assert all("victory · put out Prey" in line for line in record)
    assert home.files["hangar.png"].startswith(b"\x89PNG")
    assert all(name in home.text for name in PARTY.values())
    assert count(sim, "hangar") == 1
