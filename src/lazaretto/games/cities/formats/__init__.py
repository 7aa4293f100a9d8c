"""Boards and positions as data."""
