"""Talking to `sixfold-lab grow GAME arena`, which plays the games and labels them."""

import struct
import subprocess

import numpy
import torch
from network import Batch
from torch import Tensor

ONE = 1024
NEIGHBOURS = {"hexsymple": 6, "symple": 4}

Rows = tuple[Tensor, Tensor]
"""Four numbers for each board, and for each cell."""


class Arena:
    """One process."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pipesize=1 << 20)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout

    def send(self, *messages: bytes) -> None:
        for message in messages:
            self.input.write(struct.pack("<I", len(message)))
            self.input.write(message)
        self.input.flush()

    def receive(self) -> bytearray:
        header = self.output.read(4)
        if len(header) < 4:
            raise SystemExit(f"the arena has ended with status {self.process.wait()}")
        return bytearray(self.output.read(struct.unpack("<I", header)[0]))


class Arenas:
    """Several processes, whose games make one batch."""

    def __init__(self, lab: str, game: str, games: int, options: list[list[str]], device: str) -> None:
        self.arenas = [Arena([lab, "grow", game, "arena", f"--games={games}", *own]) for own in options]
        self.neighbours, self.games, self.device = NEIGHBOURS[game], games, device
        self.cell_counts: list[int] = []

    def scenes(self) -> Batch:
        parts = self.receive(torch.uint8, 16)
        self.cell_counts = [len(part) - self.games for part in parts]
        return Batch.of(*self.join(parts), self.neighbours)

    def answer(self, outputs: Rows, temperature: float, far_share: float) -> None:
        boards, cells = ((ONE * rows).round().clamp(-32767, 32767).short().cpu() for rows in outputs)
        for arena, *own in zip(self.arenas, boards.split(self.games), cells.split(self.cell_counts)):
            arena.send(struct.pack("<2f", temperature, far_share), b"".join(rows.numpy().data for rows in own))

    def numbers(self) -> Rows | None:
        """Labels or outputs, if there are any yet."""
        parts = self.receive(torch.int16, 4)
        if not parts:
            return None
        boards, cells = self.join(parts)
        return boards / ONE, cells / ONE

    def margins(self) -> list[float]:
        return [margin for arena in self.arenas for margin in numpy.frombuffer(arena.receive(), "<f4").tolist()]

    def close(self) -> None:
        for arena in self.arenas:
            arena.process.communicate()

    def receive(self, kind: torch.dtype, width: int) -> list[Tensor]:
        messages = filter(None, [arena.receive() for arena in self.arenas])
        return [torch.frombuffer(message, dtype=kind).view(-1, width).to(self.device) for message in messages]

    def join(self, parts: list[Tensor]) -> Rows:
        return torch.cat([part[: self.games] for part in parts]), torch.cat([part[self.games :] for part in parts])
