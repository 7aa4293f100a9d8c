"""On the Brink: its roles and events."""
