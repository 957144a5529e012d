"""What the generated messages stand on: proto3's JSON, in pydantic's terms."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer
from pydantic.alias_generators import to_camel

Json = dict[str, Any]

Seconds = Annotated[
    float,
    BeforeValidator(lambda time: time.removesuffix("s") if isinstance(time, str) else time),
    PlainSerializer(lambda seconds: f"{seconds:.9f}s", when_used="json"),
]

Words = Annotated[list[str], BeforeValidator(lambda words: words.split() if isinstance(words, str) else words)]
"""A list of moves or cells, which may be given as one text with spaces."""


class Message(BaseModel):
    """A message of the API. A field that is absent has its default, and a misspelt one is refused."""

    model_config = ConfigDict(
        alias_generator=lambda name: to_camel(name.rstrip("_")),
        validate_by_name=True,
        extra="forbid",
        ser_json_bytes="base64",
        val_json_bytes="base64",
        defer_build=True,
    )

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Reads a reply, which may have fields that are newer than this package."""
        return cls.model_validate_json(text, extra="ignore")

    def to_json(self) -> Json:
        """The message as the server takes it."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        return ((name, value) for name, value in self if name in self.model_fields_set)


class Status(Message):
    """Why one item of a batch, or one game of a text, was refused."""

    code: int = 0
    """gRPC's number for it."""

    message: str = ""
    details: list[Json] = Field(default_factory=list)
