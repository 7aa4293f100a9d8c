"""For each route: how to prepare one request to it. Only the request is timed."""

import json
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import Any

from route_data import World
from server_bench import Visitor

from lazaretto.puzzles.collection import shipped

Request = Callable[[], Any]
TABLE, CAMPAIGN = "/tables/{table_id}", "/campaigns/{campaign_id}"
SEAT = TABLE + "/seats/{seat}"
POSITION = {
    "game": "pandemic",
    "difficulty": "standard",
    "players": [{"role": "medic", "city": "paris"}, {"role": "scientist", "city": "lima"}],
}
PUZZLE = f"/puzzles/{next(iter(shipped()))}"
BOARD = files("lazaretto.games.pandemic").joinpath("world.json").read_bytes()

# Most requests can be repeated at one table, or in one campaign.
shared = cache(World.crowded)
between_games = cache(World.campaign)
campaign_game = cache(lambda world: world.deal(world.campaign()))


def plain(method: str, path: str, body: object = None, **more: Any) -> Callable[[World], Request]:
    return lambda world: partial(world.me.send, method, path, body, **more)


def at(
    where: Callable[[World], Any], method: str, tail: str, body: object = None
) -> Callable[[World], Request]:
    return lambda world: partial(where(world).send, method, tail, body)


def in_campaign(method: str, tail: str, where: Any = between_games) -> Callable[[World], Request]:
    return lambda world: partial(world.me.send, method, f"/campaigns/{where(world)['id']}{tail}")


def outside(path: str) -> Callable[[World], Request]:
    return lambda world: partial(world.http.get, path)


def solo(world: World) -> Any:
    return world.solo


def finished(world: World) -> Any:
    return world.finished


def a_drive(place: Any) -> str:
    return str(next(move for move in place.view()["moves"] if move.startswith("drive")))


def move(world: World) -> Request:
    place = world.crowded()
    return partial(place.send, "POST", "/moves", place.chosen(moves=[a_drive(place)]))


def undo(world: World) -> Request:
    place = shared(world)
    place.play(a_drive(place))
    return partial(place.send, "POST", "/undo", place.chosen())


def with_a_friend(world: World) -> tuple[Any, Any]:
    """The friend has come, and the seat that is not awaited is open."""
    place = world.crowded()
    seat = 1 - place.view()["turn"]
    place.post(f"/seats/{seat}/free")
    return place, Visitor(world.http).join(place.get()["links"]["invite"])


def take(world: World) -> Request:
    place, friend = with_a_friend(world)
    return partial(friend.send, "POST", f"/seats/{1 - place.view()['turn']}/take")


def answer(world: World) -> Request:
    place, friend = with_a_friend(world)
    friend.post(f"/seats/{1 - place.view()['turn']}/take")
    place.play(a_drive(place))
    return partial(place.send, "POST", "/answer", {"ask": friend.undo()["ask"]["id"], "allow": True})


def real(world: World) -> Any:
    return world.me.load(POSITION | {"options": {"chance": "ask"}})


def correct(world: World) -> Request:
    place = real(world)
    position = place.post("/draft")["position"] | {"outbreaks": 1}
    return partial(place.send, "POST", "/corrections", place.chosen(position=position))


def sequel(world: World) -> Request:
    place = real(world)
    place.post("/corrections", **place.chosen(outcome="won"))
    return partial(place.send, "GET", "/sequel")


def with_a_bot(world: World) -> tuple[Any, dict[str, Any]]:
    """The seat that is not awaited is a bot's. With a request to it."""
    place = paused(world)
    seat = 1 - place.view()["turn"]
    place.post(f"/seats/{seat}/bot", bot="quick")
    return place, {"seat": seat, "kind": "go", "target": "lima", "insist": True}


def ask_a_bot(world: World) -> Request:
    place, request = with_a_bot(world)
    return partial(place.send, "POST", "/requests", request)


def withdraw(world: World) -> Request:
    place, request = with_a_bot(world)
    number = place.post("/requests", **request)["talk"]["requests"][0]["id"]
    return partial(place.send, "DELETE", f"/requests/{number}")


def hear_bots(world: World) -> Request:
    return partial(with_a_bot(world)[0].send, "POST", "/talk")


def paused(world: World) -> Any:
    place = world.crowded()
    place.patch(paused=True)
    return place


def join(world: World) -> Request:
    return partial(
        Visitor(world.http).send, "POST", "/join", {"token": shared(world).get()["links"]["watch"]}
    )


def choose(world: World) -> Request:
    path = f"/campaigns/{between_games(world)['id']}"
    choice = {"version": world.me.call("GET", path)["version"], "choice": "funding 4"}
    return partial(world.me.send, "POST", f"{path}/choices", choice)


def deal(world: World) -> Request:
    campaign = world.campaign()
    return partial(
        world.me.send, "POST", f"/campaigns/{campaign['id']}/games", {"version": campaign["version"]}
    )


def open_campaign(world: World) -> Request:
    """Each in turn, as a club's groups would, so that no cache is spared."""
    world.campaigns.append(world.campaigns.pop(0))
    return partial(world.me.send, "GET", f"/campaigns/{world.campaigns[-1]}")


def dismiss(world: World) -> Request:
    world.notify()
    return partial(
        world.me.send, "DELETE", f"/notices/{world.me.call('GET', '/notices')['notices'][0]['id']}"
    )


def rename(world: World) -> Request:
    shared(world)
    name = "Bea" if world.me.call("POST", "/session")["name"] == "Ada" else "Ada"
    return partial(world.me.send, "PUT", "/name", {"name": name})


def connect(world: World) -> Request:
    place = shared(world)
    path = f"/api/v1{place.path}/socket?since={place.get()['seq']}"

    def first_message() -> Any:
        with world.http.websocket_connect(path, headers=dict(world.me.headers)) as socket:
            return socket.receive_text()

    return first_message


def upload(path: str, content: Callable[[World], str | bytes]) -> Callable[[World], Request]:
    return lambda world: partial(world.me.send, "POST", path, content=content(world))


# Those that only read come first, as the others add to the data.
REQUESTS: dict[str, Callable[[World], Request]] = {
    "GET /health": outside("/health"),
    "GET /": outside("/"),
    "GET /assets/{name:path}": outside("/assets/client.js"),
    "GET /sealed/{name}": outside("/sealed/picture.svg"),
    "GET /{name}": outside("/index.html"),
    "GET /build": plain("GET", "/build"),
    "GET /games": plain("GET", "/games"),
    "GET /locales/{language}.ftl": plain("GET", "/locales/en.ftl"),
    "POST /session": plain("POST", "/session"),
    "POST /qr": plain("POST", "/qr", {"text": "http://192.168.1.4:8377"}),
    "GET /statistics": plain("GET", "/statistics"),
    "GET /notices": plain("GET", "/notices"),
    "GET /tables": plain("GET", "/tables"),
    "GET /campaigns": plain("GET", "/campaigns"),
    f"GET {CAMPAIGN}": open_campaign,
    f"GET {CAMPAIGN}/board": in_campaign("GET", "/board"),
    f"GET {CAMPAIGN}/export": in_campaign("GET", "/export"),
    f"GET {TABLE}": at(shared, "GET", ""),
    f"GET {TABLE}/log": at(shared, "GET", "/log"),
    f"GET {TABLE}/board": at(shared, "GET", "/board"),
    f"GET {TABLE}/routes": at(shared, "GET", "/routes"),
    f"GET {TABLE}/chat": at(shared, "GET", "/chat"),
    f"GET {TABLE}/export": at(finished, "GET", "/export"),
    f"GET {TABLE}/recap": at(finished, "GET", "/recap"),
    f"GET {TABLE}/replay": at(finished, "GET", "/replay"),
    f"GET {TABLE}/deal": at(finished, "GET", "/deal"),
    f"GET {TABLE}/story": at(campaign_game, "GET", "/story"),
    f"POST {TABLE}/hint": at(solo, "POST", "/hint"),
    f"POST {TABLE}/coach": at(solo, "POST", "/coach"),
    f"POST {TABLE}/warning": at(solo, "POST", "/warning"),
    f"POST {TABLE}/analysis": at(finished, "POST", "/analysis"),
    f"POST {TABLE}/solve": at(finished, "POST", "/solve", {"stage": 0}),
    "POST /deals/daily/expert": plain("POST", "/deals/daily/expert", {"game": "cure", "day": "2025-01-01"}),
    "GET /puzzles": plain("GET", "/puzzles"),
    "GET /puzzles/{puzzle_id}": plain("GET", PUZZLE),
    "POST /puzzles/{puzzle_id}/moves": plain("POST", f"{PUZZLE}/moves", {"moves": []}),
    "POST /puzzles/{puzzle_id}/failure": plain("POST", f"{PUZZLE}/failure", {"moves": ["end"]}),
    f"WEBSOCKET {TABLE}/socket": connect,
    "POST /positions/import": upload("/positions/import", lambda world: json.dumps(world.save)),
    "POST /options/{name}/import": upload("/options/board/import", lambda _: BOARD),
    "GET /options/board/{name}": plain("GET", "/options/board/mediterranean"),
    "GET /options/board/{name}/file": plain("GET", "/options/board/mediterranean/file"),
    "PUT /name": rename,
    f"POST {TABLE}/talk": hear_bots,
    f"POST {TABLE}/requests": ask_a_bot,
    f"DELETE {TABLE}/requests/{{request_id}}": withdraw,
    "DELETE /notices/{notice_id}": dismiss,
    "POST /tables": plain("POST", "/tables", {"game": "pandemic"}),
    "POST /deals/daily": plain("POST", "/deals/daily", {"game": "pandemic"}),
    "POST /deals": lambda world: partial(world.me.send, "POST", "/deals", world.finished.get("/deal")),
    "POST /lessons": plain("POST", "/lessons", POSITION),
    "POST /tables/import": upload("/tables/import", lambda world: json.dumps(world.save)),
    f"PATCH {TABLE}": at(shared, "PATCH", "", {"pace": "slow"}),
    f"POST {TABLE}/moves": move,
    f"POST {TABLE}/undo": undo,
    f"POST {TABLE}/draft": at(real, "POST", "/draft"),
    f"POST {TABLE}/corrections": correct,
    f"GET {TABLE}/sequel": sequel,
    f"POST {TABLE}/answer": answer,
    f"POST {TABLE}/clock": at(shared, "POST", "/clock", {"action": "hold"}),
    f"POST {TABLE}/seen": at(shared, "POST", "/seen", {"seq": 1}),
    f"POST {TABLE}/chat": at(shared, "POST", "/chat", {"text": "Yes."}),
    f"POST {TABLE}/share": at(shared, "POST", "/share"),
    "POST /join": join,
    f"POST {TABLE}/start": at(lambda world: world.me.create(lobby=True), "POST", "/start"),
    f"POST {SEAT}/take": take,
    f"POST {SEAT}/free": at(World.crowded, "POST", "/seats/1/free"),
    f"POST {SEAT}/bot": at(paused, "POST", "/seats/1/bot", {"bot": "random"}),
    f"POST {SEAT}/link": at(shared, "POST", "/seats/0/link"),
    f"PATCH {SEAT}": at(shared, "PATCH", "/seats/0", {"stops": "never"}),
    f"POST {TABLE}/again": at(finished, "POST", "/again"),
    f"POST {TABLE}/branch": lambda world: partial(
        world.finished.send, "POST", "/branch", {"ply": len(world.save["moves"])}
    ),
    f"DELETE {TABLE}": at(World.crowded, "DELETE", ""),
    "POST /campaigns": plain("POST", "/campaigns"),
    "POST /campaigns/import": upload("/campaigns/import", lambda world: world.export),
    f"POST {CAMPAIGN}/choices": choose,
    f"POST {CAMPAIGN}/share": in_campaign("POST", "/share"),
    f"POST {CAMPAIGN}/link": in_campaign("POST", "/link"),
    f"POST {CAMPAIGN}/games": deal,
    f"POST {TABLE}/story/read": at(campaign_game, "POST", "/story/read", {"count": 0}),
    f"POST {TABLE}/concede": at(lambda world: world.deal(world.campaign()), "POST", "/concede"),
    f"DELETE {CAMPAIGN}": in_campaign("DELETE", "", World.campaign),
}

# What these copy or delete is their real answer, and there is ten times as much of it.
WHOLE_HISTORY = {f"POST {TABLE}/branch", f"DELETE {TABLE}", f"DELETE {CAMPAIGN}"}
