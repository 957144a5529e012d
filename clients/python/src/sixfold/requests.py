"""From keywords to requests."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sixfold.generated import Limits, LimitsFields, Options, OptionsFields, Setup, SetupFields
from sixfold.message import Json, Message

PARTS: dict[str, type[Message]] = {"setup": Setup, "limits": Limits, "options": Options}


class Search(SetupFields, LimitsFields, total=False):
    """A position, and when to stop."""


class Query(Search, OptionsFields, total=False):
    """A position, when to stop, and what to report."""


class Item(Query, total=False):
    """One position of many."""

    id: str


def request(keywords: Mapping[str, Any], *parts: str) -> Json:
    """Sorts keywords into the `setup`, `limits` and `options` of a request, or into these parts."""
    left = {name: value for name, value in keywords.items() if value is not None}
    sorted_out = {}
    for part in parts or PARTS:
        fields = {name: left.pop(name) for name in PARTS[part].model_fields if name in left}
        if fields:
            sorted_out[part] = PARTS[part].model_validate(fields).to_json()
    if left:
        raise TypeError(f"unexpected keyword {min(left)!r}")
    return sorted_out


def items(positions: Iterable[str | Item], defaults: Query) -> Iterator[Json]:
    """Requests for a batch. Without an id of its own, an item has its index."""
    if isinstance(positions, str | Mapping):
        raise TypeError("expected a list of positions, not one")
    for index, position in enumerate(positions):
        if isinstance(position, str) and not position.strip():
            raise ValueError(f"position {index} is blank")
        keywords = {"id": index, **defaults, **({"position": position} if isinstance(position, str) else position)}
        name = str(keywords.pop("id"))
        try:
            yield {"id": name, **request(keywords)}
        except (TypeError, ValueError) as error:
            error.add_note(f"It is the item with the id {name!r}.")
            raise


def parts(texts: Iterable[str], most_items: int, most_bytes: int) -> Iterator[list[str]]:
    """Cuts items, as ASCII JSON, into runs. One that is too large goes alone, for the server to refuse."""
    part: list[str] = []
    size = 0
    for text in texts:
        if part and (len(part) == most_items or size + len(text) > most_bytes):
            yield part
            part, size = [], 0
        part.append(text)
        size += len(text) + len(", ")
    if part:
        yield part
