"""Heavy work, in processes of its own. A CPU-bound thread would starve the database's thread."""
