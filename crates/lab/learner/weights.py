"""The engine's file of a network, which `crates/search/src/grow/network/file.rs` describes."""

from collections.abc import Iterator

import numpy
import torch
from network import HEAD_OUTPUTS, MATRIX_ONE, Network
from torch import Tensor

MAGIC = b"SFGN"
ROW_ONE = 1 << 9
# Version 1 has one width, a head as wide, and rows for fewer features.
FIRST_WIDTH, FIRST_FEATURE_ROWS = 32, 112


def parts(network: Network, head: Tensor) -> Iterator[tuple[Tensor, int]]:
    """Views of the weights in the file's order, each with its 1."""

    def paired(matrix: Tensor) -> tuple[Tensor, int]:
        return matrix.unflatten(1, (-1, 2)).transpose(0, 1), MATRIX_ONE

    yield from [(network.cell_features.detach(), ROW_ONE), (network.board_features.detach(), ROW_ONE)]
    for pools, convolutions, biases in zip(
        network.pools.detach(), network.convolutions.detach(), network.biases.detach()
    ):
        yield from map(paired, pools)
        for matrix, row in zip(convolutions, biases):
            yield from [paired(matrix), (row, ROW_ONE)]
    yield paired(head)


def write(network: Network) -> bytes:
    blocks, _, width = network.biases.shape
    numbers = torch.cat([(one * part).flatten() for part, one in parts(network, network.head.detach())])
    body: bytes = numbers.round().cpu().numpy().astype("<i2").tobytes()
    return MAGIC + bytes([2, network.neighbours == 6, blocks, width]) + body


@torch.no_grad()
def read(file: bytes, neighbours: int) -> Network:
    """Raises a ValueError that says what is wrong with the file."""
    if len(file) < 8 or file[:4] != MAGIC or file[4] not in (1, 2):
        raise ValueError("this is not a network for a grow game, of version 1 or 2")
    if file[5] != (neighbours == 6):
        raise ValueError("the file is for the other grow game")
    is_first = file[4] == 1
    width, body = (FIRST_WIDTH, file[7:]) if is_first else (file[7], file[8:])
    network, head = Network(neighbours, file[6], width), torch.zeros(width if is_first else HEAD_OUTPUTS, width)
    views = list(parts(network, head))
    sizes = [part.numel() for part, _ in views]
    if len(body) != 2 * sum(sizes):
        raise ValueError(f"the file does not end after {file[6]} blocks: it has {len(file)} bytes")
    for (part, one), numbers in zip(views, torch.tensor(numpy.frombuffer(body, "<i2")).split(sizes)):
        part.copy_(numbers.view(part.shape) / one)
    network.head.copy_(head[:HEAD_OUTPUTS])
    if is_first:
        network.cell_features[FIRST_FEATURE_ROWS:] = 0
    return network
