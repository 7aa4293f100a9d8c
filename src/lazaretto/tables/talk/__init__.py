"""Talk between people and bots at a table."""
