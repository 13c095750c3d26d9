"""Fleet battles, from *Alerta Roja*. `turn.py` runs the eight files of `phases/`."""
