"""How a fleet battle looks."""
