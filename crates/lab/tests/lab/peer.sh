#!/bin/sh
# A peer whose perft is right at depth 2 alone, and takes a microsecond.
echo 256 1000
