"""People who use the API, and the tables that they start from."""

import json
import secrets

from lazaretto.games.positions import lacks_level

ROLES = ("medic", "scientist", "researcher", "dispatcher")


class Visitor:
    def __init__(self, http, token=None):
        self.http, self.token = http, token or secrets.token_urlsafe(18)
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def send(self, method, path, body=None, **more):
        return self.http.request(method, f"/api/v1{path}", json=body, headers=self.headers, **more)

    def call(self, method, path, body=None, **more):
        response = self.send(method, path, body, **more)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def create(self, **choices):
        seats = [{"role": role} for role in ROLES[:2]]
        return self.at(self.call("POST", "/tables", {"game": "pandemic", "seats": seats} | choices)["id"])

    def load(self, data):
        """A position with no level is played without epidemics."""
        if lacks_level(data):
            data = data | ({"track": 0} if data["game"] == "cure" else {"player_deck": ["..."]})
        return self.at(self.call("POST", "/tables/import", content=json.dumps(data))["id"])

    def join(self, token, name=""):
        return self.at(self.call("POST", "/join", {"token": token, "name": name})["table"])

    def at(self, table_id):
        return Place(self, table_id)


class Place:
    """One visitor at one table."""

    def __init__(self, visitor, table_id):
        self.visitor, self.id, self.path = visitor, table_id, f"/tables/{table_id}"

    def send(self, method, tail="", body=None):
        return self.visitor.send(method, self.path + tail, body)

    def get(self, tail=""):
        return self.visitor.call("GET", self.path + tail)

    def post(self, tail, **body):
        return self.visitor.call("POST", self.path + tail, body)

    def patch(self, tail="", **body):
        return self.visitor.call("PATCH", self.path + tail, body)

    def chosen(self, **body):
        return {"seq": self.get()["seq"], "request": secrets.token_hex(8)} | body

    def attempt(self, *moves):
        return self.send("POST", "/moves", self.chosen(moves=moves))

    def play(self, *moves):
        return self.post("/moves", **self.chosen(moves=moves))

    def undo(self, scope="move"):
        return self.post("/undo", **self.chosen(scope=scope))

    def answer(self, allow, **more):
        return self.post("/answer", ask=self.get()["ask"]["id"], allow=allow, **more)

    def view(self):
        table = self.get()
        return table["views"][table["active"]]

    def moves_made(self):
        return [entry["move"] for entry in self.get("/log")["entries"][1:]]

    def play_to_the_end(self):
        table = self.get()
        while table["status"] != "over":
            body = {"seq": table["seq"], "request": secrets.token_hex(8), "moves": [idle_move(table)]}
            table = self.post("/moves", **body)
        return table


def idle_move(table):
    moves = table["views"][table["active"]]["moves"]
    return next((move for move in moves if move in ("end", "continue")), None) or next(
        move for move in moves if not move.startswith("play ")
    )


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def position(*hands, roles=ROLES, **more):
    """Pandemic, with everybody in Atlanta and no epidemic in the deck."""
    players = [
        {"role": role, "city": "atlanta", "hand": hand} for role, hand in zip(roles, hands, strict=False)
    ]
    return {"game": "pandemic", "players": players} | more


def shared_table(new_visitor, data):
    """A place for each seat of a position, each with a visitor of its own. The first owns the table."""
    owner = new_visitor().load(data)
    invitation = owner.post("/share")["links"]["invite"]
    places = [owner]
    for seat in range(1, len(data["players"])):
        owner.post(f"/seats/{seat}/free")
        places.append(new_visitor().join(invitation))
        places[-1].post(f"/seats/{seat}/take")
    return places


def with_bot(visitor, data, seat):
    place = visitor.load(data)
    place.patch(pace="instant")
    place.post(f"/seats/{seat}/bot", bot="random")
    return place
