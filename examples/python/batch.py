"""Spreads positions over replicas: python batch.py HOST:PORT... < positions.txt

Each stream is short, so a balancer can spread them, and a lost one costs little. Prints one JSON
reply a line, in any order, with the line number as its id.
"""

import itertools
import random
import sys
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

import grpc
from google.protobuf.json_format import MessageToJson
from google.rpc import error_details_pb2  # noqa: F401 (lets an error's details be printed)
from sixfold.v1.analysis_pb2 import Limits
from sixfold.v1.analysis_service_pb2 import AnalyzeBatchRequest, AnalyzeBatchResponse
from sixfold.v1.analysis_service_pb2_grpc import AnalysisServiceStub
from sixfold.v1.setup_pb2 import Setup

NODES = 20_000
ITEMS_PER_STREAM = 64
STREAMS_PER_ADDRESS = 4  # For the address of a balancer, multiply by the replicas behind it.
ATTEMPTS = 10
Code = grpc.StatusCode
RETRY_ITEM = {Code.UNAVAILABLE, Code.RESOURCE_EXHAUSTED, Code.DEADLINE_EXCEEDED}
# A proxy that loses its replica breaks the stream off, which can arrive as any of these.
RETRY_STREAM = RETRY_ITEM | {Code.CANCELLED, Code.INTERNAL, Code.UNKNOWN}


def evaluate(
    items: list[AnalyzeBatchRequest], replicas: list[AnalysisServiceStub], first: int
) -> list[AnalyzeBatchResponse]:
    """Sends the items, and then those without an answer to the next replica, and so on."""
    unanswered, replies, failure = {item.id: item for item in items}, [], ""
    for attempt in range(ATTEMPTS):
        replica = replicas[(first + attempt) % len(replicas)]
        try:
            for reply in replica.AnalyzeBatch(iter(list(unanswered.values())), timeout=300):
                if any(reply.error.code == code.value[0] for code in RETRY_ITEM):
                    failure = reply.error.message
                else:
                    replies.append(reply)
                    del unanswered[reply.id]
        except grpc.RpcError as error:
            if error.code() not in RETRY_STREAM:
                raise
            failure = str(error.details())
        if not unanswered:
            return replies
        time.sleep(random.uniform(0, 0.1 * 2**attempt))
    raise RuntimeError(f"gave up on {len(unanswered)} positions: {failure}")


def read_chunks() -> Iterator[list[AnalyzeBatchRequest]]:
    items = (
        AnalyzeBatchRequest(id=str(number), setup=Setup(position=line), limits=Limits(nodes=NODES))
        for number, line in enumerate(sys.stdin, 1)
        if line.strip()
    )
    while chunk := list(itertools.islice(items, ITEMS_PER_STREAM)):
        yield chunk


def main(*addresses: str) -> None:
    replicas = [AnalysisServiceStub(grpc.insecure_channel(address)) for address in addresses]
    streams, chunks = STREAMS_PER_ADDRESS * len(replicas), enumerate(read_chunks())
    running: set[Future[list[AnalyzeBatchResponse]]] = set()
    with ThreadPoolExecutor(streams) as pool:
        while True:
            for number, chunk in itertools.islice(chunks, streams - len(running)):
                running.add(pool.submit(evaluate, chunk, replicas, number))
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for reply in (reply for stream in done for reply in stream.result()):
                print(MessageToJson(reply, indent=None), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:] or ["127.0.0.1:50051"])
