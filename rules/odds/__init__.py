"""The odds of a battle of either game, found by playing it many times."""
