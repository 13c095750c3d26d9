"""The warning on a crew's panel that fires nothing."""


async def test_it_stands_until_a_shot_is_declared(sim, ana):
    await ana.run("battle solo", scenario="chase")
    assert "is in reach, and nobody fires" in ana.panel.text
    menu = ana.panel.control("combat")
    shot = next(one["value"] for one in menu["options"] if one["value"].startswith("fire"))
    await ana.select(ana.panel, menu, [shot])
    assert "nobody fires" not in ana.panel.text
