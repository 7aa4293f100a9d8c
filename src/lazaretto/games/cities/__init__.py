"""What the three map games share: board, decks, infection, outbreaks, hands and the turn."""
