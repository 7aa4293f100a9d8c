"""Games that people and bots sit at: seats, consent, pacing and the store."""
