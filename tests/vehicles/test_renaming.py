async def test_a_new_name_is_told_before_it_is_used(gm, road):
    told = await gm.run("vehicle set", vehicle="Lobo", name="Loba", armour=3)
    assert told.text.split("\n") == ["Lobo · name: Loba", "Loba · armour: 3"]


async def test_a_refusal_uses_the_name_that_it_still_has(gm, road):
    refused = await gm.run("vehicle set", vehicle="Lobo", name="Loba", integrity=301)
    assert "Lobo" in refused.text and "Loba" not in refused.text
