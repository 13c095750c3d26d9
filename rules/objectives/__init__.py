"""What a side fights for, in either game: the objective, its setting and its judging."""
