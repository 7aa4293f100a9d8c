"""Short ways to set up Iberia's test positions."""

import pytest

import lazaretto

FAR = ("sailor", "albufeira")


def table(*players, infect=("girona", "andorra-la-vella"), options=None, **more):
    """A player is (role, city, *hand). The first draw holds no epidemic, and `infect` is turned next."""
    seats = [{"role": role, "city": city, "hand": hand} for role, city, *hand in players]
    if len(seats) == 1:
        seats.append({"role": "politician" if seats[0]["role"] == "sailor" else "sailor", "city": FAR[1]})
    position = {"game": "iberia", "players": seats, "options": options, "infection_deck": [*infect, "..."]}
    return lazaretto.from_position(position | more)


def play(game, moves):
    """Moves with commas between them. Gives all their facts."""
    return [fact for move in moves.split(", ") for fact in game.play(move)]


def texts(game, verb=""):
    return sorted(str(move) for move in game.moves() if str(move).startswith(verb))


def answers(game):
    return [text.removeprefix("pick ") for text in texts(game)]


def cubes(game, colour):
    return {city: found[colour] for city, found in game.position()["cubes"].items() if colour in found}


def coloured(colour, **cities):
    return {city.replace("_", "-"): {colour: count} for city, count in cities.items()}


def refusal(game, move):
    with pytest.raises(lazaretto.IllegalMove) as error:
        game.play(move)
    return error.value.code
