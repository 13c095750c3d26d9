"""What a panel says of a chase."""


async def test_the_lead_that_gets_away_is_told_once(sim, ana):
    await ana.run("battle solo", scenario="chase")
    assert ana.panel.text.count("220 m") == sim.board().text.count("220 m") == 1
