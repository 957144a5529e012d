"""Analyses one position: python analyze.py 127.0.0.1:50051 a2 a4"""

import sys
from typing import cast

import grpc
from google.rpc.error_details_pb2 import BadRequest
from grpc_status import rpc_status
from sixfold.v1.analysis_pb2 import Limits, Options
from sixfold.v1.analysis_service_pb2 import AnalyzeRequest
from sixfold.v1.analysis_service_pb2_grpc import AnalysisServiceStub
from sixfold.v1.setup_pb2 import Setup


def main(address: str, *moves: str) -> None:
    service = AnalysisServiceStub(grpc.insecure_channel(address))
    request = AnalyzeRequest(
        setup=Setup(game="hexxagon", moves=moves),
        limits=Limits(nodes=100_000),
        options=Options(lines=3),
    )
    try:
        analysis = service.Analyze(request, timeout=30).analysis
    except grpc.RpcError as error:
        sys.exit(explain(error))
    for line in analysis.lines:
        print(f"x wins {line.evaluation.first_win:4.0%} ", *line.moves)


def explain(error: grpc.RpcError) -> str:
    """A refusal's details say which field is at fault."""
    status, bad = rpc_status.from_call(cast(grpc.Call, error)), BadRequest()
    if status and any(detail.Unpack(bad) for detail in status.details):
        return f"check {bad.field_violations[0].field}: {bad.field_violations[0].description}"
    return f"{error.code().name}: {error.details()}"


if __name__ == "__main__":
    main(*sys.argv[1:])
