#!/usr/bin/env bash
# fuzz/run.sh TARGET [SECONDS]: builds one libFuzzer target with sanitizers and runs it.
# Needs clang-16 and libclang-rt-16-dev. The corpus and any finding are kept under build/fuzz.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
target=${1:-}
if [[ ! -f fuzz/${target}_fuzzer.cpp || ! -d fuzz/seeds/$target ]]; then
  echo "usage: fuzz/run.sh sgf|psq|lib|rif|pasted|protocol [SECONDS]" >&2
  exit 2
fi

cmake -S fuzz -B build/fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++-16 --log-level=WARNING
cmake --build build/fuzz --target "fuzz_$target"
mkdir -p "build/fuzz/corpus/$target"
exec "build/fuzz/fuzz_$target" -max_total_time="${2:-300}" -max_len=2048 -timeout=20 \
  -dict=fuzz/words.dict -artifact_prefix="build/fuzz/$target-" -print_final_stats=1 \
  "build/fuzz/corpus/$target" "fuzz/seeds/$target"
