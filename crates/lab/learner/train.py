"""Trains the grow engine's network by self-play. Run it again to resume.

It leaves the engine's file in FOLDER/GAME.net, and its own state beside that.
"""

import argparse
import collections
import os
import random
import statistics
import sys
import time
from pathlib import Path

import torch
from arenas import NEIGHBOURS, Arenas, Rows
from losses import losses
from network import Batch, Network
from torch import Tensor

SECONDS_PER_SAVE = 30
# A step that takes more seconds than this was compiling, which must not use up the time.
LONGEST_STEP = 10
WARM_UP_STEPS = 100
# The first and the last: the points that make an option e times as likely, and the share with which far points count.
TEMPERATURES = (0.25, 0.1)
FAR_SHARES = (0.3, 0.8)
# The mean by which an output of the engine's integers may differ from the learner's.
TOLERANCE = 0.02


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("game", choices=NEIGHBOURS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, default=60, help="how long to learn, earlier runs included")
    parser.add_argument("--rate", type=float, default=0.002, help="the learning rate, which falls from this to zero")
    parser.add_argument("--blocks", type=int, default=4, help="the depth of the network")
    parser.add_argument("--arenas", type=int, default=1, help="how many processes play")
    parser.add_argument("--games", type=int, default=512, help="how many games each plays at once")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="where to learn")
    parser.add_argument("--compile", action="store_true", help="compile the network first, which pays on a GPU")
    parser.add_argument("--lab", default="target/release/sixfold-lab", help="the program that plays")
    return parser.parse_args()


class Learner:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.network = Network(NEIGHBOURS[options.game], options.blocks).to(options.device)
        self.optimizer = torch.optim.AdamW(self.network.parameters(), betas=(0.9, 0.99), weight_decay=0.01)
        self.state_path = options.folder / f"{options.game}.state"
        self.path = options.folder / f"{options.game}.net"
        self.seconds, self.steps = 0.0, 0
        if self.state_path.exists():
            network, optimizer, self.seconds, self.steps = torch.load(self.state_path, options.device)
            self.network.load_state_dict(network)
            self.optimizer.load_state_dict(optimizer)
        if options.compile:
            self.predict = torch.compile(self.predict, dynamic=True)  # type: ignore[method-assign]
            self.judge = torch.compile(self.judge, dynamic=True)  # type: ignore[method-assign]

    def progress(self) -> float:
        return min(1.0, self.seconds / float(60 * self.options.minutes))

    def predict(self, batch: Batch) -> Rows:
        with torch.no_grad():
            boards, cells = self.network(batch)
        return boards, cells

    def judge(self, batch: Batch, labels: Rows) -> Tensor:
        return losses(batch, self.network(batch), labels)

    def learn(self, batch: Batch, labels: Rows) -> Tensor:
        self.steps += 1
        share = min(1.0, self.steps / WARM_UP_STEPS) * (1 - self.progress())
        self.optimizer.param_groups[0]["lr"] = share * self.options.rate
        self.optimizer.zero_grad()
        parts = self.judge(batch, labels)
        parts.sum().backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 20.0)
        self.optimizer.step()
        return parts.detach()

    def save(self) -> None:
        """Replaces each file in one step, so that an interrupted run leaves the old one whole."""
        self.network.limit()
        draft = self.path.with_suffix(".draft")
        torch.save((self.network.state_dict(), self.optimizer.state_dict(), self.seconds, self.steps), draft)
        os.replace(draft, self.state_path)
        draft.write_bytes(self.network.file())
        os.replace(draft, self.path)

    def open_arenas(self, count: int, *extra: str) -> Arenas:
        options = self.options
        seeds = [[f"--seed={random.getrandbits(63)}", *extra] for _ in range(count)]
        return Arenas(options.lab, options.game, options.games, seeds, options.device)


def train(learner: Learner) -> None:
    """The arenas play their next turns while the network learns from earlier ones."""
    arenas = learner.open_arenas(learner.options.arenas)
    waiting: collections.deque[Batch] = collections.deque()
    labels, margins, clock, saved = None, [], time.monotonic(), learner.seconds
    while learner.progress() < 1:
        waiting.append(arenas.scenes())
        temperature, far_share = (
            first + (last - first) * learner.progress() for first, last in (TEMPERATURES, FAR_SHARES)
        )
        arenas.answer(learner.predict(waiting[-1]), temperature, far_share)
        if labels:
            parts = learner.learn(waiting.popleft(), labels)
            if learner.seconds - saved >= SECONDS_PER_SAVE:
                learner.save()
                report(learner, parts, margins)
                margins, saved = [], learner.seconds
        labels = arenas.numbers()
        margins += arenas.margins()
        before, clock = clock, time.monotonic()
        if learner.steps:
            learner.seconds += min(clock - before, LONGEST_STEP)
    arenas.close()
    learner.save()


def report(learner: Learner, parts: Tensor, margins: list[float]) -> None:
    margin = f"{statistics.fmean(margins):+.1f} points in {len(margins)} games" if margins else "no games"
    errors = ", ".join(f"{part:.2f}" for part in parts[1:].tolist())
    print(
        f"{learner.seconds:.0f} s, {learner.steps} steps: value losses {errors}; {margin} against the quick policy",
        file=sys.stderr,
    )


def check(learner: Learner, turns: int = 30) -> None:
    """Fails unless the engine makes the same of the file as the learner does of its network."""
    arenas, worst = learner.open_arenas(1, f"--network={learner.path}"), 0.0
    for _ in range(turns):
        ours, theirs = learner.predict(arenas.scenes()), arenas.numbers()
        assert theirs
        worst = max(worst, float((torch.cat(ours).clamp(-32, 32) - torch.cat(theirs)).abs().mean()))
        arenas.answer(ours, 0.0, 0.0)
        arenas.numbers()
        arenas.margins()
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
