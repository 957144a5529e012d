"""Has the engine play itself through the `ataxx` package's UAI client, refereed by its rules.

Usage: ataxx_client.py SIXFOLD. It prints a line for each game: the result, then the moves.
"""

import sys

import ataxx
import ataxx.uai

PATIENCE_SECONDS = 30
GAMES: list[tuple[str, dict[str, object]]] = [
    ("x5o/7/7/7/7/7/o5x x 0 1", {"depth": 2}),
    ("x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", {"nodes": 200}),
    ("x5o/7/3-3/2-1-2/3-3/7/o5x o 0 1", {"movetime": 2}),
    ("x-1-1-o/1-1-1-1/1-1-1-1/1-1-1-1/1-1-1-1/1-1-1-1/o-1-1-x x 0 1", {"times": (200, 200, 1, 1)}),
]


def play(engine: ataxx.uai.Engine, start: str, limits: dict[str, object]) -> str:
    board, moves = ataxx.Board(start), []
    engine.uainewgame()
    engine.isready(PATIENCE_SECONDS)
    while not board.gameover():
        engine.position(start, " ".join(moves))
        text, _ = engine.go(maxwait=PATIENCE_SECONDS, **limits)
        move = ataxx.Move.from_san(text)
        assert board.is_legal(move), f"{text} is illegal in {board.get_fen()}"
        board.makemove(move)
        moves.append(text)
    return " ".join([board.result(), *moves])


def main(sixfold: str) -> None:
    engine = ataxx.uai.Engine([sixfold, "engine"])
    try:
        engine.uai()
        for start, limits in GAMES:
            print(play(engine, start, limits))
    finally:
        engine.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
