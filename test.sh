#!/usr/bin/env bash
# Installs what is missing, builds with sanitizers and runs every test. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_packages "${PLAY_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${BROWSER_PACKAGES[@]}" \
  "${CLANG_PACKAGES[@]}"
install_node_tools
build debug
ctest --preset debug --parallel "$(nproc)" "$@"
