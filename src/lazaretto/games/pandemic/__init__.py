"""Pandemic, by Matt Leacock."""
