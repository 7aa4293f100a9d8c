"""Fitting the guide: a softmax over each group of rivals, towards those that the best plans went through."""

from collections import Counter
from itertools import chain

import numpy as np
import torch
from torch import Tensor

from lazaretto.bots.native.guide import CUE_BITS, CUE_VALUES, CUES, STAGES, STEPS_A_LOGIT
from lazaretto.bots.network import NO_GUIDE, Floats, GuideWeights
from lazaretto.bots.training.guide_lessons import Lessons
from lazaretto.bots.training.model import DEVICE

_LEAST_SEEN = 40  # a rarer kind of move is always tried
_EPOCHS, _BATCHES = 5, 60
_RATE = 0.04
_PRIOR = 1.5  # the pull of each weight towards zero, in searches' worth of evidence
_SHARPNESS = 8.0
_ROW = CUES * CUE_VALUES


def fit_guide(lessons: list[tuple[Lessons, Lessons]]) -> GuideWeights:
    moves, positions = ([pair[side] for pair in lessons if pair[side].sizes] for side in (0, 1))
    if not moves or not positions:
        return NO_GUIDE
    kinds, weights, _ = _fit(moves)
    position, position_weights, sharpness = _fit(positions)
    return GuideWeights(kinds + position, np.concatenate((weights, position_weights)), sharpness)


class _Batch:
    def __init__(self, lessons: list[Lessons], kinds: dict[str, int]) -> None:
        def joined(name: str, kind: torch.dtype) -> Tensor:
            numbers = list(chain.from_iterable(getattr(one, name) for one in lessons))
            return torch.tensor(numbers, dtype=kind, device=DEVICE)

        self.groups = torch.repeat_interleave(joined("sizes", torch.int64))
        self.values, self.shares = joined("values", torch.float32), joined("shares", torch.float32)
        slots = torch.arange(CUES, device=DEVICE)
        cues = joined("cues", torch.int64)[:, None] >> slots * CUE_BITS & CUE_VALUES - 1
        kind = torch.tensor([kinds[name] for one in lessons for name in one.kinds], device=DEVICE)
        rows = kind * STAGES + cues[:, 0].clamp(max=STAGES - 1)
        self.places = (rows[:, None] * _ROW + slots * CUE_VALUES + cues).int()

    def loss(self, weights: Tensor, sharpness: Tensor) -> Tensor:
        looked_up = weights.flatten().index_select(0, self.places.flatten()).view(-1, CUES)
        logits = looked_up.sum(1) + sharpness * self.values
        totals = torch.zeros(len(logits), device=DEVICE).index_add(
            0, self.groups, logits.clamp(-60, 60).exp()
        )
        return (self.shares * (totals[self.groups].log() - logits)).sum()


def _fit(lessons: list[Lessons]) -> tuple[list[str], Floats, float]:
    seen = Counter(chain.from_iterable(one.kinds for one in lessons))
    kinds = {name: row for row, name in enumerate(sorted(seen))}
    batches = [_Batch(lessons[start::_BATCHES], kinds) for start in range(min(_BATCHES, len(lessons)))]
    # A weight is the sum of what all kinds and stages share, and of what each adds.
    shapes = [(rows, stages, CUES, CUE_VALUES) for rows in (1, len(kinds)) for stages in (1, STAGES)]
    parts = [torch.zeros(shape, device=DEVICE, requires_grad=True) for shape in shapes]
    sharpness = torch.tensor(_SHARPNESS, device=DEVICE, requires_grad=True)
    weighed = torch.arange(CUE_VALUES, device=DEVICE) > 0

    def weights() -> Tensor:
        return (parts[0] + parts[1] + parts[2] + parts[3]) * weighed

    optimiser = torch.optim.Adam(parts, _RATE)
    optimiser.add_param_group({"params": [sharpness], "lr": 5 * _RATE})
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.02, _EPOCHS * len(batches))
    for batch in batches * _EPOCHS:
        pull = _PRIOR / len(batches) * sum(part.square().sum() for part in parts)
        optimiser.zero_grad()
        torch.autograd.backward(batch.loss(weights(), sharpness) + pull)
        optimiser.step()
        schedule.step()
    known = [name for name in kinds if seen[name] >= _LEAST_SEEN]
    fitted = weights().detach().flatten(1).cpu().numpy()[[kinds[name] for name in known]]
    return known, np.round(fitted * STEPS_A_LOGIT) / np.float32(STEPS_A_LOGIT), sharpness.item()
