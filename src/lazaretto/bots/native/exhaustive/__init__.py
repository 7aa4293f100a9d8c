"""Searches that try every legal move and every draw. They share no pruning, bound or hash with the bots."""
