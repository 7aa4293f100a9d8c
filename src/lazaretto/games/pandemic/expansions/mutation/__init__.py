"""Mutation: a fifth disease, with no cities of its own."""
