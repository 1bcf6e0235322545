#!/usr/bin/env bash
# Builds the Debian package, unpacks it elsewhere, and uses each part of it from there.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_packages "${PLAY_PACKAGES[@]}" "${PACKAGING_PACKAGES[@]}"
build release
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cpack --config build/release/CPackConfig.cmake -B "$scratch" >&2
cd "$scratch"
dpkg-deb --extract inarow_*.deb .
export PATH=$PWD/usr/bin:$PATH XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/config LC_ALL=C.UTF-8

expect libncursesw dpkg-deb --field inarow_*.deb Depends
expect 'Computer wins|Draw' inarow classic --level 5 < <(printf '%s\n' 1 {a..c}{1..3})
expect '^7,7' pbrain-inarow < <(printf '%s\n' 'START 15' 'INFO max_node 100' BEGIN)
expect 'MIT License' cat usr/share/doc/inarow/copyright
expect 'inarow review' man -M usr/share/man inarow
expect 复盘 man -l usr/share/man/zh_CN/man6/inarow.6
# shellcheck disable=SC2016 # for the inner shell
expect '^renju$' bash -c 'source usr/share/bash-completion/completions/inarow
  COMP_WORDS=(inarow review --game r) COMP_CWORD=3; _inarow; echo "${COMPREPLY[@]}"'

cmake -S usr/share/doc/inarow/examples -B examples -G Ninja -DCMAKE_PREFIX_PATH="$PWD/usr" \
  -DCMAKE_CXX_FLAGS='-Wall -Wextra -Werror' --log-level=WARNING
cmake --build examples
expect 'You (win|lose)|Draw' examples/game-loop < <(printf '%s\n' {a..i}{1..9})
expect '"wins": ?4' inarow match examples/pbrain-starter random --game renju --games 4 \
  --opening-stones 0 --seed 1 --json
echo "The package works."
