#!/usr/bin/env bash
# Runs one generation: self-play with the given tables, then a fit on every shard in the folder.
# Shards are named by seed and finished ones are kept, so the same command resumes after a kill.
set -euo pipefail
if (($# != 4)); then
  echo "usage: $0 FOLDER TABLES|plain FIRST_SEED LAST_SEED" >&2
  exit 2
fi
folder=$1 tables=$2 first=$3 last=$4
inarow=${INAROW:-$(dirname "$(readlink -f "$0")")/../build/release/inarow}
games=("renju" "gomoku" "standard" "renju" "gomoku" "gomoku --size 20" "renju" "gomoku")

mkdir -p "$folder"
for ((seed = first; seed <= last; seed++)); do
  [[ -f $folder/$seed.shard ]] ||
    printf -- '--game %s --seed %d --out "%s"\n' \
      "${games[seed % ${#games[@]}]}" "$seed" "$folder/$seed.shard"
done | xargs -r -t -L 1 -P "${JOBS:-$(nproc)}" \
  "$inarow" train selfplay --tables "$tables" --games "${GAMES:-250}" --nodes "${NODES:-6000}"

"$inarow" train fit "$folder"/*.shard --epochs 10 --out "$folder/$last.tables"
echo "$folder/$last.tables"
