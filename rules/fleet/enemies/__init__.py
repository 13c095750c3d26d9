"""Enemies to order: a force that gives the party the chance that the GM asks for."""
