"""/shipyard."""
