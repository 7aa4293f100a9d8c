"""Moves, picks, the step stack, chance, facts and saves. Knows no game."""
