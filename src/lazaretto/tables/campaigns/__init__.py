"""Stored campaigns, and the people who share them."""
