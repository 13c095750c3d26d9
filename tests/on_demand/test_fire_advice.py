"""What a new fire's card says of resistance."""

import pytest


@pytest.mark.parametrize("person", [False, True])
async def test_a_new_fire_advises_on_wood_and_metal_unless_a_person_burns(ana, person):
    card = await ana.run("fire start", name="Shed", person=person)
    assert ("buckle metal before wood" in card.text) is not person
