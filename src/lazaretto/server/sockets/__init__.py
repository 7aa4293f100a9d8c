"""Keeping open tables up to date."""
