"""What is a card in the hand worth? Bots play the same deals under several hand limits.

python examples/house_rule_sweep.py --games 300 --jobs 2
"""

import argparse

import lazaretto


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each limit")
    parser.add_argument("--bot", default="quick")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--csv", help="a file for a row a game")
    given = parser.parse_args()

    result = lazaretto.simulate(
        "pandemic",
        given.bot,
        given.games,
        difficulty="heroic",
        roles=["medic", "random"],
        sweep={"house.hand_limit": [7, 5, 6, 9]},  # The others are compared with the first.
        seed=1,
        jobs=given.jobs,
        csv=given.csv,
    )
    usual, *others = result["rows"]
    print(f"With the usual {usual['value']} cards, {given.bot} won {usual['wins']} of {usual['games']}.")
    for row in others:
        points, low, high = (100 * share for share in (row["difference"], *row["difference_interval"]))
        verdict = "which may be luck" if low <= 0 <= high else "more than luck"
        print(f"With {row['value']}: {points:+.0f} points ({low:+.0f} to {high:+.0f}), {verdict}.")


if __name__ == "__main__":  # Worker processes import this file.
    main()
