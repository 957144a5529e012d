"""What the network is asked to get right."""

import torch
from network import Batch, Rows, around, sums
from torch import Tensor

# Keeps the logits of options that are never taken from drifting away.
LOGIT_DECAY = 5e-5
FREE_LOGIT, EXCESS_DECAY = 12, 1e-3


def losses(batch: Batch, outputs: Rows, labels: Rows) -> Tensor:
    """For each board on average: the policy's loss, and the value's by cell, by region and in all.

    A search compares sums over many cells, in which small errors of one sign add up.
    """
    (kinds, cells), (kind_labels, cell_labels) = outputs, labels
    boards, logits, slopes = kinds.shape[0], cells[:, :2], cell_labels[:, :2]
    gain = (kinds[:, :3] * kind_labels[:, :3]).sum() + (logits * slopes).sum()
    policy = drift(kinds) + drift(logits) - gain
    ownership = cells[:, 2] - cell_labels[:, 2]
    penalties = (cells[:, 3] - cell_labels[:, 3]) * kind_labels[:, 3].index_select(0, batch.boards)
    by_cell = 0.5 * ownership.square().sum() + 0.05 * penalties.square().sum()
    points = (ownership + penalties)[:, None]
    by_region = 0.5 * blur(blur(points, batch.taps), batch.taps).square().sum()
    in_all = 0.1 * sums(points, batch.boards, boards).square().sum()
    return torch.stack([policy, by_cell, by_region, in_all]) / boards


def drift(logits: Tensor) -> Tensor:
    return (LOGIT_DECAY * logits.square() + EXCESS_DECAY * (logits.abs() - FREE_LOGIT).relu().square()).sum()


def blur(rows: Tensor, taps: Tensor) -> Tensor:
    return around(rows, taps).mean(1)
