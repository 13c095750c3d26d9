"""The odds of a battle of either game, in words and as a chart."""
