"""A server's named ships, which outlive battles."""
