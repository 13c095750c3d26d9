"""/battle challenge and concede, and what other commands do in a challenge."""
