"""Worldwide Panic: a harder Mutation."""
