"""The cards of criticals, fires and dice on demand."""
