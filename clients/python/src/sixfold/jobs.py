"""Batches that run while the caller is away."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from sixfold import errors, frames
from sixfold import generated as api
from sixfold.message import Json
from sixfold.progress import Bars
from sixfold.requests import parts
from sixfold.transport import Transport, log

if TYPE_CHECKING:
    from pandas import DataFrame

ITEMS_PER_PART = 4096


class Job:
    """A job on the server's queue. `Client.job(id)` finds it again, from any machine."""

    def __init__(self, transport: Transport, bars: Bars, id: str, source: DataFrame | None = None) -> None:
        self.id = id
        self._transport, self._bars, self._source = transport, bars, source

    def __repr__(self) -> str:
        return f"Job({self.id!r})"

    def status(self) -> api.Job:
        """Where it stands now."""
        return self._transport.call("JobService/GetJob", {"job": self.id}, api.GetJobResponse).job

    def results(self) -> Iterator[api.AnalyzeBatchResponse]:
        """Waits for one result an item, in input order. A cancelled job raises an error after its last."""
        page, problem, count = api.ListResultsResponse(), "", 0
        with self._bars("results") as bar:
            while True:
                request = {"job": self.id, "pageToken": page.next_page_token}
                page = self._transport.call("JobService/ListResults", request, api.ListResultsResponse)
                count, bar.total = count + len(page.results), page.total_size
                bar.update(len(page.results))
                yield from page.results
                if not page.next_page_token:
                    break
                if not page.results and problem != (problem := self.status().problem) and problem:
                    log.warning("sixfold: job %s is waiting: %s", self.id, problem)
        if count < page.total_size:
            raise errors.Error(f"job {self.id} was cancelled after {count} of {page.total_size} items", "canceled")

    def frame(self) -> DataFrame:
        """Waits for the results as a table: beside the one that was submitted, or else with their ids."""
        return frames.of_results(self.results(), self._source)

    def cancel(self) -> api.Job:
        """Stops the work and keeps the results. Submitting the job again takes it up."""
        return self._transport.call("JobService/CancelJob", {"job": self.id}, api.CancelJobResponse).job

    def delete(self) -> None:
        """Stops the work and removes the job."""
        self._transport.call("JobService/DeleteJob", {"job": self.id}, api.DeleteJobResponse)


def upload(transport: Transport, bars: Bars, items: Iterable[Json], name: str) -> str:
    """Returns the job's id. It follows from the name and all items, so an upload can be repeated."""
    caps = transport.call("RulesService/ListGames", {}, api.ListGamesResponse).caps
    texts = [json.dumps(item) for item in items]
    digest = hashlib.sha256("".join(texts).encode()).hexdigest()
    job, offset = "", 0
    with bars("sent", len(texts)) as bar:
        # Half a message leaves room for the other fields.
        for part in list(parts(texts, ITEMS_PER_PART, caps.message_bytes // 2)) or [[]]:
            request = {"items": [json.loads(text) for text in part], "more": offset + len(part) < len(texts)}
            if job:
                transport.call("JobService/AddItems", {**request, "job": job, "offset": offset}, api.AddItemsResponse)
            else:
                first = {**request, "name": name, "requestId": digest}
                job = transport.call("JobService/CreateJob", first, api.CreateJobResponse).job.id
            offset += len(part)
            bar.update(len(part))
    return job


def list_all(transport: Transport) -> Iterator[api.Job]:
    page = api.ListJobsResponse()
    while True:
        page = transport.call("JobService/ListJobs", {"pageToken": page.next_page_token}, api.ListJobsResponse)
        yield from page.jobs
        if not page.next_page_token:
            return
