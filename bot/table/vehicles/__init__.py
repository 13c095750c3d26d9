"""Vehicle skirmishes at the table."""
