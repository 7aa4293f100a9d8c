"""How the bots judge the map games."""
