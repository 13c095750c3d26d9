"""A panel with more buttons than its five rows hold."""


async def test_every_button_is_reached_through_more(sim, gm, ana):
    await gm.run("battle new", range="long", surprise=True)
    await gm.run("battle settings", crew_actions=True)
    await gm.run("ship add", name="Sombra", side="Red", design="CC")
    for name in ("Uno", "Dos"):
        await gm.run("ship add", name=name, side="Blue", design="PT")
        await gm.run("ship set", ship=name, patrol_boats=0, pinnaces=0)  # it opens on its fighters
        await gm.run("ship crew", ship=name, player=ana, station="flight", character=f"As {name}")
    await gm.run("battle start")
    await ana.press(ana.panel, "Suggest")
    await gm.run("battle resolve", force=True)
    panel = ana.panel
    await ana.select(panel, panel.control("mission.0"), ["1"])  # which adds a menu and a button

    pages = []
    for _ in range(3):
        pages.append(panel.buttons)
        await ana.press(panel, "More…")
    assert all(page[0] == "Ready (all 2)" and page[-1] == "More…" for page in pages[::2])
    assert pages[0][1:-1] == ["Strike from: short", "◀ Previous", "Next ▶"]
    assert pages[1][1:4] == ["🎭 Action", "Suggest", "More…"]
    assert pages[2] == pages[0]
