"""Iberia, by Jesús Torres Castro and Matt Leacock."""
