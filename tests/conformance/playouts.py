"""Seeded random games. Run as a program, it prints a digest of a game's playouts."""

import hashlib
import json
import random
import sys
from importlib import import_module

import lazaretto


def joined(game):
    return import_module(f"joins_{game}")


def choose(game, rng):
    """Each verb is as likely as any other, or charter flights would crowd out the rare moves."""
    by_verb = {}
    for move in sorted(game.moves(), key=lambda move: (str(move), move.seat)):
        by_verb.setdefault(str(move).split()[0], []).append(move)
    return rng.choice(rng.choice(list(by_verb.values())))


def digest(name):
    seen = hashlib.sha256()
    for seed, setup in enumerate(joined(name).SETUPS * 3):
        game, rng = lazaretto.new(name, seed=2**64 - 1 - seed, **setup), random.Random(seed)
        while game.outcome is None:
            game.play(choose(game, rng))
        seen.update(json.dumps(json.loads(game.dumps()), sort_keys=True).encode())
    return seen.hexdigest()


if __name__ == "__main__":
    print(lazaretto.COMPILED, digest(sys.argv[1]))
