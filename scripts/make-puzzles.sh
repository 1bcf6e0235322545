#!/bin/bash
# Adds to data/puzzles.txt with the release build. Those that are there stay, because players'
# progress refers to them. It takes about a quarter of an hour.
set -euo pipefail
cd "$(dirname "$0")/.."

# Rule, kind, count and any other options.
ORDERS=(
  "gomoku one 50" "renju one 30" "gomoku fours 130" "renju fours 110" "gomoku threats 40"
  "renju threats 30" "renju foul 70" "gomoku defence 120" "renju defence 100" "renju forbidden 120"
  "gomoku fours 25 --least-moves 8" "renju fours 15 --least-moves 8"
)

puzzles=$(
  grep -v '^#' data/puzzles.txt
  for order in "${ORDERS[@]}"; do
    read -ra words <<<"$order"
    build/release/inarow make-puzzles --seed "${1:-1}" --game "${words[0]}" --kind "${words[1]}" \
      --count "${words[@]:2}"
  done
)
{
  echo "# Made by scripts/make-puzzles.sh; docs/puzzles.md gives the format."
  # By grade and then the emptiest boards first, with the kinds and the two games taking turns.
  awk '{ print length($4 $5), $0 }' <<<"$puzzles" | LC_ALL=C sort -n | cut -d' ' -f2- |
    awk '!known[$1, $4, $5, $6]++ { print $9, seen[$1, $8, $9]++, NR, $0 }' |
    LC_ALL=C sort -n -k1,1 -k2,2 -k3,3 | cut -d' ' -f4-
} >data/puzzles.txt
