import pytest


@pytest.fixture
async def road(gm, ana, bruno):
    """Ana drives Rayo and Bruno drives Lobo, 20 m apart. Their gunners are on autopilot."""
    await gm.run("battle new", game="vehicles", title="Road")
    await gm.run("vehicle add", name="Rayo", side="Blue", model="car", player=ana, speed=1)
    await gm.run("vehicle add", name="Lobo", side="Red", model="car", player=bruno, position=20)
    for name in ("Rayo", "Lobo"):
        await gm.run("vehicle set", vehicle=name, full_integrity=300)
    await gm.run("battle start")
