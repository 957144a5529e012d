"""Prints the main line of each game that the `ataxx` package finds in a PGN file."""

import sys

import ataxx.pgn

for game in ataxx.pgn.GameIterator(sys.argv[1]):
    print(*(node.move for node in game.main_line()))
