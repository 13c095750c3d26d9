"""/vehicle. Discord lets a whole group into DMs or none of it, and `roll` belongs there."""
