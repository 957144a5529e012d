"""Many positions while the caller waits: short streams side by side, which a balancer can spread."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from sixfold import errors
from sixfold.generated import AnalyzeBatchResponse
from sixfold.message import Json
from sixfold.requests import parts
from sixfold.transport import Transport

ITEMS_PER_STREAM = 64
# A stream is sent whole before its replies are read, so it has to fit in the sockets' buffers.
BYTES_PER_STREAM = 32 << 10
UNAVAILABLE = 14


def analyze(transport: Transport, items: Iterable[Json], streams: int) -> Iterator[AnalyzeBatchResponse]:
    """One reply for each item, in order."""
    runs = list(parts(map(json.dumps, items), ITEMS_PER_STREAM, BYTES_PER_STREAM))
    pool = ThreadPoolExecutor(streams)
    try:
        for replies in pool.map(lambda run: analyze_run(transport, run), runs):
            yield from replies
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def analyze_run(transport: Transport, run: list[str]) -> list[AnalyzeBatchResponse]:
    """Each try sends the items that still have no reply. They go by their places, since ids may repeat."""
    items = [json.loads(text) for text in run]
    replies: dict[int, AnalyzeBatchResponse] = {}

    def once() -> None:
        left = [{**item, "id": str(place)} for place, item in enumerate(items) if place not in replies]
        for reply in transport.stream("AnalysisService/AnalyzeBatch", left, AnalyzeBatchResponse):
            if not (reply.error and reply.error.code == UNAVAILABLE):
                place = int(reply.id)
                reply.id, replies[place] = items[place]["id"], reply
        if len(replies) < len(items):
            raise errors.Unavailable("a replica left a batch unfinished", "unavailable")

    transport.attempts()(once)
    return [replies[place] for place in range(len(items))]
