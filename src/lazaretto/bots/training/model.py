"""The value network in PyTorch, and fitting it to stored games by TD(lambda).

A plan is chosen by small differences between like positions, which the luck of whole games drowns. So most
of the weight goes to pairs of lines on one deal, where the network must predict the difference.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.network import COLOURS, Floats, ValueNetwork, hand_set_token
from lazaretto.bots.training.replay_buffer import Indices, ReplayBuffer, sigmoid

DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
LAMBDA = 0.7
BATCH = 512  # of single moments, and as many pairs
PAIR_WEIGHT = 6.0
RATE = 1e-3
# Towards zero, and less as the rows grow. With much less, the search finds and follows the network's noise.
MOST_DECAY, LEAST_DECAY, ROWS_AT_MOST_DECAY = 1.0, 0.1, 200_000
LINE_DECAY = 0.05  # towards the hand-set weights
AVERAGING = 0.004
STEPS_A_TARGET = 600
_FIXED = ("table_mean", "colour_mean", "calibration", "hidden_calibration")
_CHUNK = 2048
Tensors = dict[str, Tensor]


def _tensor(array: Any) -> Tensor:
    return torch.as_tensor(array, device=DEVICE)


class Rows:
    """A buffer's features on the device."""

    def __init__(self, buffer: ReplayBuffer, vocabulary: list[str]) -> None:
        self.table, self.colours = _tensor(buffer.table), _tensor(buffer.colours)
        self.bonuses, self.token_sets = _tensor(buffer.bonuses), _tensor(buffer.token_sets)
        self.tokens = _tensor(buffer.token_counts(vocabulary))

    def forward(self, w: Tensors, chosen: Tensor) -> Tensor:
        table = self.table.index_select(0, chosen).float().mul_(1 / 255).sub_(w["table_mean"])
        colours = self.colours.index_select(0, chosen).float().mul_(1 / 255).sub_(w["colour_mean"])
        tokens = self.tokens.index_select(0, self.token_sets[chosen]).float()
        summed = (colours @ w["colour_in"] + w["colour_bias"]).relu().mean(1) * COLOURS
        hidden = (
            table @ w["table_in"] + tokens @ w["token_in"] + summed @ w["join"] + w["table_bias"]
        ).relu()
        deep = (hidden @ w["deep_in"] + w["deep_bias"]).relu()
        line = (
            table @ w["table_line"] + colours.mean(1) @ w["colour_line"] * COLOURS + tokens @ w["token_line"]
        )
        learned = deep @ w["deep_out"] + hidden @ w["out"] + summed @ w["colour_out"] + line + w["bias"]
        return learned + self.bonuses[chosen]

    def logits(self, w: Tensors, chosen: Indices) -> Floats:
        return np.asarray(
            torch.cat([self.forward(w, part) for part in torch.split(_tensor(chosen), _CHUNK)]).cpu().numpy()
        )


def _tensors(network: ValueNetwork) -> Tensors:
    return {name: _tensor(value).clone() for name, value in network.weights.items()}


def episode_logits(network: ValueNetwork, buffer: ReplayBuffer, evaluator: Evaluator[Any]) -> Floats:
    """Of the games' own moments, without their detours."""
    network = network.with_tokens(buffer.token_names, evaluator)
    return Rows(buffer, network.tokens).logits(_tensors(network), buffer.episodes.rows)


def prepared(network: ValueNetwork, buffer: ReplayBuffer, evaluator: Evaluator[Any]) -> ValueNetwork:
    """With every unit and token, centred on these games and at their rate of wins. No preference changes."""
    fresh = ValueNetwork.untrained(evaluator).weights
    w = dict(network.with_tokens(buffer.token_names, evaluator).weights)
    if len(w["deep_out"]) == 0:
        w = _widened(w, fresh)
    sample = np.random.default_rng(0).integers(len(buffer.table), size=20_000)
    means = {"table": buffer.table[sample].mean(0) / 255, "colour": buffer.colours[sample].mean((0, 1)) / 255}
    for part, mean in means.items():
        w[f"{part}_bias"] = (w[f"{part}_bias"] + (mean - w[f"{part}_mean"]) @ w[f"{part}_in"]).astype(
            np.float32
        )
        w[f"{part}_mean"] = mean.astype(np.float32)
    network = network.with_tokens(buffer.token_names, evaluator).with_weights(w)
    logits, results = episode_logits(network, buffer, evaluator), buffer.results()
    shifts = np.linspace(-15, 15, 1201, dtype=np.float32)
    rate = (results.sum() + 1) / (len(results) + 2)
    shift = min(shifts, key=lambda one: abs(sigmoid(logits[:: len(logits) // 4000 + 1] + one).mean() - rate))
    return network.with_weights({"bias": w["bias"] + shift})


def _widened(old: dict[str, Floats], fresh: dict[str, Floats]) -> dict[str, Floats]:
    """A narrower network, with fresh units that nothing reads yet."""
    fresh["token_in"] = np.zeros((len(old["token_in"]), len(fresh["out"])), np.float32)
    fresh["join"][len(old["join"]) :, : len(old["out"])] = 0
    for name in (
        "colour_in",
        "colour_bias",
        "colour_out",
        "table_in",
        "token_in",
        "join",
        "table_bias",
        "out",
    ):
        fresh[name][tuple(map(slice, old[name].shape))] = old[name]
        old[name] = fresh[name]
    return old | {name: fresh[name] for name in ("deep_in", "deep_bias", "deep_out")}


def fit(network: ValueNetwork, buffer: ReplayBuffer, evaluator: Evaluator[Any], steps: int) -> ValueNetwork:
    """By AdamW. The result is a running average of the weights, which plays better than the latest."""
    network = network.with_tokens(buffer.token_names, evaluator)
    rows, random = Rows(buffer, network.tokens), np.random.default_rng([len(buffer.table), steps])
    untrained, average = ValueNetwork.untrained(evaluator).weights, _tensors(network)
    anchors = {name: _tensor(untrained[name]) for name in ("table_line", "colour_line")}
    anchors["token_line"] = _tensor(
        np.array([hand_set_token(evaluator, n) for n in network.tokens], np.float32)
    )
    learned = {
        name: (value - anchors.get(name, 0)).requires_grad_()
        for name, value in average.items()
        if name not in _FIXED
    }
    optimiser = _optimiser(learned, len(buffer.table))
    for done in range(0, steps, STEPS_A_TARGET):
        groups = _targets(buffer, sigmoid(rows.logits(average, np.arange(len(buffer.table)))))
        for _ in range(min(STEPS_A_TARGET, steps - done)):
            single, pair = (_tensor(random.integers(len(groups[side][0]), size=BATCH)) for side in (0, -1))
            drawn = list(zip(groups, (single, pair, pair), strict=False))
            latest = {
                name: value + anchors[name] if name in anchors else value for name, value in learned.items()
            }
            logits = rows.forward(average | latest, torch.cat([group[0][chosen] for group, chosen in drawn]))
            optimiser.zero_grad()
            torch.autograd.backward(_loss(logits, torch.cat([group[1][chosen] for group, chosen in drawn])))
            optimiser.step()
            for name, value in latest.items():
                average[name].lerp_(value.detach(), AVERAGING)
    return network.with_weights({name: value.cpu().numpy() for name, value in average.items()})


def _optimiser(learned: Tensors, rows: int) -> torch.optim.Optimizer:
    decay = max(LEAST_DECAY, MOST_DECAY * min(1.0, ROWS_AT_MOST_DECAY / rows))
    groups: dict[float, list[Tensor]] = {}
    for name, value in learned.items():
        own = 0.0 if name.endswith("bias") else LINE_DECAY if name.endswith("line") else decay
        groups.setdefault(own, []).append(value)
    return torch.optim.AdamW([{"params": v, "weight_decay": k} for k, v in groups.items()], RATE, fused=True)


def _targets(buffer: ReplayBuffer, values: Floats) -> list[tuple[Tensor, Tensor]]:
    """Rows and their targets: the games' own moments, then each side of the pairs."""
    groups = [(buffer.episodes.rows, buffer.episodes.returns(values, LAMBDA))]
    for twin, places in zip(buffer.twins, buffer.paired, strict=True):
        if len(places):
            groups.append((twin.rows[places], twin.returns(values, LAMBDA)[places]))
    return [(_tensor(rows), _tensor(targets)) for rows, targets in groups]


def _loss(logits: Tensor, targets: Tensor) -> Tensor:
    loss = binary_cross_entropy_with_logits(logits[:BATCH], targets[:BATCH])
    if len(logits) == BATCH:
        return loss
    chances = logits[BATCH:].sigmoid().view(2, BATCH)
    errors = chances - targets[BATCH:].view(2, BATCH)
    # Over the variance, so that a nearly sure game counts as it does in the cross-entropy.
    variance = (chances * (1 - chances)).detach().mean(0).clamp(min=0.01)
    return loss + PAIR_WEIGHT / 2 * ((errors[0] - errors[1]) ** 2 / variance).mean()
