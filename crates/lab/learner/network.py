"""The grow engine's network in floating point. `crates/search/src/grow/network` runs it in integers."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 32
GROUPS = 32
FEATURE_ROWS = 256
PENALTY_SCALE = 8
UNIT_ONE = 1 << 9
WEIGHT_ONE = 1 << 13
LARGEST_WEIGHT = 3.99
LARGEST_UNIT = 64


class Batch(NamedTuple):
    """The vacant cells of many boards, in one list."""

    board_features: Tensor
    cell_features: Tensor
    boards: Tensor  # Each cell's board.
    taps: Tensor  # Each cell and its neighbours. One past the last cell stands for a stone.
    groups: Tensor  # Each cell's group on either side, numbered across the batch.

    @staticmethod
    def of(boards: Tensor, cells: Tensor, neighbours: int) -> "Batch":
        """Unpacks an arena's rows of sixteen bytes."""
        count, sizes = len(cells), boards[:, 8].long() + 256 * boards[:, 9].long()
        owners = torch.repeat_interleave(sizes, output_size=count)
        places = torch.arange(count, device=cells.device)[:, None]
        steps = cells[:, 8 : 8 + neighbours].view(torch.int8)
        taps = torch.cat([places, torch.where(steps == 0, count, places + steps)], 1)
        groups = (cells[:, 14:] + GROUPS * owners[:, None]).T.contiguous()
        return Batch(boards[:, :8].long(), cells[:, :8].long(), owners, taps, groups)


class Around(torch.autograd.Function):
    """Each cell's row beside those of its neighbours.

    A cell is its neighbour's neighbour, so the gradient is gathered too. Scattering it is far slower.
    """

    @staticmethod
    def forward(context: Any, rows: Tensor, taps: Tensor) -> Tensor:
        context.save_for_backward(taps)
        return functional.pad(rows, (0, 0, 0, 1))[taps]

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        (taps,) = context.saved_tensors
        count, ring = taps.shape[0], taps.shape[1] - 1
        tap = torch.arange(ring + 1, device=taps.device)
        opposite = torch.where(tap == 0, 0, (tap - 1 + ring // 2) % ring + 1)
        gathered = gradient[taps.clamp(max=count - 1), opposite]
        return (gathered * (taps < count)[:, :, None]).sum(1).to(gradient.dtype), None


def around(rows: Tensor, taps: Tensor) -> Tensor:
    gathered: Tensor = Around.apply(rows, taps)  # type: ignore[no-untyped-call]
    return gathered


def sums(rows: Tensor, owners: Tensor, count: int) -> Tensor:
    """The sum of each owner's rows."""
    return rows.new_zeros(count, rows.shape[1]).index_add(0, owners, rows)


def means(rows: Tensor, owners: Tensor, count: int) -> Tensor:
    return sums(rows, owners, count) / sums(torch.ones_like(rows[:, :1]), owners, count).clamp(min=1)


def sum_rows(table: Tensor, features: Tensor) -> Tensor:
    """Looks features up by a product, whose gradient is quick however many cells share a row."""
    chosen = table.new_zeros(len(features), FEATURE_ROWS).scatter(1, features, 1.0)
    return chosen @ table


class Convolution(nn.Linear):
    def __init__(self, taps: int) -> None:
        super().__init__(taps * WIDTH, WIDTH)

    def over(self, rows: Tensor, taps: Tensor) -> Tensor:
        kind = torch.bfloat16 if rows.is_cuda else rows.dtype
        inputs = around(rows.to(kind), taps).flatten(1)
        return functional.linear(inputs, self.weight.to(kind)).float() + self.bias


class Block(nn.Module):
    def __init__(self, taps: int) -> None:
        super().__init__()
        self.pools = nn.ModuleList(nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(3))
        self.first, self.second = Convolution(taps), Convolution(taps)

    def forward(self, trunk: Tensor, batch: Batch) -> Tensor:
        rows, boards = trunk.relu(), len(batch.board_features)
        inner = self.first.over(rows, batch.taps)
        owners = [(batch.groups[0], GROUPS * boards), (batch.groups[1], GROUPS * boards), (batch.boards, boards)]
        for pool, (owner, count) in zip(self.pools, owners):
            inner = inner + pool(means(rows, owner, count)).index_select(0, owner)
        change = self.second.over(inner.clamp(0, LARGEST_UNIT), batch.taps).clamp(-LARGEST_UNIT, LARGEST_UNIT)
        return (trunk + change).clamp(-LARGEST_UNIT, LARGEST_UNIT)

    def parts(self) -> list[Tensor]:
        """Its share of the engine's file."""
        parts = [matrices(weight) for weight in self.pools.parameters()]
        for layer in (self.first, self.second):
            parts += [matrices(layer.weight), UNIT_ONE * layer.bias]
        return parts


class Network(nn.Module):
    def __init__(self, neighbours: int, blocks: int) -> None:
        super().__init__()
        self.neighbours = neighbours
        self.cell_features = nn.Parameter(0.2 * torch.randn(FEATURE_ROWS, WIDTH))
        self.board_features = nn.Parameter(0.02 * torch.randn(FEATURE_ROWS, WIDTH))
        self.blocks = nn.ModuleList(Block(neighbours + 1) for _ in range(blocks))
        self.head = nn.Linear(WIDTH, 7, bias=False)
        nn.init.zeros_(self.head.weight)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Four outputs for each board, and for each cell."""
        board = sum_rows(self.board_features, batch.board_features)
        trunk = sum_rows(self.cell_features, batch.cell_features) + board.index_select(0, batch.boards)
        for block in self.blocks:
            trunk = block(trunk, batch)
        outputs = self.head(trunk.relu())
        kinds = means(outputs[:, 4:], batch.boards, len(board))
        return functional.pad(kinds, (0, 1)), torch.cat([outputs[:, :3], outputs[:, 3:4] / PENALTY_SCALE], 1)

    @torch.no_grad()
    def limit(self) -> None:
        """Keeps the weights within what the engine's integers hold."""
        for parameter in self.parameters():
            parameter.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)

    @torch.no_grad()
    def file(self) -> bytes:
        """The network as the engine reads it."""
        parts = [UNIT_ONE * self.cell_features, UNIT_ONE * self.board_features]
        parts += [part for block in self.blocks if isinstance(block, Block) for part in block.parts()]
        parts.append(matrices(functional.pad(self.head.weight, (0, 0, 0, WIDTH - self.head.out_features))))
        numbers = torch.cat([part.flatten() for part in parts]).round().clamp(-32768, 32767).short()
        body: bytes = numbers.cpu().numpy().astype("<i2").tobytes()
        return b"SFGN" + bytes([1, self.neighbours == 6, len(self.blocks)]) + body


def matrices(weight: Tensor) -> Tensor:
    """Puts each output's weights for a pair of inputs side by side."""
    return WEIGHT_ONE * weight.view(WIDTH, -1, 2).transpose(0, 1)
