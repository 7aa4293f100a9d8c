"""Trains an agent to play two-player Pandemic by imitating recorded games, and draws its learning curve.

One small network scores each legal action, from what is true of the city that it names, of the player's
city and of the table. So what it learns of one city holds for all. It plays with no search.

It needs the extras `rl`, `plot` and `train`.
"""

import argparse
import re
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import torch
from torch import Tensor, nn

import lazaretto

SETTINGS: dict[str, Any] = {"game": "pandemic", "players": 2, "difficulty": "introductory"}
ENV = lazaretto.gym_env(**SETTINGS)
BOARD = lazaretto.board("pandemic")
CITIES = sorted(city["id"] for city in BOARD["cities"])
COLOURS = sorted({city["colour"] for city in BOARD["cities"]})
COLOUR = torch.tensor(
    [COLOURS.index(city["colour"]) for city in sorted(BOARD["cities"], key=lambda c: c["id"])]
)

DISTANCE = torch.full((48, 48), 99.0).fill_diagonal_(0)
for link in BOARD["links"]:
    one, other = map(CITIES.index, link)
    DISTANCE[one, other] = DISTANCE[other, one] = 1
for via in range(48):
    DISTANCE = DISTANCE.minimum(DISTANCE[:, via, None] + DISTANCE[via])
NEARNESS = 0.02**DISTANCE  # So steep that a sum's logarithm gives the distance to the nearest.

# An action has a kind, such as "drive CITY", and may name a city or a colour.
PATTERNS = [re.sub("|".join(CITIES + COLOURS), "X", name) for name in ENV.action_names]
KINDS = sorted(set(PATTERNS))
KIND = torch.tensor([KINDS.index(pattern) for pattern in PATTERNS])
NAMED_CITY, NAMED_COLOUR = (
    torch.tensor(
        [next((words.index(w) for w in name.split() if w in words), -1) for name in ENV.action_names]
    )
    for words in (CITIES, COLOURS)
)
ENTRY = {name: number for number, name in enumerate(ENV.observation_names)}
TABLE = [
    number
    for name, number in ENTRY.items()
    if re.match(
        r"(actions|outbreaks|epidemics|rate|turns_left|prompt.left|prompt.placed)$|held|prompt.step", name
    )
]
ROLES = [name.partition("=")[2] for name in ENTRY if name.startswith("players.0.role=")]


def describe(seen: Tensor, rows: Tensor, actions: Tensor) -> tuple[Tensor, Tensor]:
    """Features of each observation, and of each legal action; `rows` says whose each action is."""

    def read(pattern: str, words: list[str] = CITIES) -> Tensor:
        return seen[:, [ENTRY[pattern.format(word)] for word in words]]

    def both(key: str, words: list[str] = CITIES) -> Tensor:
        """The chooser's, then the partner's."""
        pair = torch.stack([read(f"players.{seat}.{key}={{}}", words) for seat in (0, 1)])
        return torch.where(seen[:, ENTRY["seat=1"], None] > 0, pair.flip(0), pair)

    pawns, hands, roles = both("city"), both("hand"), both("role", ROLES)
    cubes = torch.stack([read(f"cubes.{{}}.{colour}") for colour in COLOURS], -1)
    most, stations, cured = cubes.amax(-1), read("stations={}"), read("cured={}", COLOURS)
    held = hands @ nn.functional.one_hot(COLOUR).float()
    lacking = (5 - roles[..., ROLES.index("scientist"), None] - held).clamp(0) + 6 * cured
    leads = (lacking[0] - lacking[1]).sign()
    supply = read("supply.{}", COLOURS)
    colours = torch.stack(
        [*lacking / 4, *(lacking == 0), *(lacking == 1), cured, leads, 4 / (supply + 4)], -1
    )

    wanted = (1 - cured)[:, COLOUR]
    to_give, to_take = (
        hands[0] * wanted * (leads >= 0)[:, COLOUR],
        hands[1] * wanted * (leads <= 0)[:, COLOUR],
    )
    due = read("known.infection_layers.0={}")
    due = due * (4 / due.sum(1, keepdim=True).clamp(4))
    goals = torch.stack([stations, pawns[1], to_give, to_take, most >= 3, most >= 2], 1)
    steps = ((goals @ NEARNESS + 1e-12).log() / np.log(0.02) + 0.3).floor()
    cities = torch.stack(
        [
            *(most / 2, most >= 3, most * due, due, read("infection_discard={}"), stations, *pawns, *hands),
            *(most**2 @ 0.4**DISTANCE / 8, (DISTANCE == 1).sum(0).expand_as(most) / 4),
            *(steps / 3).unbind(1),
            *(steps[:, :4] == 0).unbind(1),
        ],
        -1,
    )
    here = pawns[0].argmax(1)
    everyone = torch.arange(len(seen))
    best = lacking.amin(-1).T
    table = [
        *(
            seen[:, TABLE].log1p(),
            *roles,
            best / 3,
            best == 0,
            hands.sum(-1).T / 4,
            cured.sum(1, keepdim=True),
        ),
        *(
            cities[everyone, here],
            colours[everyone, COLOUR[here]],
            read("turn={}", ["0"]) == read("seat={}", ["0"]),
        ),
        seen[:, ENTRY["actions"], None] == torch.arange(5),
    ]
    city = torch.where(NAMED_CITY[actions] < 0, here[rows], NAMED_CITY[actions])
    colour = torch.where(NAMED_COLOUR[actions] < 0, COLOUR[city], NAMED_COLOUR[actions])
    options = [
        *(cities[rows, city], colours[rows, colour], cubes[rows, city, colour, None] / 2),
        (steps[rows, :, city] - steps[rows, :, here[rows]]).clamp(-2, 2),
    ]
    return torch.cat(table, 1), torch.cat(options, 1)


class Decisions:
    """A batch of observations and masks, as the network reads them."""

    def __init__(self, observations: np.ndarray, masks: np.ndarray) -> None:
        self.rows, self.actions = map(torch.from_numpy, np.divmod(np.flatnonzero(masks > 0), masks.shape[1]))
        self.columns = torch.arange(len(self.rows)) - torch.searchsorted(self.rows, self.rows)
        table, options = describe(torch.from_numpy(observations).float(), self.rows, self.actions)
        self.table, self.options = table.half(), options.half()

    def grid(self, values: Tensor, filler: float) -> Tensor:
        """A row for each decision, from a value for each legal action."""
        empty = values.new_full((len(self.table), int(self.columns.max()) + 1), filler)
        return empty.index_put((self.rows, self.columns), values)


class Agent(nn.Module):
    def __init__(self, sample: Decisions, width: int = 96) -> None:
        super().__init__()
        self.table = nn.Sequential(nn.Linear(sample.table.shape[1], 128), nn.ReLU(), nn.Linear(128, width))
        self.option = nn.Linear(sample.options.shape[1], width)
        self.kind = nn.Embedding(len(KINDS), width)
        self.score = nn.Sequential(nn.ReLU(), nn.Linear(width, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, batch: Decisions) -> Tensor:
        hidden = self.table(batch.table.float()).index_select(0, batch.rows) + self.option(
            batch.options.float()
        )
        return batch.grid(
            self.score(hidden + self.kind.weight.index_select(0, KIND[batch.actions]))[:, 0], -1e9
        )


def lessons(folder: Path) -> list[tuple[Decisions, Tensor]]:
    """Batches of the recorded decisions that had a choice, each with the places of the actions taken."""
    paths, batches = sorted(folder.glob("game-*.npz")), []
    for start in range(0, len(paths), 100):
        games = [dict(np.load(path)) for path in paths[start : start + 100]]
        seen, masks, taken = (
            np.concatenate([g[key] for g in games]) for key in ("observation", "action_mask", "action")
        )
        choices = np.random.permutation(np.flatnonzero(np.count_nonzero(masks, 1) > 1))
        for part in np.array_split(choices, len(choices) // 256 + 1):
            batch = Decisions(seen[part], masks[part])
            batches.append((batch, batch.columns[batch.actions == torch.from_numpy(taken[part])[batch.rows]]))
    return batches


@torch.no_grad()
def wins(agent: Agent, games: int, seed: int) -> int:
    """On the deals from `seed` on."""
    env = lazaretto.vector_env(count=games, **SETTINGS)
    observations, info = env.reset(seed=seed)
    playing, won = np.ones(games, bool), 0
    while playing.any():
        actions = info["action_mask"].argmax(1)  # for those that have had their game
        batch = Decisions(observations[playing], info["action_mask"][playing])
        actions[playing] = batch.grid(batch.actions, 0).gather(1, agent(batch).argmax(1, keepdim=True))[:, 0]
        observations, rewards, ended, _, info = env.step(actions)
        won += int((rewards[playing] > 0).sum())
        playing &= ~ended
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="to record")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--trials", type=int, default=1000, help="games of the final test")
    parser.add_argument("--folder", type=Path, default=Path("imitation"))
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    folder, trials = arguments.folder, arguments.trials
    torch.set_num_threads(1)  # The network is too small to gain from more.
    torch.manual_seed(0)
    np.random.seed(0)

    folder.mkdir(exist_ok=True)
    recording: dict[str, Any] = {"record": folder, "record_as": "arrays", "resume": folder / "progress.json"}
    lazaretto.simulate(
        bot="quick", games=arguments.games, seed=1, jobs=arguments.jobs, **recording, **SETTINGS
    )
    batches = lessons(folder)

    agent = Agent(batches[0][0])
    order = np.concatenate([np.random.permutation(len(batches)) for _ in range(arguments.epochs)])
    optimiser = torch.optim.AdamW(agent.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.008, max(len(order), 100), pct_start=0.02)
    watched, curve = max(trials // 5, 1), {}
    for update, index in enumerate(order, 1):
        batch, taken = batches[index]
        optimiser.zero_grad()
        nn.functional.cross_entropy(agent(batch), taken).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
        if update == len(order) or (update >= 16 and update.bit_count() == 1):
            curve[update] = 100 * wins(agent, watched, seed=0) / watched
            print(f"After {update} batches it wins {curve[update]:.0f}%", flush=True)

    torch.save(agent.state_dict(), folder / "agent.pt")
    _, axes = plt.subplots(figsize=(6, 3), layout="constrained")
    axes.semilogx(list(curve), list(curve.values()), marker="o")
    axes.set(xlabel="Batches of 256 decisions studied", ylabel=f"Wins in {watched} games (%)", ylim=(0, 100))
    plt.savefig(folder / "curve.png", dpi=120)
    print(f"Won {wins(agent, trials, seed=10**6)} of {trials} fresh games")


if __name__ == "__main__":
    main()
