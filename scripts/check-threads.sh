#!/usr/bin/env bash
# Runs the search, the session and the server under the thread sanitizer.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_packages "${PLAY_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${BROWSER_PACKAGES[@]}" \
  "${CLANG_PACKAGES[@]}"
install_node_tools
build threads
export TSAN_OPTIONS="halt_on_error=1 suppressions='$PWD/tests/thread-sanitizer.supp'"
ONLY='^the server' ctest --preset threads --parallel "$(nproc)" "$@"
