"""Until a battle starts, what is in it is its GMs' secret."""

import pytest


@pytest.fixture
async def ambush(gm, ana):
    await gm.run("battle new")
    await gm.run("ship add", name="Numancia", side="Blue", design="CC", player=ana)
    await gm.run("ship add", name="Celada", side="Pirates", design="FR", count=2)


async def test_only_the_gm_is_offered_its_names(ambush, gm, ana):
    for command, option in (("ship show", "ship"), ("ship add", "side"), ("critical", "ship")):
        assert await gm.suggestions(command, option)
        assert await ana.suggestions(command, option) == []
    assert await ana.suggestions("declare", "fire_at") == []


async def test_only_the_gm_is_shown_a_ship(ambush, gm, ana):
    assert "Pirates" in (await gm.run("ship show", ship="Celada 1")).text
    assert "still setting this battle up" in (await ana.run("ship show", ship="Celada 1")).text
    await gm.run("battle start")
    assert "Pirates" in (await ana.run("ship show", ship="Celada 1")).text


async def test_a_declaration_does_not_tell_which_names_are_there(ambush, ana):
    answers = [await ana.run("declare", ship=name, move="hold") for name in ("Cel", "Nobody")]
    assert answers[0].text == answers[1].text


async def test_only_the_gm_is_shown_a_vehicle_its_crew_and_its_weapons(gm, ana):
    await gm.run("battle new", game="vehicles")
    await gm.run("vehicle add", name="Celada", side="Pirates", model="tank")
    assert "still setting this battle up" in (await ana.run("vehicle show", vehicle="Celada")).text
    for command, option in (("vehicle crew", "member"), ("vehicle weapon", "weapon")):
        assert await gm.suggestions(command, option, vehicle="Celada")
        assert await ana.suggestions(command, option, vehicle="Celada") == []
