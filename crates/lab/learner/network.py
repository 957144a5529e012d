"""The grow engine's network, which `crates/search/src/grow/network` runs.

It rounds where the engine does, and the gradient passes each rounding unchanged.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

GROUPS = 32
FEATURE_ROWS = 256
HEAD_OUTPUTS = 8
PENALTY_SCALE = 8
# A matrix's 1 in the engine's file, and the largest weight that fits there.
MATRIX_ONE, LARGEST_WEIGHT = 1 << 13, 3.99
# The largest input and weight of a convolution, in their bytes, and the largest sum of 16 weights of one sign.
MAX_INPUT, MAX_WEIGHT, MAX_SUM = 127, 127, 250

Rows = tuple[Tensor, Tensor]
"""Numbers for each board, and for each cell."""


class Batch(NamedTuple):
    """The vacant cells of many boards, in one list."""

    board_features: Tensor
    cell_features: Tensor
    boards: Tensor  # Each cell's board.
    taps: Tensor  # Each cell and its neighbours. One past the last cell stands for a stone.
    groups: Tensor  # Each cell's group on either side, numbered across the batch.
    group_sizes: Tensor  # By board, side and group.

    @staticmethod
    def of(boards: Tensor, cells: Tensor, neighbours: int) -> "Batch":
        """Unpacks an arena's rows of bytes."""
        count, sizes = len(cells), boards[:, 8].long() + 256 * boards[:, 9].long()
        owners = torch.repeat_interleave(sizes, output_size=count)
        places = torch.arange(count, device=cells.device)[:, None]
        steps = cells[:, 12 : 12 + neighbours].view(torch.int8)
        taps = torch.cat([places, torch.where(steps == 0, count, places + steps)], 1).int()
        groups = cells[:, 18:] + GROUPS * (2 * owners[:, None] + torch.arange(2, device=cells.device))
        members = sums(torch.ones(2 * count, 1, device=cells.device), groups.flatten(), 2 * GROUPS * len(boards))
        return Batch(boards[:, :8].long(), cells[:, :12].long(), owners, taps, groups, members.view(-1, 2, GROUPS, 1))


def around(rows: Tensor, taps: Tensor) -> Tensor:
    """Each cell's row beside those of its neighbours."""
    return functional.embedding(taps, functional.pad(rows, (0, 0, 0, 1)))


def sums(rows: Tensor, owners: Tensor, count: int) -> Tensor:
    """The sum of each owner's rows."""
    return rows.new_zeros(count, rows.shape[1]).index_add(0, owners, rows)


def sum_rows(table: Tensor, features: Tensor) -> Tensor:
    """Looks features up by a product, whose gradient is quick however many cells share a row."""
    return table.new_zeros(features.shape[0], FEATURE_ROWS).scatter(1, features, 1.0) @ table


def rounded(numbers: Tensor) -> Tensor:
    return numbers + (numbers.round() - numbers).detach()


def least_steps(weights: Tensor) -> Tensor:
    """For each output, the step of `least_step` in the engine, which keeps its sums within 16 bits."""
    halves = weights.unflatten(-1, (-1, 8, 2, 2))
    totals = torch.stack([halves, -halves], -5).relu().sum((-3, -1)).flatten(-3).amax(-1)
    return torch.maximum(totals / MAX_SUM, weights.abs().amax(-1) / MAX_WEIGHT).clamp(min=1e-8)


def to_bytes(units: Tensor, levels: Tensor) -> Tensor:
    return rounded((units * levels).clamp(0, MAX_INPUT))


class Convolution(torch.autograd.Function):
    """A cell is its neighbour's neighbour, so one gather of the gradient serves rows and weights. Scattering is slow."""

    @staticmethod
    def forward(context: Any, rows: Tensor, weights: Tensor, taps: Tensor) -> Tensor:
        context.save_for_backward(rows, weights, taps)
        return around(rows, taps).flatten(1) @ weights.T

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        rows, weights, taps = context.saved_tensors
        width, half = weights.shape[0], taps.shape[1] // 2
        opposite = torch.cat([taps[:, :1], taps[:, 1 + half :], taps[:, 1 : 1 + half]], 1)
        gathered = around(gradient, opposite).flatten(1)
        by_rows = gathered @ weights.view(width, -1, width).transpose(0, 1).flatten(0, 1)
        return by_rows, (gathered.T @ rows).view(-1, width, width).transpose(0, 1).flatten(1), None


def convolve(rows: Tensor, weights: Tensor, scales: Tensor, taps: Tensor) -> Tensor:
    kind = torch.bfloat16 if rows.is_cuda else rows.dtype
    products: Tensor = Convolution.apply(rows.to(kind), weights.to(kind), taps)  # type: ignore[no-untyped-call]
    return products.float() * scales


def hear(rows: Tensor, pools: Tensor, batch: Batch) -> Tensor:
    """What each cell hears from the mean of its group on either side, and of the board."""
    sizes, width, (ours, theirs) = batch.group_sizes, rows.shape[1], batch.groups.unbind(1)
    totals = sums(rows, ours, sizes.numel()).index_add(0, theirs, rows).view(-1, 2, GROUPS, width)
    means, board = totals / sizes.clamp(min=1), totals[:, 0].sum(1) / sizes[:, 0].sum(1)
    said = [means[:, 0] @ pools[0].T + (board @ pools[2].T)[:, None], means[:, 1] @ pools[1].T]
    table = torch.stack(said, 1).view(-1, width)
    return table.index_select(0, ours) + table.index_select(0, theirs)


def block(
    trunk: Tensor, pools: Tensor, weights: Tensor, scales: Tensor, biases: Tensor, levels: Tensor, batch: Batch
) -> Tensor:
    rows = to_bytes(trunk, levels)
    inner = convolve(rows, weights[0], scales[0], batch.taps) + biases[0] + hear(rows, pools, batch) / levels
    return trunk + convolve(to_bytes(inner, levels), weights[1], scales[1], batch.taps) + biases[1]


class Network(nn.Module):
    """Matrices have a row for each output. Each block's second convolution starts at 0, and so does the head."""

    levels: Tensor

    def __init__(self, neighbours: int, blocks: int, width: int) -> None:
        super().__init__()
        self.neighbours, inputs = neighbours, (neighbours + 1) * width
        self.cell_features = nn.Parameter(0.1 * torch.randn(FEATURE_ROWS, width))
        self.board_features = nn.Parameter(0.02 * torch.randn(FEATURE_ROWS, width))
        self.pools = nn.Parameter(0.3 * width**-0.5 * torch.randn(blocks, 3, width, width))
        first = 0.6 * inputs**-0.5 * torch.randn(blocks, width, inputs)
        self.convolutions = nn.Parameter(torch.stack([first, torch.zeros_like(first)], 1))
        self.biases = nn.Parameter(torch.zeros(blocks, 2, width))
        self.head = nn.Parameter(torch.zeros(HEAD_OUTPUTS, width))
        # The levels into which each block divides a unit's 1.
        self.register_buffer("levels", torch.where(torch.arange(blocks) < 2, 16.0, 8.0))
        self.block: Callable[..., Tensor] = block

    def forward(self, batch: Batch) -> Rows:
        """Four outputs for each board, and for each cell."""
        board = sum_rows(self.board_features, batch.board_features)
        trunk = sum_rows(self.cell_features, batch.cell_features) + board.index_select(0, batch.boards)
        stored = rounded(MATRIX_ONE * self.convolutions) / MATRIX_ONE
        steps = least_steps(stored.detach())
        weights, scales = rounded(stored / steps[..., None]), steps / self.levels[:, None, None]
        for parts in zip(self.pools, weights, scales, self.biases, self.levels):
            trunk = self.block(trunk, *parts, batch)
        outputs = trunk.relu() @ self.head.T
        kinds = sums(outputs[:, 4:7], batch.boards, len(board)) / batch.group_sizes[:, 0].sum(1)
        return functional.pad(kinds, (0, 1)), torch.cat([outputs[:, :3], outputs[:, 3:4] / PENALTY_SCALE], 1)

    @torch.no_grad()
    def enlarged(self, blocks: int, width: int) -> "Network":
        """A deeper or wider network with the same outputs: nothing old listens to anything new yet."""
        old_blocks, _, old = self.biases.shape
        larger, taps = Network(self.neighbours, blocks, width), self.neighbours + 1
        larger.cell_features[:, :old], larger.board_features[:, :old] = self.cell_features, self.board_features
        larger.biases[:old_blocks, :, :old], larger.head[:, :old] = self.biases, self.head
        larger.pools[:old_blocks, :, :old] = functional.pad(self.pools, (0, width - old))
        by_tap = self.convolutions.unflatten(3, (taps, old))
        larger.convolutions[:old_blocks, :, :old] = functional.pad(by_tap, (0, width - old)).flatten(3)
        return larger

    @torch.no_grad()
    def limit(self) -> None:
        """Keeps the weights within what the engine's file holds."""
        for parameter in self.parameters():
            parameter.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
