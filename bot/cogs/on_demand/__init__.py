"""/critical, /fire and /roll."""
