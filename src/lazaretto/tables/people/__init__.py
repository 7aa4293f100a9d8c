"""Visitors: their names, seats, talk and results."""
