#!/usr/bin/env bash
# Times `inarow convert` on large generated files. Needs GNU time and the release build.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
program=${1:-build/release/inarow}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A tree with three replies to each move and a comment on every tenth.
tree() {
  awk -v nodes="$1" '
    function branch(id, depth,    child) {
      printf "(;%s[%c%c]", depth % 2 ? "B" : "W", 97 + (id % 3) * 5 + depth % 5, 96 + depth
      if (id % 10 == 0) printf "C[variation %d, 黑优]", id
      for (child = 3 * id + 1; child <= 3 * id + 3 && child <= nodes; child++) branch(child, depth + 1)
      printf ")"
    }
    BEGIN { printf "(;SZ[15]"; for (id = 1; id <= 3; id++) branch(id, 1); print ")" }'
}

# Renju games of 60 moves, on every other line so that no five or foul arises.
games() {
  awk -v games="$1" 'BEGIN {
    for (game = 0; game < games; game++) {
      printf "(;SZ[15]RU[renju]PB[Player %d]PW[Player %d]", game, game + 1
      for (move = 0; move < 60; move++) {
        point = (game + move * 37) % 64
        printf ";%s[%c%c]", move % 2 ? "W" : "B", 97 + 2 * (point % 8), 97 + 2 * int(point / 8)
      }
      print ")"
    }
  }'
}

measure() {
  local megabytes
  megabytes=$(awk -v bytes="$(wc -c <"$work/in.sgf")" 'BEGIN { printf "%.1f", bytes / 2^20 }')
  /usr/bin/time -o "$work/time" -f '%e %M' "$program" convert "$work/in.sgf" --to sgf >/dev/null
  read -r seconds kilobytes <"$work/time"
  printf '%-22s %5s MB file %6s s %5d MB peak\n' "$1" "$megabytes" "$seconds" $((kilobytes / 1024))
}

tree 100000 >"$work/in.sgf"
measure "100,000-node tree"
tree 1000000 >"$work/in.sgf"
measure "1,000,000-node tree"
games 10000 >"$work/in.sgf"
measure "10,000 games"
