"""A skirmish's scenario files."""
