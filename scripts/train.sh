#!/usr/bin/env bash
# Runs one generation of the tables: self-play, then a fit on every shard in the folder.
set -euo pipefail
if (($# != 4)); then
  echo "usage: $0 FOLDER TABLES|plain FIRST_SEED LAST_SEED" >&2
  exit 2
fi
scripts=$(dirname "$(readlink -f "$0")")
inarow=${INAROW:-$scripts/../build/release/inarow}
folder=$1 last=$4

GAMES=${GAMES:-250} NODES=${NODES:-6000} "$scripts/shards.sh" "$@"
"$inarow" train fit "$folder"/*.shard --epochs 10 --out "$folder/$last.tables"
echo "$folder/$last.tables"
