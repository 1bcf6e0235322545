#!/usr/bin/env bash
# Plays one shard of self-play for each seed, over all cores. Finished games are never played again,
# so the same command resumes after a kill.
set -euo pipefail
if (($# != 4)); then
  echo "usage: $0 FOLDER WEIGHTS|tables|plain FIRST_SEED LAST_SEED" >&2
  exit 2
fi
folder=$1 weights=$2 first=$3 last=$4
inarow=${INAROW:-$(dirname "$(readlink -f "$0")")/../build/release/inarow}
games=(gomoku renju "gomoku --size 20" standard gomoku renju caro "gomoku --size 20")

jobs=()
for ((seed = first; seed <= last; seed++)); do
  [[ -f $folder/$seed.shard ]] ||
    jobs+=("--game ${games[seed % ${#games[@]}]} --seed $seed --out \"$folder/$seed.shard\"")
done
((${#jobs[@]} > 0)) || exit 0

# Reads the jobs' messages. Each counts its games as "done/all", and anything else is passed on.
show_progress() {
  local line finished=0
  while IFS= read -r line; do
    if [[ ! $line =~ ^([0-9]+)/([0-9]+)$ ]]; then
      echo "$line"
    elif ((BASH_REMATCH[1] == BASH_REMATCH[2])); then
      ((++finished))
      echo "shard $finished of ${#jobs[@]}; $((SECONDS * (${#jobs[@]} - finished) / finished)) s left"
    fi
  done
}

printf '%s\n' "${jobs[@]}" |
  xargs -L 1 -P "${JOBS:-$(nproc)}" "$inarow" train selfplay --weights "$weights" \
    --games "${GAMES:-500}" --nodes "${NODES:-3000}" 2>&1 | show_progress >&2
