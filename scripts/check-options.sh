#!/usr/bin/env bash
# Builds without the terminal and the web front ends, and uses what is left.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_packages "${PLAY_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${CLANG_PACKAGES[@]}"
# It borrows the folder of check-threads.sh, where only src/app then needs compiling.
switch() {
  cmake --preset threads --log-level=WARNING -DINAROW_{TERMINAL,WEB,TESTS}="$1" >/dev/null
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"; switch ON' EXIT
switch OFF
build threads --target inarow
if grep -E 'curses|httplib' build/threads/build.ninja | grep -E '^ *(FLAGS|LINK_LIBRARIES) ='; then
  echo "A build without those front ends still uses their libraries." >&2
  exit 1
fi

export PATH=$PWD/build/threads:$PATH XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch LC_ALL=C.UTF-8
expect 'left out of this build' sh -c 'inarow web --no-open; test $? = 2'
expect 'left out of this build' script -qec 'inarow play' /dev/null <<<0
expect 'Computer wins|Draw' inarow classic --level 5 < <(printf '%s\n' 1 {a..c}{1..3})
echo "The build without the terminal and the web works."
