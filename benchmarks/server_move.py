"""The idle server's memory, and the time to answer a move, commit included."""

import argparse
import random
import time

from server_bench import conditions, megabytes, percentile, running

MOVES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--game", default="pandemic")
    arguments = parser.parse_args()
    chance, times, table = random.Random(1), [], None
    with running(arguments.postgres) as (server, _):
        print(f"Idle: {megabytes(server):.0f} MB")
        server.http.headers["Authorization"] = f"Bearer {server.key}"
        for number in range(MOVES):
            if table is None or table["status"] == "over":
                choices = {"game": arguments.game, "seed": number}
                table = server.http.post("/api/v1/tables", json=choices).json()
            move = chance.choice(table["views"][table["active"]]["moves"])
            body = {"seq": table["seq"], "request": str(number), "moves": [move]}
            start = time.perf_counter()
            response = server.http.post(f"/api/v1/tables/{table['id']}/moves", json=body)
            times.append((time.perf_counter() - start) * 1000)
            table = response.raise_for_status().json()
    print(f"{MOVES} moves: median {percentile(times, 0.5):.1f} ms, 99% {percentile(times, 0.99):.1f} ms")
    print(conditions(arguments.postgres))


if __name__ == "__main__":
    main()
