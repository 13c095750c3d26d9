"""A command holds only the orders that its phases play, and that changes no result."""

import random
from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from rules.dice import RandomDice
from rules.fleet.apply import apply
from rules.fleet.commands import Play
from rules.fleet.secret_orders import left_over, to_play
from rules.fleet.turn import play_phase, play_turn
from tests.rules.fleet.random_battles import random_battle, random_orders


@given(st.integers(0, 2**32))
def test_commands_play_as_the_whole_orders_would(seed):
    luck = random.Random(seed)
    battle = random_battle(luck)
    twin, dice, twins_dice = deepcopy(battle), *(RandomDice(random.Random(seed)) for _ in "ab")
    for _ in range(4):
        turn, orders = battle.turn, random_orders(luck, battle)
        battle.ceasefire = twin.ceasefire = luck.random() < 0.2
        whole = deepcopy(orders)
        while battle.turn == turn:
            at_once = luck.random() < 0.3
            events = apply(battle, Play(to_play(battle, orders, at_once), at_once), dice)
            orders = left_over(battle, orders, events)
            assert events == (play_turn if at_once else play_phase)(twin, whole, twins_dice)
        assert (battle, orders) == (twin, whole)
