"""What the bots know of Pandemic's expansions. Each `*_tactics.py` holds `TACTICS`."""
