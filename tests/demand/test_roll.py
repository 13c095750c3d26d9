"""/roll, in the open and in secret."""

import pytest


async def test_a_roll_is_public_and_shows_every_die(sim, ana, loose):
    loose["formula"] = [1, 6, 3, 5, 2]
    await ana.run("roll", dice="4d6kh3 - d4 + 2", label="Stealth")
    (posted,) = sim.posted()
    assert posted.text.splitlines() == [
        "🎲 14",
        "Stealth",
        "ana rolls 4d6kh3 − 1d4 + 2",
        "4d6kh3: 6 5 3 (1) → 14",
        "1d4: 2 → −2",
    ]


async def test_successes_are_counted_and_marked_in_a_dm_too(ana, loose):
    loose["formula"] = [1, 6, 3, 5]
    seen = (await ana.by_dm.run("roll", dice="4d6>=5")).message
    assert "2 successes" in seen.text and "**6 5** 3 1" in seen.markup


async def test_the_result_is_in_the_servers_language_and_a_refusal_in_the_users(sim, refused):
    eva = sim.join("eva", "es")
    assert "eva rolls" in (await eva.run("roll", dice="d6")).text
    text = await refused(eva, "roll", dice="2d6+x")
    assert "Aquí hacen falta dados" in text and "2d6+👉x" in text


@pytest.mark.parametrize("dice", ["1000d1000", "1000d1000kh1", "+".join(["25d1000"] * 25)])
async def test_the_largest_rolls_lose_no_die(ana, loose, dice):
    loose["formula"] = [999] * 1000
    seen = (await ana.run("roll", dice=dice, label="*" * 100)).message
    shown = "".join(file.decode() for file in seen.files.values()) or seen.text
    assert shown.count("999") >= (625 if "+" in dice else 1000)


async def test_past_a_limit_the_refusal_names_it(ana, refused):
    assert "1,000 dice" in await refused(ana, "roll", dice="10000000d6")
    assert "limit is 200" in await refused(ana, "roll", dice="9" * 1900)
    assert "limit is 100" in await refused(ana, "roll", dice="d6", label="x" * 101)


async def test_a_label_stays_text(ana):
    label = "@everyone <@&1> **x** `y` {z} [a](b)"
    seen = (await ana.run("roll", dice="d6", label=label)).message
    assert label in seen.text and "@everyone" not in seen.markup and "**x**" not in seen.markup


@pytest.fixture
async def secret(sim, ana, loose):
    loose["formula"] = [777]
    answer = await ana.run("roll", dice="d1000", label="Ambush", secret=True)
    return type(answer.message)(sim.env, answer.result.response or answer.result.followups[0])


async def test_the_channel_learns_only_that_there_was_a_roll(sim, secret, bruno):
    assert secret.private and "777" in secret.text
    (notice,) = sim.posted()
    assert notice.text == "🤫 ana rolls in secret."
    assert [one["custom_id"] for one in notice.controls] == ["z1:roll-reveal:1", "z1:roll-peek:1"]
    for button in ("Reveal", "Peek"):
        answer = await bruno.press(notice, button)
        assert answer.message.private and "a secret of" in answer.text
    assert "777" not in notice.text


async def test_a_secret_roll_is_revealed_after_a_restart(sim, secret, ana):
    await sim.restart(downtime=7 * 86400)
    (notice,) = sim.posted()
    peeked = (await ana.press(notice, "Peek")).message
    assert peeked.private and "777" in peeked.text
    await ana.press(notice, "Reveal")
    assert "777" in notice.text and "Ambush" in notice.text and not notice.buttons


async def test_a_double_click_reveals_it_once(sim, secret, ana):
    await sim.at_once(*[lambda: ana.press(secret, "Reveal")] * 2)
    assert ["777" in seen.text for seen in sim.posted()] == [False, True]


async def test_a_secret_is_kept_until_the_host_sets_keep_days(sim, secret, ana):
    await sim.restart(downtime=400 * 86400)
    await ana.run("roll", dice="d6", secret=True)
    assert "no longer kept" not in (await ana.press(sim.posted()[0], "Peek")).text
    sim.settings.keep_days = 30
    await sim.restart()
    assert "no longer kept" in (await ana.press(sim.posted()[0], "Reveal")).text
