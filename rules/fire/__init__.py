"""Fires, from *Apagando fuegos*."""
