"""The value network in PyTorch: the sums of `bots/network.py`, and readying weights to be fitted."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.network import POOLED, Floats, ValueNetwork, Weights
from lazaretto.bots.training.replay_buffer import Indices, ReplayBuffer, sigmoid

DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
_CHUNK = 1024
Tensors = dict[str, Tensor]


def tensor(array: Any) -> Tensor:
    return torch.as_tensor(array, device=DEVICE)


def tensors(network: ValueNetwork) -> Tensors:
    return {name: tensor(value).clone() for name, value in network.weights.items()}


class Rows:
    """A buffer's features on the device."""

    def __init__(self, buffer: ReplayBuffer, vocabulary: list[str]) -> None:
        self.parts = {name: tensor(cells) for name, cells in buffer.parts.items()}
        self.bonuses, self.token_sets = tensor(buffer.bonuses), tensor(buffer.token_sets)
        self.tokens = tensor(buffer.token_counts(vocabulary))

    def forward(self, w: Tensors, chosen: Tensor) -> Tensor:
        groups = {
            name: cells.index_select(0, chosen).float().mul_(1 / 255).sub_(w[f"{name}_mean"])
            for name, cells in self.parts.items()
        }
        table = groups.pop("table")[:, 0]
        tokens = self.tokens.index_select(0, self.token_sets[chosen]).float()
        hidden = torch.addmm(w["table_bias"], table, w["table_in"]).addmm_(tokens, w["table_tokens"])
        value = table @ w["table_line"] + tokens @ w["token_line"] + w["bias"] + self.bonuses[chosen]
        for name, rows in groups.items():
            seen = torch.addmm(w[f"{name}_bias"], table, w[f"{name}_table"]).addmm_(
                tokens, w[f"{name}_tokens"]
            )
            first = (rows @ w[f"{name}_in"]).add_(seen[:, None]).relu_()
            second = (first @ w[f"{name}_again"]).add_(w[f"{name}_again_bias"]).relu_()
            share = POOLED / rows.shape[1]
            summed = (first + second).sum(1) * share
            hidden = hidden.addmm(summed, w[f"{name}_join"])
            value = value + summed @ w[f"{name}_out"] + rows.sum(1) @ w[f"{name}_line"] * share
        hidden = hidden.relu()
        deep = torch.addmm(w["deep_bias"], hidden, w["deep_in"]).relu()
        return value + hidden @ w["table_out"] + deep @ w["deep_out"]

    def logits(self, w: Tensors, chosen: Indices) -> Floats:
        with torch.no_grad():
            found = torch.cat([self.forward(w, part) for part in torch.split(tensor(chosen), _CHUNK)])
        return np.asarray(found.cpu().numpy())


def episode_logits(network: ValueNetwork, buffer: ReplayBuffer, evaluator: Evaluator[Any]) -> Floats:
    """Of the games' own moments, without their detours."""
    network = network.with_tokens(buffer.token_names, evaluator)
    return Rows(buffer, network.tokens).logits(tensors(network), buffer.episodes.rows)


def prepared(network: ValueNetwork, buffer: ReplayBuffer, evaluator: Evaluator[Any]) -> ValueNetwork:
    """With every unit and token, centred on these games and at their rate of wins. No preference changes."""
    network = network.with_tokens(buffer.token_names, evaluator)
    w = _widened(
        network.weights, ValueNetwork.untrained(evaluator).with_tokens(network.tokens, evaluator).weights
    )
    sample = np.random.default_rng(0).integers(len(buffer.bonuses), size=20_000)
    for name, cells in buffer.parts.items():
        mean = (cells[sample].mean((0, 1)) / 255).astype(np.float32)
        moved, w[f"{name}_mean"] = mean - w[f"{name}_mean"], mean
        w[f"{name}_bias"] += moved @ w[f"{name}_in"]
        for group in evaluator.groups if name == "table" else []:
            w[f"{group.name}_bias"] += moved @ w[f"{group.name}_table"]
    network = network.with_weights(w)
    logits, results = episode_logits(network, buffer, evaluator), buffer.results()
    shifts = np.linspace(-15, 15, 1201, dtype=np.float32)
    rate = (results.sum() + 1) / (len(results) + 2)
    shift = min(shifts, key=lambda one: abs(sigmoid(logits[:: len(logits) // 4000 + 1] + one).mean() - rate))
    return network.with_weights({"bias": w["bias"] + shift})


def _widened(old: Weights, fresh: Weights) -> Weights:
    """A narrower network, with fresh units that none of its own reads yet."""
    for name, array in old.items():
        if array.ndim == 2:
            fresh[name][:, : array.shape[1]] = 0
        fresh[name][tuple(map(slice, array.shape))] = array
    return fresh
