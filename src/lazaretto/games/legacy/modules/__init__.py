"""Spoilers: the rules and characters that a campaign file can bring in. Their texts are in ../sealed."""
