"""Pandemic Legacy's open rules, by Matt Leacock and Rob Daviau, and the rule modules of our own."""
