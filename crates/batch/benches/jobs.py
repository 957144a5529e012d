#!/usr/bin/env python3
"""Measures a job through the job service against the queue itself, then kills each thing it rests on.

`sixfold-lab bench jobs` runs it.
"""

import argparse
import json
import resource
import socket
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from batch import MEGABYTE, Bench, Cluster, Process, Run, background, free_port, peak_bytes, queue, same

# So few that the cost of carrying an item shows beside that of its search.
LIMIT = ["--nodes", 100]
Job = dict[str, Any]


@dataclass
class Replica:
    address: str
    process: Process


@contextmanager
def replica(bench: Bench, cluster: Cluster) -> Iterator[Replica]:
    address = f"127.0.0.1:{free_port()}"
    with background(bench.binary, "serve", "--listen", address, "--queue", cluster.url) as process:
        bench.ask("jobs", "--server", address, "--retry-for", "1m")
        yield Replica(address, process)


def direct(bench: Bench, book: Path) -> Run:
    with bench.cluster(1) as cluster, bench.worker(cluster):
        return bench.run("direct", book, *LIMIT, *queue(cluster))


def served(bench: Bench, book: Path) -> Run:
    """The peak is the server's."""
    output = bench.folder / "served"
    output.unlink(missing_ok=True)
    with bench.cluster(1) as cluster, bench.worker(cluster), replica(bench, cluster) as server:
        started = time.monotonic()
        job = bench.ask("batch", book, *LIMIT, "--server", server.address, "--detach").strip()
        bench.ask("jobs", "fetch", job, "-o", output, "--server", server.address)
        return Run(time.monotonic() - started, peak_bytes(server.process), output)


def cpu_seconds() -> float:
    """Of every process that has ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def rates(bench: Bench, book: Path, rounds: int) -> Run:
    """Returns the last run on the queue itself."""
    by_clock, by_cpu = [], []
    for _ in range(rounds):
        start = cpu_seconds()
        plain = direct(bench, book)
        middle = cpu_seconds()
        hosted = served(bench, book)
        plain_cpu, hosted_cpu = middle - start, cpu_seconds() - middle
        same(plain, hosted)
        by_clock.append(plain.seconds / hosted.seconds)
        by_cpu.append(plain_cpu / hosted_cpu)
        print(f"  queue {plain.seconds:.1f} s ({plain_cpu:.1f} s of CPU);", end=" ")
        print(f"service {hosted.seconds:.1f} s ({hosted_cpu:.1f} s of CPU),", end=" ")
        print(f"server's peak {hosted.peak_bytes / MEGABYTE:.0f} MB", flush=True)
    clock, cpu = statistics.median(by_clock), statistics.median(by_cpu)
    print(f"  the service has {clock:.0%} of the queue's rate, and {cpu:.0%} of its items for each second of CPU")
    return plain


def leader(cluster: Cluster) -> Process:
    """The broker that hands out the work."""
    with socket.create_connection(("127.0.0.1", int(cluster.url.rsplit(":", 1)[1]))) as broker:
        broker.sendall(b"CONNECT {}\r\nSUB reply 1\r\nPUB $JS.API.STREAM.INFO.SIXFOLD_V1_WORK reply 0\r\n\r\n")
        info = next(line for line in broker.makefile() if line.startswith("{"))
    return cluster.nodes[int(json.loads(info)["cluster"]["leader"])]


def finish(process: Process) -> None:
    if process.wait() != 0:
        raise SystemExit(f"{process.args!r} ended with status {process.returncode}")


def kills(bench: Bench, book: Path, items: int) -> Run:
    """Three brokers, three replicas and two workers. Nothing that is killed comes back."""
    output, started = bench.folder / "survived", time.monotonic()
    with bench.cluster(3) as cluster, ExitStack() as stack:
        taker, heir, last = (stack.enter_context(replica(bench, cluster)) for _ in range(3))
        worker, _ = (stack.enter_context(bench.worker(cluster)) for _ in range(2))

        def start(*arguments: object) -> Process:
            return stack.enter_context(background(bench.binary, *arguments))

        def kill(what: str, victim: Callable[[], Process], is_due: Callable[[Job], bool]) -> str:
            """Returns the job's id."""
            while True:
                listed = bench.ask("jobs", "--json", "--server", last.address, "--retry-for", "2m")
                if listed and is_due(job := json.loads(listed)):
                    break
                time.sleep(0.5)
            if job["state"] == "done":
                raise SystemExit(f"the job was done before {what} could be killed: raise --scale")
            victim().kill()
            done = f"{job['chunksDone']:,} of their {job['chunks']:,} chunks done"
            print(f"  killed {what}: {job['items']:,} items in, {done}", flush=True)
            return str(job["id"])

        def is_past(share: float) -> Callable[[Job], bool]:
            """Of all the items. Workers keep up with the upload, so the job's chunks are still growing."""
            return lambda job: bool(job["chunksDone"] * job["items"] > share * items * job["chunks"])

        upload = ["batch", book, *LIMIT, "--detach", "--server"]
        first_try = start(*upload, taker.address, "--retry-for", "0s")
        job = kill("the replica that took the job", lambda: taker.process, lambda job: job["items"] >= items / 4)
        if first_try.wait() == 0:
            raise SystemExit("the upload had ended before its replica was killed: raise --scale")
        second_try = start(*upload, heir.address, "--retry-for", "2m")
        kill("a worker", lambda: worker, is_past(0.4))
        kill("the leading broker", lambda: leader(cluster), is_past(0.6))
        finish(second_try)
        fetch = start("jobs", "fetch", job, "-o", output, "--server", f"{heir.address},{last.address}")
        while fetch.poll() is None and not (output.exists() and output.stat().st_size > 50 * items):
            time.sleep(0.05)
        if fetch.returncode is not None:
            raise SystemExit(f"the fetch ended with status {fetch.returncode} before its replica was killed")
        heir.process.kill()
        print(f"  killed a replica that served results: {output.stat().st_size / MEGABYTE:.0f} MB fetched", flush=True)
        finish(fetch)
        return Run(time.monotonic() - started, peak_bytes(last.process), output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=Path("target/release/sixfold"))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the input's length")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.binary.resolve(), Path(folder), arguments.scale)
        book, items = bench.book(1_000_000)
        print(f"{items:,} positions at 100 nodes, in {arguments.rounds} alternating rounds")
        expected = rates(bench, book, arguments.rounds)
        print("The same job on three brokers")
        survived = kills(bench, book, items)
        same(expected, survived)
        with survived.output.open() as lines:
            print(f"  {sum(1 for _ in lines):,} results, the same bytes as on the queue, in {survived.seconds:.0f} s")


if __name__ == "__main__":
    main()
