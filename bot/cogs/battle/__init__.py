"""/battle, for any game."""
