"""The rules of play that the map games share."""
