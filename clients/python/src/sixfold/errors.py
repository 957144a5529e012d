"""Failures as exceptions."""

from collections.abc import Iterable

from sixfold.message import Json


class Error(Exception):
    """A call failed. Its text says why."""

    def __init__(self, message: str, code: str = "unknown", details: Iterable[Json] = ()) -> None:
        super().__init__(message)
        facts = {name: fact for detail in details for name, fact in detail.get("debug", {}).items()}
        self.code = code
        """Such as `invalid_argument`."""
        self.reason: str = facts.get("reason", "")
        """Such as `ILLEGAL_MOVE`."""
        self.field: str = facts.get("fieldViolations", [{}])[0].get("field", "")
        """The part of the request that is at fault, such as `setup.moves[2]`."""
        self.metadata: dict[str, str] = facts.get("metadata", {})
        """Such as `move_index`, or `cap` and `limit`."""
        self.retry_after = float(facts["retryDelay"].removesuffix("s")) if "retryDelay" in facts else None
        """The seconds after which the server expects to have room."""


class InvalidArgument(Error, ValueError):
    """The request is at fault: see `field` and `reason`."""


class Unauthenticated(Error):
    """The server needs a token, or another one."""


class NotFound(Error, LookupError):
    """The job was deleted, has expired or is another token's."""


class Unavailable(Error):
    """The server was out of reach, busy or shutting down, at every try."""


def from_json(error: Json) -> Error:
    """The exception for one of Connect's errors."""
    code, details = error["code"], error.get("details", [])
    kinds = {"invalid_argument": InvalidArgument, "unauthenticated": Unauthenticated, "not_found": NotFound}
    is_passing = code == "unavailable" or any(detail["type"] == "google.rpc.RetryInfo" for detail in details)
    return (Unavailable if is_passing else kinds.get(code, Error))(error.get("message", ""), code, details)
