import pytest

WARNING = "The chase would end as it starts"


@pytest.fixture
async def cars(gm):
    await gm.run("battle new", game="vehicles")
    await gm.run("vehicle add", name="Lobo", side="Red", model="car")
    await gm.run("vehicle add", name="Rayo", side="Blue", model="car", position=300, fleeing=True)


async def test_a_lead_that_the_quarry_already_has_is_warned_of(cars, gm):
    warned = await gm.run("vehicle scene", lead=200)
    assert f"{WARNING}: Rayo (300\u00a0m) already has" in warned.text
    assert "Rayo already has the lead that gets away" in (await gm.run("battle odds")).text
    assert WARNING not in (await gm.run("vehicle scene", lead=301)).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("vehicle set", {"vehicle": "Rayo", "position": 400}),
        ("vehicle set", {"vehicle": "Lobo", "position": -100}),
        (
            "vehicle add",
            {"name": "Liebre", "side": "Blue", "model": "car", "position": 500, "fleeing": True},
        ),
    ],
)
async def test_the_warning_comes_from_whichever_command_made_it_so(cars, gm, command, options):
    await gm.run("vehicle scene", lead=400)
    assert WARNING in (await gm.run(command, **options)).text


async def test_only_a_dogfight_says_how_to_make_it_a_chase(cars, gm):
    assert "makes it a chase" in (await gm.run("vehicle scene", scene="dogfight")).text
    assert "makes it a chase" not in (await gm.run("vehicle scene", scene="chase")).text
