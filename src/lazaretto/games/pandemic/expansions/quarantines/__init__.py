"""The Quarantines challenge: markers that keep cubes out of a city."""
