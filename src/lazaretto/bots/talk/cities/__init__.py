"""Talk in the map games: of cities, cards and cubes."""
