#!/usr/bin/env python3
"""Measures `sixfold batch` on Hexxagon, for `sixfold-lab bench batch`. Needs Linux and nats-server."""

import argparse
import filecmp
import json
import os
import random
import re
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

ROWS = [5, 6, 7, 8, 9, 8, 7, 6, 5]
ROUNDS = 3
MEGABYTE = 1e6
Process = subprocess.Popen[bytes]


@dataclass
class Run:
    seconds: float
    peak_bytes: int
    output: Path


@dataclass
class Cluster:
    url: str
    nodes: list[Process]
    store: Path

    def cpu_seconds(self) -> list[float]:
        stats = [Path(f"/proc/{node.pid}/stat").read_text().split() for node in self.nodes]
        return [(int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK") for stat in stats]

    def disk_bytes(self, stream: str) -> int:
        return sum(file.stat().st_size for file in self.store.glob(f"0/**/{stream}/msgs/*"))


def position(chance: random.Random) -> str:
    """Between 8 and 40 stones, scattered."""
    stones = chance.randrange(4, 21)
    cells = list("xo" * stones + "." * (sum(ROWS) - 2 * stones))
    chance.shuffle(cells)
    rows = "/".join("".join(cells.pop() for _ in range(length)) for length in ROWS)
    return re.sub(r"\.+", lambda run: str(len(run[0])), rows) + " x"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


@contextmanager
def background(*command: object) -> Iterator[Process]:
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def peak_bytes(process: Process) -> int:
    """0 once it has ended. The figure that wait() returns would include this script's own memory."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return int(found[1]) * 1024 if found else 0


class Bench:
    def __init__(self, binary: Path, folder: Path, scale: float) -> None:
        self.binary, self.folder, self.scale = binary, folder, scale
        chance = random.Random(1)
        self.positions = [position(chance) for _ in range(10_000)]

    def book(self, items: int) -> tuple[Path, int]:
        """Positions repeat after 10,000, which helps nobody: a batch has no cache."""
        count, path = max(1, round(items * self.scale)), self.folder / f"{items}.txt"
        with path.open("w") as file:
            file.writelines(self.positions[i % len(self.positions)] + "\n" for i in range(count))
        return path, count

    def run(self, name: str, book: Path, *options: object) -> Run:
        output = self.folder / name
        output.unlink(missing_ok=True)
        started, peak = time.monotonic(), 0
        with background(self.binary, "batch", book, "-o", output, *options) as batch:
            while batch.poll() is None:
                peak = max(peak, peak_bytes(batch))
                time.sleep(0.02)
            if batch.returncode != 0:
                raise SystemExit(f"{batch.args!r} ended with status {batch.returncode}")
        return Run(time.monotonic() - started, peak, output)

    def ask(self, *arguments: object) -> str:
        command = [str(word) for word in (self.binary, *arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def chunks(self, cluster: Cluster) -> int:
        return int(json.loads(self.ask("jobs", "--json", "--queue", cluster.url))["chunks"])

    @contextmanager
    def cluster(self, size: int) -> Iterator[Cluster]:
        ports = [free_port() for _ in range(size)]
        routes = [f"nats://127.0.0.1:{free_port()}" for _ in ports]
        with tempfile.TemporaryDirectory(dir=self.folder) as store, ExitStack() as stack:
            nodes = []
            for name, (port, route) in enumerate(zip(ports, routes)):
                options = ["-js", "-a", "127.0.0.1", "-p", port, "-sd", f"{store}/{name}"]
                if size > 1:
                    options += ["--name", name, "--cluster_name", "bench", "--cluster", route]
                    options += ["--routes", ",".join(routes)]
                nodes.append(stack.enter_context(background("nats-server", *options)))
            cluster = Cluster(",".join(f"nats://127.0.0.1:{p}" for p in ports), nodes, Path(store))
            with self.worker(cluster):
                # One item opens the streams and lanes, so that no run pays for elections.
                self.run("first", self.book(1)[0], "--nodes", 1, *queue(cluster))
            job = json.loads(self.ask("jobs", "--json", "--queue", cluster.url))["id"]
            self.ask("jobs", "delete", job, "--queue", cluster.url)
            yield cluster

    @contextmanager
    def worker(self, cluster: Cluster) -> Iterator[Process]:
        with background(self.binary, "worker", "--workers", 2, "--queue", cluster.url) as worker:
            time.sleep(0.3)
            yield worker


def queue(cluster: Cluster) -> list[str]:
    return ["--queue", cluster.url, "--retry-for", "1m"]


def same(one: Run, other: Run) -> None:
    if not filecmp.cmp(one.output, other.output, shallow=False):
        raise SystemExit(f"{one.output.name} and {other.output.name} differ")


def scaling(bench: Bench) -> tuple[float, int]:
    """Returns how long a chunk keeps one core busy, and how many items it has."""
    (book, items), limit = bench.book(2000), ["--nodes", 20_000]
    rounds = []
    for _ in range(ROUNDS):
        one = bench.run("one", book, *limit, "--workers", 1)
        two = bench.run("two", book, *limit, "--workers", 2)
        with bench.cluster(1) as cluster, bench.worker(cluster):
            queued = bench.run("queued", book, *limit, *queue(cluster))
            chunks, results = bench.chunks(cluster), cluster.disk_bytes("SIXFOLD_V1_RESULTS")
        same(one, two)
        same(one, queued)
        rounds.append([items / run.seconds for run in (one, two, queued)])
    with bench.cluster(1) as cluster:
        bench.ask("batch", book, *limit, *queue(cluster), "--detach")
        work = cluster.disk_bytes("SIXFOLD_V1_WORK")
    on_one, on_two, on_queue = (statistics.median(rates) for rates in zip(*rounds))
    print(f"{items:,} positions at 20,000 nodes, median of {ROUNDS} rounds, in positions a second")
    print(f"  one core {on_one:.1f}; two cores {on_two:.1f}, {on_two / on_one:.2f} times one")
    print(f"  queue {on_queue:.1f}, {on_queue / on_two:.1%} of two local cores")
    print(f"  a broker's disk, for a million: {work / items:.0f} MB of work,", end=" ")
    print(f"then {results / items:.0f} MB of results")
    return items / on_one / chunks, round(items / chunks)


def growth(bench: Bench) -> None:
    print("At 100 nodes a position, on two cores")
    for size in (100_000, 1_000_000):
        book, items = bench.book(size)
        local = bench.run("local", book, "--nodes", 100, "--workers", 2)
        with bench.cluster(1) as cluster, bench.worker(cluster):
            queued = bench.run("queued", book, "--nodes", 100, *queue(cluster))
        same(local, queued)
        for name, run in (("local", local), ("queue", queued)):
            peak = run.peak_bytes / MEGABYTE
            print(f"  {items:>9,} {name}: {run.seconds:6.2f} s, submitter's peak {peak:.1f} MB")


def broker_cost(bench: Bench, chunk_seconds: float, chunk_items: int) -> None:
    """Chunks of the same length as at 20,000 nodes, but searched quickly, so that many pass."""
    book, _ = bench.book(1000 * chunk_items)
    with bench.cluster(3) as cluster, bench.worker(cluster):
        before = cluster.cpu_seconds()
        bench.run("cost", book, "--nodes", 100, "--chunk-size", chunk_items, *queue(cluster))
        spent = [after - start for after, start in zip(cluster.cpu_seconds(), before)]
        cost = max(*spent, 0.01) / bench.chunks(cluster)
    print(f"Three brokers, chunks of {chunk_items} positions ({chunk_seconds:.2f} s at 20,000 nodes)")
    print(f"  the busiest spends {1000 * cost:.2f} ms of CPU a chunk,", end=" ")
    print(f"so one core of each feeds {chunk_seconds / cost:,.0f} worker cores")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=Path("target/release/sixfold"))
    parser.add_argument("--scale", type=float, default=1, help="multiplies every input's length")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.binary.resolve(), Path(folder), arguments.scale)
        chunk = scaling(bench)
        growth(bench)
        broker_cost(bench, *chunk)


if __name__ == "__main__":
    main()
