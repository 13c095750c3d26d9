"""The real bot on a simulated Discord. Only this package knows simcord."""
