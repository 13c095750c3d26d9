"""Fleet battles at the table."""
