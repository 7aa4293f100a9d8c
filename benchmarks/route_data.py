"""A server with one visitor's data, at any multiple of the usual size."""

import json
import random
import secrets
from importlib.resources import files
from typing import Any

import sqlalchemy as sa
from server_bench import Visitor

import lazaretto
from lazaretto.tables.people import chat, notices
from lazaretto.tables.storage import schema, store

STORY_FILE = files("lazaretto.campaign").joinpath("stories/a-clean-bill-1.toml")
STORY = STORY_FILE.read_text("utf-8")
USUAL = {
    "moves": 150,
    "tables": 30,
    "results": 600,
    "finished campaigns": 5,
    "campaign games": 2,
    "people": 4,
    "lines of chat": 50,
    "notices": 2,
}


def long_save(moves: int, *, finished: bool) -> dict[str, Any]:
    """A random game's turns, over and over. Its last turn, or a fresh one, comes at the end."""
    game, chance = lazaretto.new("pandemic", seed=1), random.Random(1)
    while not game.outcome:
        game.play(chance.choice(game.moves()))
    save = json.loads(game.dumps())
    cut = max(n for n, move in enumerate(save["moves"]) if move.get("new_turn")) + 1
    rows = save["moves"][:cut] * round(moves / cut) + save["moves"][cut:] * finished
    return save | {"moves": rows, "move_count": len(rows)}


class World:
    def __init__(self, http: Any, scale: int) -> None:
        self.http, self.me = http, Visitor(http)
        self.size = size = {name: count * scale for name, count in USUAL.items()}
        self.save = long_save(size["moves"], finished=False)
        self.finished = self.me.load(long_save(size["moves"], finished=True))
        self.solo = self.me.load(self.save)
        for seed in range(size["tables"]):
            self.me.create(seed=seed)
        self._add_results_and_notices()
        self.export = self._play_campaign()
        stories = (f"{STORY}\n# {secrets.token_hex()}" for _ in range(size["finished campaigns"]))
        self.campaigns = [self._finished_campaign(story) for story in stories]  # Each has its own.

    def crowded(self) -> Any:
        """A new copy of the long game, shared, with its spectators and its chat."""
        place = self.me.load(self.save)
        invitation = place.post("/share")["links"]["invite"]
        for number in range(self.size["people"]):
            Visitor(self.http).join(invitation, f"Guest {number}")
        with self.http.app.state.context.database.writing() as connection:
            table = store.load(connection, place.id, None)
            for _ in range(self.size["lines of chat"]):
                chat.say(connection, table.metadata, self._id, "Shall we meet in Essen?")
            store.update(connection, table, set(table.metadata.members))
        return place

    def campaign(self) -> dict[str, Any]:
        """A new copy of the campaign in progress, between two games."""
        return dict(self.me.call("POST", "/campaigns/import", content=self.export))

    def deal(self, campaign: dict[str, Any]) -> Any:
        body = {"version": campaign["version"]}
        return self.me.at(self.me.call("POST", f"/campaigns/{campaign['id']}/games", body)["id"])

    def notify(self) -> None:
        with self.http.app.state.context.database.writing() as connection:
            notices.send(connection, [self._id], "table-deleted", game="pandemic")

    @property
    def _id(self) -> str:
        return str(self.http.app.state.context.identify(self.me.token))

    def _add_results_and_notices(self) -> None:
        self.me.create().play_to_the_end()
        with self.http.app.state.context.database.writing() as connection:
            row = connection.execute(sa.select(schema.results)).mappings().first()
            copies = [{**row, "table_id": secrets.token_hex(8)} for _ in range(self.size["results"])]
            connection.execute(schema.results.insert(), copies)
        for _ in range(self.size["notices"]):
            self.notify()

    def _play_campaign(self) -> str:
        campaign = self.me.call("POST", "/campaigns")
        path = f"/campaigns/{campaign['id']}"
        while True:
            while campaign["view"]["stage"] != "ready":
                choice = {"version": campaign["version"], "choice": campaign["view"]["choices"][0]}
                campaign = self.me.call("POST", f"{path}/choices", choice)
            if len(campaign["tables"]) == self.size["campaign games"]:
                return str(self.me.send("GET", f"{path}/export").text)
            self.deal(campaign).play_to_the_end()
            campaign = self.me.call("GET", path)

    def _finished_campaign(self, story: str) -> str:
        campaign = lazaretto.Campaign(str(STORY_FILE))
        while campaign.stage != "over":
            if campaign.stage == "ready":
                campaign.concede(campaign.start(seed=1))
            else:
                campaign.choose(campaign.choices()[0])
        document = json.loads(campaign.dumps())
        document["story"]["source"] = story
        return str(self.me.call("POST", "/campaigns/import", content=json.dumps(document))["id"])
