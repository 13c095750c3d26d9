"""What crew actions are worth, by simulation."""
