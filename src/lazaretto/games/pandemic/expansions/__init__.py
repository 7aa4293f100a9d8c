"""Expansions and challenges. Each is a folder with a `box.py` that holds `EXPANSION`."""
