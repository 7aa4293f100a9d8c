"""Never lose a game. LAZARETTO_KILLS=100 makes the first test as long as the one in docs/host/hosting.md."""

import json
import os
import random
import secrets
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest
from server_process import eventually
from visitors import Visitor, position, refusal, shared_table
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from lazaretto.server.hosting.running import DEFAULT_PORT


class Player:
    """Plays at random through every failure, resending as a browser does, and notes what was acknowledged."""

    def __init__(self, server, seed):
        self.me = Visitor(httpx.Client(base_url=server.url, timeout=60, trust_env=False), server.key)
        self.chance = random.Random(seed)
        self.acknowledged = {}
        self.count = 0
        self.done = threading.Event()

    def insist(self, path, body):
        while True:
            try:
                return self.me.call("POST", path, body)
            except httpx.TransportError:
                time.sleep(0.05)

    def run(self):
        table = None
        while not self.done.is_set():
            if table is None or table["status"] == "over":
                table = self.insist("/tables", {"game": "pandemic"})
            move = self.chance.choice(table["views"][table["active"]]["moves"])
            body = {"seq": table["seq"], "request": secrets.token_hex(8), "moves": [move]}
            table = self.insist(f"/tables/{table['id']}/moves", body)
            self.acknowledged.setdefault(table["id"], []).append(move)
            self.count += 1
            time.sleep(0.005)


def playing(stack, server, count):
    players = [Player(server, seed) for seed in range(count)]
    pool = stack.enter_context(ThreadPoolExecutor(count))
    for player in players:
        stack.callback(pool.submit(player.run).result)
    for player in players:
        stack.callback(player.done.set)
    return players


def listen(server, place):
    url = f"{server.url.replace('http', 'ws')}/api/v1{place.path}/socket"
    return connect(url, additional_headers=place.visitor.headers, proxy=None, open_timeout=60)


def receive(line, wanted):
    while not wanted(message := json.loads(line.recv(60))):
        pass
    return message


def test_killing_the_server_loses_no_move_and_repeats_none(serve):
    server, chance = serve(), random.Random(1)
    host = Visitor(httpx.Client(base_url=server.url, timeout=60, trust_env=False), server.key)
    picking = host.load(position(["airlift"], []))
    prompt = picking.play("play airlift")["views"]
    with ExitStack() as stack:
        players = playing(stack, server, 3)
        for _ in range(int(os.environ.get("LAZARETTO_KILLS", 3))):
            bots = host.create(seats=[{"bot": "random"}] * 2, pace="fast")
            before = [player.count for player in players]
            eventually(lambda before=before: all(p.count > n for p, n in zip(players, before, strict=True)))
            time.sleep(chance.uniform(0, 0.2))
            server.kill()
            server.start()
            seq = bots.get()["seq"]
        eventually(lambda: bots.get()["seq"] > seq)
    for player in players:
        for table_id, moves in player.acknowledged.items():
            assert host.at(table_id).moves_made() == moves
    assert picking.get()["views"] == prompt
    print(f"{sum(player.count for player in players)} moves acknowledged")

    helpers = server.family()[1:]
    server.kill()
    eventually(lambda: not any(alive(process) for process in helpers))


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of a running process")
def test_a_full_disk_or_a_lost_file_refuses_the_move_and_play_goes_on(serve, tmp_path):
    server = serve()
    place = Visitor(server.http, server.key).load(position([], []))
    process, unlimited = server.family()[0], psutil.RLIM_INFINITY

    body = place.chosen(moves=["drive chicago"])
    process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "lazaretto.db-wal").stat().st_size, unlimited))
    assert refusal(place.send("POST", "/moves", body)) == (503, "store-full")
    assert place.moves_made() == []
    process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
    place.post("/moves", **body)

    body = place.chosen(moves=["drive montreal"])
    (tmp_path / "lazaretto.db").rename(tmp_path / "away")
    assert refusal(place.send("POST", "/moves", body)) == (503, "store-unavailable")
    assert server.http.get("/health").status_code == 503
    (tmp_path / "away").rename(tmp_path / "lazaretto.db")
    place.post("/moves", **body)
    assert place.moves_made() == ["drive chicago", "drive montreal"]


def test_a_backup_taken_during_play_restores_on_a_new_machine(serve, postgres, tmp_path):
    with ExitStack() as stack:
        with suppress(OSError):  # It may be taken already.
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        server = serve(port=None)
    assert f"Port {DEFAULT_PORT} is taken, so this is port {server.port}" in server.greeting

    file, database = tmp_path / "backup.db", postgres.new_database()
    with ExitStack() as stack:
        (player,) = playing(stack, server, 1)
        eventually(lambda: player.count > 5)
        assert server.command("backup", file).returncode == 0
    assert "Stop it first" in server.command("restore", file, "--replace").stderr
    assert server.command("restore", file, "--database", database).returncode == 0

    moved = serve("--database", database, folder=tmp_path / "new")
    host = Visitor(moved.http, moved.key)
    tables = host.call("GET", "/tables?limit=100")["tables"]
    assert tables
    for place in (host.at(table["id"]) for table in tables):
        moves = place.moves_made()
        assert moves == player.acknowledged[place.id][: len(moves)]
        assert place.get()["seq"] == len(moves)


def test_two_servers_share_a_table_and_outlive_each_other_and_the_database(serve, postgres, tmp_path):
    database = postgres.new_database()
    one, two = (serve("--database", database, folder=tmp_path / name) for name in ("one", "two"))
    servers = iter([one, two])
    ada, bea = shared_table(lambda: Visitor(next(servers).http), position([], []))
    with listen(one, ada) as first, listen(two, bea) as second:
        for line in (first, second):
            receive(line, lambda message: all(seat["connected"] for seat in message["table"]["seats"]))
        ada.play("drive chicago")
        receive(second, lambda message: message["table"]["seq"] == 1)
        bea.post("/chat", text="Hello")
        receive(first, lambda message: message["type"] == "chat")
        first.send(json.dumps({"type": "point", "target": "lima"}))
        receive(second, lambda message: message["type"] == "point")

        body = ada.chosen(moves=["drive montreal"])
        postgres.stop()
        try:
            assert refusal(ada.send("POST", "/moves", body)) == (503, "store-unavailable")
        finally:
            postgres.start()
        ada.post("/moves", **body)
        receive(second, lambda message: message["type"] == "table" and message["table"]["seq"] == 2)

        ada.post("/seats/0/bot", bot="random")
        one.kill()
        receive(second, lambda message: message["type"] == "table" and message["table"]["seq"] > 2)

        second.send("x" * 2000)
        with pytest.raises(ConnectionClosed) as closed:
            receive(second, lambda _: False)
        assert closed.value.rcvd.code == 1009


def test_play_goes_on_when_one_of_several_workers_is_killed(serve, postgres):
    server = serve("--database", postgres.new_database(), "--workers", "2")
    assert "PostgreSQL" in server.command("serve", "--workers", "2").stderr

    def busy_worker():
        connected = (
            process
            for process in server.family()[1:]
            for line in process.net_connections()
            if line.laddr.port == server.port and line.status == psutil.CONN_ESTABLISHED
        )
        return next(connected, None)

    server.http.close()
    with ExitStack() as stack:
        (player,) = playing(stack, server, 1)
        eventually(lambda: player.count > 3)
        eventually(busy_worker).kill()
        count = player.count
        eventually(lambda: player.count > count + 5)
    for table_id, moves in player.acknowledged.items():
        assert player.me.at(table_id).moves_made() == moves
