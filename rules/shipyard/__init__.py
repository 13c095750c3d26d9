"""Ship design: what is chosen, what follows from it, and the stock classes."""
