"""Addresses, ports and worker processes."""
