"""One file a phase. Each changes the battle and yields its events, in the order of their dice."""
