"""To and from pandas, which is imported only when a table is asked for."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeGuard, cast

from sixfold.generated import Analysis, AnalyzeBatchResponse, Setup, TurnReview
from sixfold.requests import Item

if TYPE_CHECKING:
    from pandas import DataFrame

# As `sixfold batch` names them. The types keep whole numbers whole beside a row that has an error.
RESULT_TYPES = {
    "game": "string",
    "position": "string",
    "best_move": "string",
    "first_win": "float64",
    "draw": "float64",
    "first_lead": "float64",
    "lead_error": "float64",
    "proven": "string",
    "exact_lead": "boolean",
    "pv": "string",
    "nodes": "Int64",
    "depth": "Int64",
    "stop": "string",
    "reproducible": "boolean",
    "engine": "string",
    "lines": "object",
    "explanation": "object",
    "error": "string",
}


def is_frame(positions: object) -> TypeGuard[DataFrame]:
    return "pandas" in sys.modules and isinstance(positions, sys.modules["pandas"].DataFrame)


def positions(frame: DataFrame) -> Iterator[Item]:
    """The columns that a `Setup` has, and `id` or else the index. Empty cells are left out."""
    table = frame.rename(columns=field_of)
    table = table.loc[:, table.columns.isin(["id", *Setup.model_fields])]
    if table.columns.has_duplicates:
        raise ValueError(f"several columns stand for {table.columns[table.columns.duplicated()][0]!r}")
    if "position" not in table and "moves" not in table:
        raise ValueError(f"expected a column `position` or `moves`, but found {list(frame.columns)}")
    table = table.astype(object).where(table.notna(), None)
    for label, cells in zip(table.index, table.to_dict("records"), strict=True):
        row = {name: cell for name, cell in cells.items() if not is_blank(cell)}
        # It would pass for the start.
        if "position" in table and not row.keys() & {"position", "moves", "game"}:
            raise ValueError(f"row {label!r} has no position")
        yield cast(Item, {"id": label, **row})


def field_of(column: object) -> str:
    name = str(column).strip().lower()
    return "position" if name == "fen" else name


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def of_results(results: Iterable[AnalyzeBatchResponse], source: DataFrame | None) -> DataFrame:
    """One row a result, after the columns of `source`. Those that share a name get `input_` before it."""
    import pandas

    rows = [{"id": result.id, **result_row(result)} for result in results]
    table = pandas.DataFrame(rows, columns=["id", *RESULT_TYPES]).astype(RESULT_TYPES)
    if source is None:
        return table
    own = source.rename(columns=lambda name: f"input_{name}" if name in RESULT_TYPES else name)
    return pandas.concat([own.reset_index(drop=True), table.drop(columns="id")], axis=1).set_axis(source.index)


def result_row(result: AnalyzeBatchResponse) -> dict[str, Any]:
    if result.error:
        return {"error": result.error.message}
    analysis = result.analysis or Analysis()
    return {
        **vars(analysis),
        **vars(analysis.evaluation),
        "proven": word(analysis.evaluation.proven, "OUTCOME_"),
        "stop": word(analysis.stop, "STOP_REASON_"),
        "pv": " ".join(analysis.lines[0].moves) if analysis.lines else "",
        "lines": analysis.lines if len(analysis.lines) > 1 else None,
        "explanation": analysis.explanation if "explanation" in analysis.model_fields_set else None,
    }


def of_turns(turns: Iterable[TurnReview]) -> DataFrame:
    import pandas

    return pandas.DataFrame([turn_row(turn) for turn in turns], columns=list(turn_row(TurnReview()))).set_index("ply")


def turn_row(turn: TurnReview) -> dict[str, Any]:
    return {
        "ply": turn.ply,
        "mover": word(turn.mover, "SIDE_"),
        "position": turn.position,
        "played": turn.played,
        "best": turn.best,
        "first_win": turn.played_evaluation.first_win,
        "first_lead": turn.played_evaluation.first_lead,
        "win_loss": turn.win_loss,
        "points_loss": turn.points_loss,
        "loss_error": turn.loss_error,
        "judgement": word(turn.judgement, "JUDGEMENT_"),
        "verdict": turn.verdict,
    }


def word(value: str, prefix: str) -> str | None:
    """`OUTCOME_FIRST_WINS` as `first_wins`."""
    name = value.removeprefix(prefix).lower()
    return None if name == "unspecified" else name
