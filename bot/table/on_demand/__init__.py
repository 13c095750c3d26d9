"""Criticals, fires and dice on demand."""
