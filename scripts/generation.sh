#!/usr/bin/env bash
# Runs one generation of the network: self-play by the best weights, training on every shard in the
# folder, and a match at equal time under each rule. The same command resumes after a kill.
set -euo pipefail
if (($# != 4)); then
  echo "usage: $0 FOLDER BEST_WEIGHTS|tables FIRST_SEED LAST_SEED" >&2
  exit 2
fi
scripts=$(dirname "$(readlink -f "$0")")
inarow=${INAROW:-$scripts/../build/release/inarow}
folder=$1 best=$2 last=$4
new=$folder/$last.network

"$scripts/shards.sh" "$@"
[[ -f $new ]] ||
  "$inarow" train fit "$folder"/*.shard --network ${FROM:+--from "$FROM"} \
    --epochs "${EPOCHS:-4}" --out "$new"

# wins_at GAME: whether a sequential test finds the new network stronger.
wins_at() {
  local report=$folder/$last-$1.json resume=()
  [[ ! -f $report ]] || resume=(--resume)
  "$inarow" match "'$inarow' engine --weights '$new'" "'$inarow' engine --weights '$best'" \
    --name1 new --name2 best --game "$1" --time "${TIME:-0.05}" --sprt 0,30 --draw-after 120 \
    --games "${MATCH_GAMES:-2000}" --concurrency "${JOBS:-$(nproc)}" --seed "$last" \
    --out "$report" "${resume[@]}" >&2 || exit
  grep -Eq '"accepted": ?"elo1"' "$report"
}

for game in ${MATCHES:-gomoku renju standard}; do
  if wins_at "$game"; then continue; fi
  echo "$new did not win at $game: keep $best"
  exit 0
done
echo "$new won: ship it as data/network.bin"
