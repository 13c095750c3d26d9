"""/ship and /declare."""
