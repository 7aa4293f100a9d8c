"""Dealing, moving, undoing and waiting."""
