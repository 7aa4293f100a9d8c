"""The parts of the bots that are compiled. No NumPy here."""
