"""The time to open a table and the home page's list, with 1,000 and with 100,000 stored games.

All the games are one visitor's, which is the worst case for the list. They are copies of a game of
`MOVES` moves, so that the larger store fits in a gigabyte or so.
"""

import argparse
import random
import time
from contextlib import closing
from typing import Any

import sqlalchemy as sa
from server_bench import conditions, percentile, running

from lazaretto.tables.storage import schema
from lazaretto.tables.storage.database import Database

MOVES = 4
SAMPLES = 300
BATCH = 1000


def store_copies(database: Database, original: str, numbers: range, ids: list[str]) -> None:
    chance = random.Random(numbers.start)
    with database.reading() as connection:
        keys = {schema.tables: "id", schema.members: "table_id", schema.steps: "table_id"}
        rows = {
            table: list(connection.execute(sa.select(table).where(table.c[key] == original)).mappings())
            for table, key in keys.items()
        }
    for _ in numbers[::BATCH]:
        fresh = [f"{chance.getrandbits(64):016x}" for _ in range(BATCH)]
        with database.writing() as connection:
            for table, key in keys.items():
                copies = [{**row, key: new} for new in fresh for row in rows[table]]
                for copy in copies:
                    if "sheet" in copy:
                        copy["sheet"] = copy["sheet"].replace(original, copy["id"])
                    if "updated" in copy:
                        copy["updated"] -= chance.uniform(0, 1e7)
                connection.execute(table.insert(), copies)
        ids += fresh


def median_ms(server: Any, paths: list[str]) -> float:
    times = []
    for path in paths:
        start = time.perf_counter()
        server.http.get(f"/api/v1{path}").raise_for_status()
        times.append((time.perf_counter() - start) * 1000)
    return percentile(times, 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    postgres = parser.parse_args().postgres
    with running(postgres) as (server, address), closing(Database.open(address)) as database:
        server.http.headers["Authorization"] = f"Bearer {server.key}"
        table = server.http.post("/api/v1/tables", json={"game": "pandemic", "seed": 1}).json()
        for number in range(MOVES):
            moves = table["views"][table["active"]]["moves"][:1]
            body = {"seq": table["seq"], "request": str(number), "moves": moves}
            table = server.http.post(f"/api/v1/tables/{table['id']}/moves", json=body).json()
        ids: list[str] = []
        for size in (1000, 100_000):
            store_copies(database, table["id"], range(len(ids), size), ids)
            chosen = random.Random(size).sample(ids, SAMPLES)
            opening = median_ms(server, [f"/tables/{one}?since=-1" for one in chosen])
            listing = median_ms(server, ["/tables"] * SAMPLES)
            print(
                f"{size:7,} games: a table {opening:.1f} ms, the list {listing:.1f} ms (medians)", flush=True
            )
    print(conditions(postgres))


if __name__ == "__main__":
    main()
