"""Progress bars, for terminals and notebooks alike."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NoReturn

from tqdm import tqdm

# Work that is done sooner shows no bar.
DELAY_SECONDS = 0.5


@dataclass(frozen=True)
class Bars:
    shown: bool

    def __call__(self, what: str, total: int | None = None) -> tqdm[NoReturn]:
        return tqdm(desc=what, total=total, delay=DELAY_SECONDS, disable=not self.shown)
