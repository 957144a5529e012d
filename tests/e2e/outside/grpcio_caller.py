"""Calls a server with grpcio: python grpcio_caller.py HOST:PORT SCENARIO."""

import json
import sys
import threading
from pathlib import Path

import grpc
from google.protobuf import descriptor_pb2, message_factory

DESCRIPTORS = Path(__file__).parents[3] / "crates/proto/src/generated/descriptors.binpb"
MESSAGES = message_factory.GetMessages(descriptor_pb2.FileDescriptorSet.FromString(DESCRIPTORS.read_bytes()).file)
RETRIES = {
    "maxAttempts": 3,
    "initialBackoff": "100s",
    "maxBackoff": "100s",
    "backoffMultiplier": 1,
    "retryableStatusCodes": ["RESOURCE_EXHAUSTED"],
}
ENDLESS = {"limits": {"time": {"seconds": 200}}}


def stub(kind, rpc):
    request, reply = (MESSAGES[f"sixfold.v1.{rpc}{end}"] for end in ("Request", "Response"))
    return kind(f"/sixfold.v1.AnalysisService/{rpc}", lambda it: request(**it).SerializeToString(), reply.FromString)


def failure(call):
    try:
        call()
    except grpc.RpcError as error:
        return error.code().name


def gzip():
    padded = {"setup": {"game": "ataxx", "position": " " * 5000}, "limits": {"nodes": 5}}
    assert analyze(padded, compression=grpc.Compression.Gzip).analysis.game == "ataxx"
    replies = batch(iter([padded] * 3), compression=grpc.Compression.Gzip)
    assert [reply.analysis.game for reply in replies] == ["ataxx"] * 3


def pushback():
    """With room for one call. Without the server's hints, each refusal would take 100 s."""
    assert failure(lambda: analyze({"setup": {"position": " " * (2 << 20)}}, timeout=20)) == "RESOURCE_EXHAUSTED"
    holder = stub(channel.unary_stream, "StreamAnalysis")(ENDLESS)
    next(holder)
    assert failure(lambda: analyze({}, timeout=20)) == "RESOURCE_EXHAUSTED"


def refusal():
    """Without the token that the server asks for."""
    items = [{"id": "x" * 100}] * 2000
    codes = [failure(lambda: list(batch(iter(items)))) for _ in range(20)]
    assert set(codes) == {"UNAUTHENTICATED"}, codes


def unread():
    """Sends a megabyte that the server has no use for yet. Cancels and ends when it is told to."""

    def items():
        yield from [{"id": "x" * 1000, **ENDLESS}] * 1000
        sent.set()

    sent = threading.Event()
    call = batch(items())
    assert sent.wait(20)
    assert analyze({"limits": {"nodes": 5}}, timeout=20).analysis.best_move
    print("the connection works", flush=True)
    input()
    call.cancel()
    input()


address, scenario = sys.argv[1:]
config = json.dumps({"methodConfig": [{"name": [{}], "retryPolicy": RETRIES}]})
channel = grpc.insecure_channel(address, [("grpc.service_config", config)])
analyze, batch = stub(channel.unary_unary, "Analyze"), stub(channel.stream_stream, "AnalyzeBatch")
globals()[scenario]()
