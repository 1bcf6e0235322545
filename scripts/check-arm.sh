#!/usr/bin/env bash
# Compiles the NEON kernel, which a build for x86-64 never sees.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_packages "${PLAY_PACKAGES[@]}" "${ARM_PACKAGES[@]}"
# The libraries' headers are the same for every processor.
assembly=$(aarch64-linux-gnu-g++ -std=c++20 -O2 -Wall -Wextra -Werror -Isrc -idirafter /usr/include \
  -S -o - src/engine/eval/kernel_vector.cpp)
grep -q 'N_NEON.*follow_stone' <<<"$assembly"
echo "The NEON kernel compiles."
