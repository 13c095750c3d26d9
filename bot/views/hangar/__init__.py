"""The hangar's cards."""
