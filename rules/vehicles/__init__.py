"""Vehicle skirmishes and chases, after the RPG Walküre."""
