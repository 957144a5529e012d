"""Calls over plain HTTP, with the token and with retries."""

import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import httpx
import tenacity

from sixfold import errors
from sixfold.message import Json, Message

Reply = TypeVar("Reply", bound=Message)

JSON = "application/json"
LINES = "application/x-ndjson"
CONNECT_SECONDS = 10
# What a proxy answers while it has no replica.
GATEWAY_STATUSES = {502, 503, 504}

log = logging.getLogger("sixfold")
backoff = tenacity.wait_random_exponential(multiplier=0.25, min=0.1, max=10)


class Transport:
    def __init__(self, url: str, token: str | None, retries: int, http: httpx.Client | None) -> None:
        self.url = (url if "://" in url else f"http://{url}").rstrip("/")
        self.headers = {"authorization": f"Bearer {token.strip()}"} if token else {}
        self.retries = retries
        # A search may be silent for minutes. The server's caps end it.
        self.http = http or httpx.Client(timeout=httpx.Timeout(None, connect=CONNECT_SECONDS))

    def attempts(self) -> tenacity.Retrying:
        """Every RPC is safe to repeat."""
        return tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(errors.Unavailable),
            stop=tenacity.stop_after_attempt(1 + self.retries),
            wait=lambda state: (failure(state).retry_after or 0) + backoff(state),
            before_sleep=lambda state: log.warning("sixfold: trying again, since %s", failure(state)),
            reraise=True,
        )

    def call(self, rpc: str, request: Json, kind: type[Reply]) -> Reply:
        """Calls an RPC such as `RulesService/Describe`, with retries."""

        def once() -> Reply:
            with self.post(rpc, json.dumps(request), JSON, JSON) as response:
                return kind.from_json(response.read())

        return self.attempts()(once)

    def stream(self, rpc: str, request: Json | Iterable[Json], kind: type[Reply]) -> Iterator[Reply]:
        """Calls a streaming RPC once. Only its caller knows what a second try has to ask for."""
        sent, requests = (JSON, [request]) if isinstance(request, dict) else (LINES, request)
        with self.post(rpc, "\n".join(map(json.dumps, requests)), sent, LINES) as response:
            for line in lines(response):
                # The error of a batch's item has a number for its code.
                error = json.loads(line).get("error", {})
                if isinstance(error.get("code"), str):
                    raise errors.from_json(error)
                yield kind.from_json(line)

    @contextmanager
    def post(self, rpc: str, body: str, sent: str, wanted: str) -> Iterator[httpx.Response]:
        headers = {**self.headers, "content-type": sent, "accept": wanted}
        try:
            with self.http.stream("POST", f"{self.url}/sixfold.v1.{rpc}", content=body, headers=headers) as response:
                if not response.is_success or response.headers.get("content-type") != wanted:
                    raise self.refusal(response)
                yield response
        except (httpx.NetworkError, httpx.RemoteProtocolError, httpx.ConnectTimeout) as error:
            raise errors.Unavailable(f"there is no answer from {self.url}: {error}", "unavailable") from None
        except httpx.HTTPError as error:
            raise errors.Error(f"cannot call {self.url}: {error}") from error

    def refusal(self, response: httpx.Response) -> errors.Error:
        try:
            return errors.from_json(json.loads(response.read()))
        except (ValueError, LookupError, TypeError):
            status = f"HTTP {response.status_code} {response.reason_phrase}"
        if response.status_code in GATEWAY_STATUSES:
            return errors.Unavailable(f"{self.url} answers {status}", "unavailable")
        return errors.Error(f"{self.url} answers {status}, but not as Sixfold does")


def lines(response: httpx.Response) -> Iterator[bytes]:
    """httpx's own lines also end at U+2028 and the like, which an id may hold."""
    rest = b""
    for chunk in response.iter_bytes():
        *whole, rest = (rest + chunk).split(b"\n")
        yield from whole


def failure(state: tenacity.RetryCallState) -> errors.Error:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, errors.Error)
    return error
