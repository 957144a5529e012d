"""A client for Sixfold's Hexxagon, Hexsymple, Ataxx and Symple engines.

import sixfold
client = sixfold.Client("http://127.0.0.1:50051")
client.analyze(moves="a2 a4", nodes=100_000).best_move

The messages of the API are in `sixfold.generated`.
"""

from sixfold.client import Client, Picture, Review
from sixfold.errors import Error, InvalidArgument, NotFound, Unauthenticated, Unavailable
from sixfold.jobs import Job

__all__ = [
    "Client",
    "Error",
    "InvalidArgument",
    "Job",
    "NotFound",
    "Picture",
    "Review",
    "Unauthenticated",
    "Unavailable",
]
