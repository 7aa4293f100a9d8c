"""The Cure: the dice game."""
