"""How a vehicle skirmish is shown."""
