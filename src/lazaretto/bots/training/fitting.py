"""Fitting the value network to stored games by TD(lambda), with the luck taken out of their results.

A plan is chosen by small differences between like positions. So most of the weight goes to pairs of lines on
one deal, where the network must predict the difference.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.optim.lr_scheduler import LambdaLR

from lazaretto.bots.native.evaluator import Evaluator
from lazaretto.bots.network import Floats, ValueNetwork, hand_set, hand_set_token, parts_of
from lazaretto.bots.training.model import Rows, Tensors, tensor, tensors
from lazaretto.bots.training.replay_buffer import ReplayBuffer, Trajectory, sigmoid

# The games' own rows carry results far back. The pairs learn small differences best from near at hand.
LAMBDA, PAIR_LAMBDA = 0.8, 0.45
SINGLES, PAIRS = 256, 512  # in a step
PAIR_WEIGHT = 1.2
# A pair's loss is square up to about this error, and linear beyond. One pair in a hundred holds most of the
# squared error, by some tactic that no feature tells, and would drown the rest.
USUAL_ERROR = 0.03
RATE = 4e-3
# The layers decay towards zero, by this over the number of games. With less, the search follows their noise.
DECAY_TIMES_GAMES, LEAST_DECAY, MOST_DECAY = 5000, 0.3, 5.0
LINE_DECAY = 0.02  # towards the hand-set weights
# A run's first weights hold games that it does not have. So it decays towards them, harder, and moves slower.
PRIOR_PULL, PRIOR_RATE = 3.0, 0.3
GAMES_AT_A_TIME = 1000  # whose targets are set together
_WARM_UP = 50  # steps
_ENOUGH = 2500  # games
_FIXED = ("mean", "calibration")
_LAYERS = ("in", "table", "again", "join")
Targets = list[tuple[Tensor, Tensor]]  # rows and their targets: the games' own, then each side of the pairs


def fit(
    network: ValueNetwork,
    games: list[Trajectory],
    evaluator: Evaluator[Any],
    rows: int,
    prior: ValueNetwork | None = None,
) -> ValueNetwork:
    """Learns from about so many rows, at a rate that falls to nothing. `prior`: the run's first weights."""
    network = network.with_tokens(
        [name for game in games for names in game.tokens for name in names], evaluator
    )
    start, anchors = tensors(network), _anchors(network, prior, evaluator)
    learned = {
        name: (value - anchors.get(name, 0)).requires_grad_()
        for name, value in start.items()
        if not name.endswith(_FIXED)
    }

    def latest() -> Tensors:
        return start | learned | {name: learned[name] + anchor for name, anchor in anchors.items()}

    def batches() -> Iterator[tuple[Rows, Targets]]:
        random = np.random.default_rng([len(games), rows])
        while True:
            order = random.permutation(len(games))
            for some in np.array_split(order, -(-len(games) // GAMES_AT_A_TIME)):
                buffer = ReplayBuffer([games[index] for index in some])
                features, size = Rows(buffer, network.tokens), len(buffer.bonuses)
                targets = _targets(buffer, sigmoid(features.logits(latest(), np.arange(size))))
                for _ in range(2 * size // (SINGLES + 2 * PAIRS) + 1):
                    yield features, _drawn(targets, random)

    steps = rows // (SINGLES + 2 * PAIRS) + 1
    decay = min(max(DECAY_TIMES_GAMES / len(games), LEAST_DECAY), MOST_DECAY)
    boldness = min(1.0, len(games) / _ENOUGH)  # the layers would learn fewer games by heart
    if prior is not None:
        decay, boldness = decay * PRIOR_PULL, boldness * PRIOR_RATE
    optimisers = _optimisers(learned, boldness, decay)
    schedules = [
        LambdaLR(optimiser, lambda step: min(1.0, (step + 1) / _WARM_UP, 1.5 * (1 - step / steps)))
        for optimiser in optimisers
    ]
    for features, drawn in islice(batches(), steps):
        logits = features.forward(latest(), torch.cat([chosen for chosen, _ in drawn]))
        torch.autograd.backward(_loss(logits, torch.cat([wanted for _, wanted in drawn])))
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    return network.with_weights({name: value.detach().cpu().numpy() for name, value in latest().items()})


def _anchors(network: ValueNetwork, prior: ValueNetwork | None, evaluator: Evaluator[Any]) -> Tensors:
    """What the weights decay towards, where that is not zero."""
    if prior is not None:
        had = prior.with_tokens(network.tokens, evaluator)
        rows = [had.tokens.index(name) for name in network.tokens]
        return {
            name: tensor(value[rows] if "token" in name else value)
            for name, value in had.weights.items()
            if not name.endswith(_FIXED)
        }
    lines = {f"{part.name}_line": hand_set(part.columns) for part in parts_of(evaluator)}
    lines["token_line"] = np.array([hand_set_token(evaluator, name) for name in network.tokens], np.float32)
    return {name: tensor(line) for name, line in lines.items()}


def _optimisers(learned: Tensors, boldness: float, decay: float) -> list[torch.optim.Optimizer]:
    kinds: dict[str, list[Tensor]] = defaultdict(list)
    for name, value in learned.items():
        kind = name.rpartition("_")[2]
        kinds["layer" if kind in _LAYERS else "line" if kind in ("line", "bias") else "rest"].append(value)
    others = [
        {"params": kinds["line"], "lr": RATE / 2, "weight_decay": LINE_DECAY},
        {"params": kinds["rest"], "lr": RATE / 2 * boldness, "weight_decay": decay},
    ]
    return [
        torch.optim.Muon(kinds["layer"], RATE * boldness, decay, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True),
    ]


def _targets(buffer: ReplayBuffer, values: Floats) -> Targets:
    targets = [(buffer.episodes.rows, buffer.episodes.returns(values, buffer.luck, LAMBDA))]
    for twin, places in zip(buffer.twins, buffer.paired, strict=True):
        if len(places):
            targets.append((twin.rows[places], twin.returns(values, buffer.luck, PAIR_LAMBDA)[places]))
    return [(tensor(rows), tensor(wanted)) for rows, wanted in targets]


def _drawn(targets: Targets, random: np.random.Generator) -> Targets:
    single = tensor(random.integers(len(targets[0][0]), size=SINGLES))
    pair = tensor(random.integers(len(targets[-1][0]), size=PAIRS))
    return [(rows[at], wanted[at]) for (rows, wanted), at in zip(targets, (single, pair, pair), strict=False)]


def _loss(logits: Tensor, targets: Tensor) -> Tensor:
    loss = binary_cross_entropy_with_logits(logits[:SINGLES], targets[:SINGLES].clamp(0, 1))
    if len(logits) == SINGLES:
        return loss
    pairs = logits[SINGLES:].view(2, PAIRS)
    chances = pairs.detach().sigmoid()
    variance = (chances * (1 - chances)).mean(0)
    # Only the gap between the logits learns here. Or both would drift to where any gap is a small one.
    errors = chances + variance * (pairs - pairs.detach()) - targets[SINGLES:].view(2, PAIRS)
    # Over the variance, so that a nearly sure game counts as it does in the cross-entropy.
    squares = (errors[0] - errors[1]) ** 2 / variance.clamp(min=0.01)
    return loss + PAIR_WEIGHT * (squares + USUAL_ERROR**2).sqrt().mean()
