"""Talking to `sixfold-lab grow GAME arena`, which plays the games and labels them."""

import struct
import subprocess
from concurrent.futures import Future, ThreadPoolExecutor

import torch
from network import Batch, Rows
from torch import Tensor

ONE = 1024
ENCODING_ROW = 20
NEIGHBOURS = {"hexsymple": 6, "symple": 4}


class Arena:
    """One process. A thread of its own waits on its pipes, so that all arenas move their bytes at once."""

    def __init__(self, command: list[str], pinned: bool) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pipesize=1 << 20)
        assert self.process.stdin and self.process.stdout
        self.input, self.output, self.pinned = self.process.stdin, self.process.stdout, pinned
        self.thread = ThreadPoolExecutor(1)

    def send(self, *messages: bytes) -> None:
        for message in messages:
            self.input.write(struct.pack("<I", len(message)) + message)
        self.input.flush()

    def receive(self) -> Tensor:
        header = self.output.read(4)
        if len(header) < 4:
            raise SystemExit(f"the arena has ended with status {self.process.wait()}")
        message = torch.empty(struct.unpack("<I", header)[0], dtype=torch.uint8, pin_memory=self.pinned)
        self.output.readinto(message.numpy())  # type: ignore[attr-defined]
        return message


class Arenas:
    """Several processes, whose games make one batch."""

    def __init__(self, lab: str, game: str, games: int, options: list[list[str]], device: str) -> None:
        commands = [[lab, "grow", game, "arena", f"--games={games}", *own] for own in options]
        self.arenas = [Arena(command, pinned=device != "cpu") for command in commands]
        self.neighbours, self.games, self.device = NEIGHBOURS[game], games, device
        self.cell_counts: list[int] = []
        self.expected: list[list[Future[Tensor]]] = []
        self.expect()

    def encodings(self) -> Batch:
        parts = [message.view(-1, ENCODING_ROW) for message in self.receive()]
        self.cell_counts = [len(part) - self.games for part in parts]
        return Batch.of(*self.join(parts), self.neighbours)

    def answer(self, outputs: Rows, temperature: float, far_share: float) -> None:
        """Sets the arenas playing. They answer with `numbers` and then with `encodings`."""
        boards, cells = ((ONE * rows).round().clamp(-32767, 32767).short().cpu() for rows in outputs)
        for arena, *own in zip(self.arenas, boards.split(self.games), cells.split(self.cell_counts)):
            numbers = b"".join(rows.numpy().data for rows in own)
            arena.thread.submit(arena.send, struct.pack("<2f", temperature, far_share), numbers)
        self.expect()
        self.expect()

    def numbers(self) -> Rows | None:
        """Labels or outputs, if there are any yet."""
        parts = [message.view(torch.int16).view(-1, 4) for message in self.receive() if len(message)]
        if not parts:
            return None
        boards, cells = self.join(parts)
        return boards / ONE, cells / ONE

    def expect(self) -> None:
        """Begins to read each arena's next message."""
        self.expected.append([arena.thread.submit(arena.receive) for arena in self.arenas])

    def close(self) -> None:
        for arena in self.arenas:
            arena.thread.shutdown()
            arena.process.communicate()

    def receive(self) -> list[Tensor]:
        return [message.result().to(self.device, non_blocking=True) for message in self.expected.pop(0)]

    def join(self, parts: list[Tensor]) -> Rows:
        return torch.cat([part[: self.games] for part in parts]), torch.cat([part[self.games :] for part in parts])
