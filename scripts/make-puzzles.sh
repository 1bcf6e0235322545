#!/bin/bash
# Rebuilds data/puzzles.txt with the release build. The same build always gives the same file.
set -euo pipefail
cd "$(dirname "$0")/.."

puzzles=$(
  build/release/inarow make-puzzles --game gomoku --count 180 --seed 1 &&
    build/release/inarow make-puzzles --game renju --count 180 --seed 2
)
{
  echo "# Made by scripts/make-puzzles.sh; docs/coach.md gives the format."
  # The shortest first, with the two games taking turns.
  awk '{ plies = gsub(/[a-z]/, "&", $7); print plies, seen[$1, plies]++, $0 }' <<<"$puzzles" |
    LC_ALL=C sort -n -k1,1 -k2,2 | cut -d' ' -f3-
} >data/puzzles.txt
