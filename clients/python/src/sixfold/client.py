"""The API, as methods."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Self, Unpack, cast

import httpx

from sixfold import batch, errors, frames, jobs
from sixfold import generated as api
from sixfold.message import Json
from sixfold.progress import Bars
from sixfold.requests import Item, Query, Search, items, request
from sixfold.transport import Transport, log

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Picture:
    """A board. A notebook shows it."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self.svg, encoding="utf-8")


@dataclass(frozen=True)
class Review:
    """A game, judged turn by turn."""

    turns: list[api.TurnReview]
    summary: api.ReviewSummary

    def frame(self) -> DataFrame:
        """One row a turn, by its ply."""
        return frames.of_turns(self.turns)


class Client:
    """Calls one server, or one balancer. Threads may share it.

    A position is given by the fields of `Setup` as keywords, and a search by those of `Limits` and
    `Options`. Times are in seconds.
    """

    def __init__(
        self,
        url: str = "127.0.0.1:50051",
        token: str | None = None,
        *,
        retries: int = 8,
        progress: bool = True,
        http: httpx.Client | None = None,
    ) -> None:
        """`token` defaults to `$SIXFOLD_TOKEN`. `http` is for certificates, proxies and timeouts of your own."""
        self._transport = Transport(url, token or os.environ.get("SIXFOLD_TOKEN"), retries, http)
        self._bars = Bars(progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.http.close()

    def list_games(self) -> api.ListGamesResponse:
        """The games with their options, and the server's caps."""
        return self._transport.call("RulesService/ListGames", {}, api.ListGamesResponse)

    def describe(self, **setup: Unpack[api.SetupFields]) -> api.State:
        """The cells, scores and legal moves of a position."""
        return self._transport.call("RulesService/Describe", request(setup, "setup"), api.DescribeResponse).state

    def draw(
        self,
        *,
        marks: str | Sequence[str] = (),
        ownership: Sequence[api.Ownership] = (),
        **setup: Unpack[api.SetupFields],
    ) -> Picture:
        """A picture of a position. `marks` are cells or legal moves."""
        extras = api.RenderRequest.model_validate({"marks": marks, "ownership": ownership}).to_json()
        return Picture(
            self._transport.call("RulesService/Render", request(setup, "setup") | extras, api.RenderResponse).svg
        )

    def parse_record(
        self, record: str | os.PathLike[str], **defaults: Unpack[api.SetupFields]
    ) -> api.ParseRecordResponse:
        """The games of a text or, given a `Path`, of a file."""
        if not isinstance(record, str):
            file = api.ReadTextRequest(content=Path(record).read_bytes()).to_json()
            record = self._transport.call("FileService/ReadText", file, api.ReadTextResponse).text
        asked = {"text": record, "defaults": request(defaults, "setup").get("setup")}
        return self._transport.call("RulesService/ParseRecord", asked, api.ParseRecordResponse)

    def write_record(self, *games: api.Record) -> str:
        """Games as PGN."""
        asked = api.WriteRecordRequest(games=list(games)).to_json()
        return self._transport.call("RulesService/WriteRecord", asked, api.WriteRecordResponse).text

    def analyze(self, **query: Unpack[Query]) -> api.Analysis:
        """Searches one position."""
        return self._transport.call("AnalysisService/Analyze", request(query), api.AnalyzeResponse).analysis

    def stream_analysis(self, **query: Unpack[Query]) -> Iterator[api.Analysis]:
        """Snapshots as the search deepens. Leaving the loop stops it, and a retry begins it anew."""
        for attempt in self._transport.attempts():
            with attempt:
                for reply in self._transport.stream(
                    "AnalysisService/StreamAnalysis", request(query), api.StreamAnalysisResponse
                ):
                    yield reply.analysis

    def choose_move(
        self, *, level: int = 0, seed: int | None = None, clock: api.Clock | None = None, **search: Unpack[Search]
    ) -> api.ChooseMoveResponse:
        """Plays one turn at a level from 1 to 10, by default at full strength."""
        asked = {**request(search, "setup", "limits"), "level": level, "seed": seed, "clock": clock and clock.to_json()}
        return self._transport.call("AnalysisService/ChooseMove", asked, api.ChooseMoveResponse)

    def review(
        self,
        record: str | os.PathLike[str] | api.Record | None = None,
        /,
        *,
        seed: int = 0,
        ply: int = 0,
        **search: Unpack[Search],
    ) -> Review:
        """Judges each turn of `moves`, or of a record with one game, or only one `ply`. The limits are for each turn."""
        asked: Json = {**request(search, "setup", "limits"), "seed": seed, "ply": ply, "progress": True}
        if record is not None:
            game = record if isinstance(record, api.Record) else self._only_game(record, asked.get("setup", {}))
            asked["setup"] = {**game.start.to_json(), "moves": game.main_line}
        return self._transport.attempts()(self._review, asked)

    def analyze_batch(
        self, positions: Iterable[str | Item], *, streams: int = 4, **defaults: Unpack[Query]
    ) -> list[api.AnalyzeBatchResponse]:
        """One reply for each position, in order. A bad one has an `error`, and the rest go on.

        Give a balancer about four `streams` for each of its replicas.
        """
        requests, replies = list(self._items(positions, defaults)), []
        with self._bars("positions", len(requests)) as bar:
            for reply in batch.analyze(self._transport, requests, streams):
                replies.append(reply)
                bar.update()
        return replies

    def analyze_frame(self, frame: DataFrame, *, streams: int = 4, **defaults: Unpack[Query]) -> DataFrame:
        """A copy of a table of positions, with the results beside its own columns."""
        return frames.of_results(self.analyze_batch(frames.positions(frame), streams=streams, **defaults), frame)

    def submit(
        self, positions: DataFrame | Iterable[str | Item], *, name: str = "", **defaults: Unpack[Query]
    ) -> jobs.Job:
        """Queues a job, on a server that has a queue. The same call finds the same job."""
        job = jobs.upload(self._transport, self._bars, self._items(positions, defaults), name)
        return jobs.Job(self._transport, self._bars, job, positions.copy() if frames.is_frame(positions) else None)

    def job(self, id: str) -> jobs.Job:
        """A job that was submitted earlier."""
        return jobs.Job(self._transport, self._bars, id)

    def list_jobs(self) -> list[api.Job]:
        """This token's jobs, the oldest first."""
        return list(jobs.list_all(self._transport))

    @staticmethod
    def _items(positions: DataFrame | Iterable[str | Item], defaults: Query) -> Iterator[Json]:
        rows = frames.positions(positions) if frames.is_frame(positions) else cast(Iterable[str | Item], positions)
        return items(rows, defaults)

    def _only_game(self, record: str | os.PathLike[str], defaults: Json) -> api.Record:
        parsed = self.parse_record(record, **defaults)
        if (count := len(parsed.games) + len(parsed.refused)) > 1:
            raise ValueError(f"the record has {count} games: review one of parse_record(...).games")
        for note in parsed.games[0].notes:
            log.warning("sixfold: %s", note)
        return parsed.games[0]

    def _review(self, asked: Json) -> Review:
        turns: list[api.TurnReview] = []
        with self._bars("turns", len(asked.get("setup", {}).get("moves", []))) as bar:
            for reply in self._transport.stream("AnalysisService/ReviewGame", asked, api.ReviewGameResponse):
                if reply.summary:
                    return Review(turns, reply.summary)
                if reply.turn:
                    turns.append(reply.turn)
                bar.update(max(reply.progress - bar.n, 0))
        raise errors.Unavailable("a review ended before its summary", "unavailable")
