"""The learner of `sixfold-lab train GAME FOLDER --torch`, which passes on the options after `--`.

It leaves the engine's file in FOLDER/GAME.net, and how far it has come beside that.
"""

import argparse
import collections
import os
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
import weights
from arenas import NEIGHBOURS, Arenas
from losses import losses
from network import Batch, Network, Rows
from optimizer import Optimizer
from torch import Tensor

EMBEDDED = Path(__file__).resolve().parents[2] / "search" / "weights"
SECONDS_PER_SAVE = 30
# A step that takes more seconds than this was compiling or paused, which must not use up the time.
LONGEST_STEP = 5
WARM_UP_STEPS = 100
# A rounded weight flips back and forth however low the rate. From here on they stay, and the rest settles.
SETTLING = 0.97
# The mean by which an output of the engine may differ from the learner's.
TOLERANCE = 0.05


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("game", choices=NEIGHBOURS)
    parser.add_argument("folder", type=Path)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--from", dest="start", type=Path, help="the network to go on from, if not the embedded one")
    start.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--blocks", type=int, help="deepen the network to so many blocks")
    parser.add_argument("--width", type=int, choices=range(32, 256, 32), metavar="32N", help="widen the network")
    parser.add_argument("--minutes", type=float, default=60, help="how long to learn, earlier runs included")
    parser.add_argument("--rate", type=float, default=0.002, help="the learning rate, which falls from this to zero")
    parser.add_argument(
        "--temperature", type=float, default=0.15, help="the points that make an option e times as likely"
    )
    parser.add_argument("--far-share", type=float, default=0.5, help="the share with which far points count")
    parser.add_argument("--arenas", type=int, default=1, help="how many processes play")
    parser.add_argument("--games", type=int, default=512, help="how many games each plays at once")
    parser.add_argument("--sizes", type=int, nargs="+", default=[], help="the boards, as the lab's --size gives them")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="where to learn")
    parser.add_argument("--compile", action="store_true", help="compile the network first, which pays on a GPU")
    parser.add_argument("--lab", default="target/release/sixfold-lab", help="the program that plays")
    return parser.parse_args()


def first_network(options: argparse.Namespace) -> Network:
    neighbours, path = NEIGHBOURS[options.game], options.start or EMBEDDED / f"{options.game}.net"
    try:
        network = weights.read(path.read_bytes(), neighbours)
    except (OSError, ValueError) as error:
        raise SystemExit(f"cannot go on from {path}: {error}") from error
    old_blocks, _, old_width = network.biases.shape
    blocks, width = options.blocks or old_blocks, options.width or old_width
    if options.afresh:
        return Network(neighbours, blocks, width)
    if blocks < old_blocks or width < old_width:
        raise SystemExit(f"{path} has {old_blocks} blocks of width {old_width}: a smaller network needs --afresh")
    return network.enlarged(blocks, width)


def compiled(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Compiles a function for any number of cells. Its other sizes stay fixed, which makes quicker kernels."""
    inner = torch.compile(function, fullgraph=True)

    def call(*arguments: Tensor | tuple[Tensor, ...]) -> Tensor:
        tensors = [part for it in arguments for part in (it if isinstance(it, tuple) else [it]) if part.dim()]
        cells = max(map(len, tensors))
        for tensor in tensors:
            if len(tensor) == cells:
                torch._dynamo.maybe_mark_dynamic(tensor, 0)
        return inner(*arguments)

    return call


class Learner:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.seconds, self.steps = options, 0.0, 0
        self.path = options.folder / f"{options.game}.net"
        self.progress_path = self.path.with_suffix(".progress")
        if self.path.exists():
            options.start, options.afresh = self.path, False
        if self.path.exists() and self.progress_path.exists():
            self.seconds, self.steps = torch.load(self.progress_path)
        self.first_step = self.steps
        self.network = first_network(options).to(options.device)
        self.optimizer = Optimizer(self.network)
        self.losses: Callable[[Batch, Rows, Rows], Tensor] = losses
        if options.compile:
            self.network.block = compiled(self.network.block)
            self.losses = compiled(losses)

    def progress(self) -> float:
        return min(1.0, self.seconds / float(60 * self.options.minutes))

    @torch.no_grad()
    def predict(self, batch: Batch) -> Rows:
        return self.network.forward(batch)

    def learn(self, batch: Batch, labels: Rows) -> Tensor:
        self.steps += 1
        parts = self.losses(batch, self.network(batch), labels)
        parts.sum().backward()
        if self.progress() > SETTLING:
            self.network.convolutions.grad = None
        warmth = min(1.0, (self.steps - self.first_step) / WARM_UP_STEPS)
        self.optimizer.step(self.options.rate * warmth * (1 - self.progress()))
        return parts.detach()

    def save(self) -> None:
        """Replaces each file in one step, so that an interrupted run leaves the old one whole."""
        draft = self.path.with_suffix(".draft")
        draft.write_bytes(weights.write(self.network))
        os.replace(draft, self.path)
        torch.save((self.seconds, self.steps), draft)
        os.replace(draft, self.progress_path)

    def open_arenas(self, count: int, *extra: str) -> Arenas:
        options = self.options
        sizes = [f"--size={size}" for size in options.sizes]
        seeds = [[f"--seed={random.getrandbits(63)}", *sizes, *extra] for _ in range(count)]
        return Arenas(options.lab, options.game, options.games, seeds, options.device)


def train(learner: Learner) -> None:
    """The arenas play their next turns while the network learns from earlier ones."""
    options = learner.options
    learner.save()
    arenas = learner.open_arenas(options.arenas)
    waiting: collections.deque[Batch] = collections.deque()
    recent: list[Tensor] = []
    labels, clock, saved = None, time.monotonic(), learner.seconds
    while learner.progress() < 1:
        waiting.append(arenas.encodings())
        arenas.answer(learner.predict(waiting[-1]), options.temperature, options.far_share)
        if labels:
            recent.append(learner.learn(waiting.popleft(), labels))
        if recent and learner.seconds - saved >= SECONDS_PER_SAVE:
            learner.save()
            errors = ", ".join(f"{part:.2f}" for part in torch.stack(recent).mean(0)[1:].tolist())
            print(f"{learner.seconds:.0f} s, {learner.steps} steps: value losses {errors}", file=sys.stderr)
            recent, saved = [], learner.seconds
        labels = arenas.numbers()
        before, clock = clock, time.monotonic()
        if learner.steps > learner.first_step:
            learner.seconds += min(clock - before, LONGEST_STEP)
    arenas.close()
    learner.save()


def check(learner: Learner, turns: int = 30) -> None:
    """Fails unless the engine makes the same of the file as the learner does of its network."""
    learner.options.games = min(learner.options.games, 16)
    arenas, worst = learner.open_arenas(1, f"--network={learner.path}"), 0.0
    network = weights.read(learner.path.read_bytes(), arenas.neighbours).requires_grad_(False).to(arenas.device)
    for _ in range(turns):
        arenas.expect()
        ours, theirs = network(arenas.encodings()), arenas.numbers()
        assert theirs
        worst = max(worst, float((torch.cat(ours).clamp(-32, 32) - torch.cat(theirs)).abs().mean()))
        arenas.answer(ours, 0.0, 0.0)
        arenas.numbers()
    arenas.close()
    print(f"{learner.steps} steps; the engine's outputs differ by up to {worst:.4f} on average", file=sys.stderr)
    if not worst <= TOLERANCE:
        raise SystemExit(f"that is more than {TOLERANCE}, so {learner.path} is not the network that was trained")


def main() -> None:
    options = arguments()
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.set_float32_matmul_precision("high")
    learner = Learner(options)
    train(learner)
    check(learner)


if __name__ == "__main__":
    main()
