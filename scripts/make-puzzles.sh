#!/bin/bash
# Adds to data/puzzles.txt with the release build. Those that are there stay, and come first in
# their grade, because players' progress refers to them.
set -euo pipefail
cd "$(dirname "$0")/.."

# Rule, kind and count.
ORDERS=(
  "gomoku one 50" "renju one 30" "gomoku fours 130" "renju fours 110" "gomoku threats 40"
  "renju threats 30" "renju foul 70" "gomoku defence 120" "renju defence 100" "renju forbidden 120"
)

puzzles=$(
  grep -v '^#' data/puzzles.txt
  for order in "${ORDERS[@]}"; do
    read -r game kind count <<<"$order"
    build/release/inarow make-puzzles --game "$game" --kind "$kind" --count "$count" --seed "${1:-1}"
  done
)
{
  echo "# Made by scripts/make-puzzles.sh; docs/puzzles.md gives the format."
  # The easiest first, with the kinds and the two games taking turns.
  awk '!known[$1, $4, $5, $6]++ { print $9, seen[$1, $8, $9]++, NR, $0 }' <<<"$puzzles" |
    LC_ALL=C sort -n -k1,1 -k2,2 -k3,3 | cut -d' ' -f4-
} >data/puzzles.txt
