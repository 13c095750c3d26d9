"""The project's own additions to its checkers."""
