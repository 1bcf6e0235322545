#!/usr/bin/env bash
# Builds the zip and the unit tests for Windows, and uses both under Wine. Arguments go to ctest,
# but for --build-only, which stops after the build.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_packages "${PLAY_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}" \
  "${WINE_PACKAGES[@]}"
fetch_sources "${SOURCE_PACKAGES[@]}" "${WINDOWS_SOURCE_PACKAGES[@]}"
cmake --preset windows --log-level=WARNING -DINAROW_TESTS=ON -DINAROW_WERROR=ON >/dev/null
scripts/build-windows.sh
build windows --target tests
[[ ${1:-} != --build-only ]] || exit 0
build release --target inarow

root=$PWD
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME
console() { tmux -u -S "$scratch/tmux" -f /dev/null "$@"; }
# Under Wine a zero-width space follows each Chinese character.
screen_text() { console capture-pane -p | sed $'s/\xE2\x80\x8B//g'; }
trap 'console kill-server 2>/dev/null || true; wineserver --kill || true; rm -rf "$scratch"' EXIT
# Wine's services would otherwise start with each program, and hold its pipes open.
mkdir "$WINEPREFIX"
{ wineserver --persistent && wineboot --init; } >/dev/null 2>&1 </dev/null

ctest --preset windows --parallel "$(nproc)" "$@"

# eventually PATTERN COMMAND...: as expect, within a minute.
eventually() {
  local deadline=$((SECONDS + 60))
  until expect "$@" 2>/dev/null; do
    ((SECONDS < deadline)) || break
    sleep 0.2
  done
  expect "$@"
}

# The rest is a Chinese user's, on a Windows whose code page is Western.
mkdir "$scratch/五子 棋"
cd "$scratch/五子 棋"
unzip -q "$root/build/inarow-windows.zip"
wine reg add 'HKCU\Environment' /v XDG_DATA_HOME /d 'C:\张三' >/dev/null
games=$WINEPREFIX/drive_c/张三/inarow/games
inarow() { wine inarow.exe "$@"; }

libraries=$(x86_64-w64-mingw32-objdump -p ./*.exe | sed -n 's/.*DLL Name: //p' | sort -fu | xargs)
expect '^KERNEL32.dll msvcrt.dll SHELL32.dll USER32.dll WS2_32.dll$' echo "$libraries"
expect '^\./pbrain-inarow.exe$' find . -name pbrain-inarow.exe -size -8000000c
expect "$("$root/build/release/inarow" bench --nodes 20000 | grep Signature)$" inarow bench --nodes 20000

expect '电脑赢|平局' inarow classic --level 5 --lang zh < <(printf '%s\r\n' 1 {a..c}{1..3})
expect '\.sgf$' ls "$games"
inarow convert h8i9j10 --to sgf >棋谱.sgf
expect '^h8i9j10$' inarow convert 棋谱.sgf --to pos
expect '^h8i9j10$' inarow convert - --to pos < <(cat 棋谱.sgf)
expect '^7,7$' wine pbrain-inarow.exe < <(printf '%s\r\n' 'START 15' 'INFO max_node 100' BEGIN)
expect 'ready for a match' inarow check pbrain-inarow --tolerance 30
expect '"wins": ?2' inarow match "Z:${PWD//\//\\}\\pbrain-inarow.exe" random --games 2 \
  --nodes 2000 --opening-stones 0 --seed 1 --json

console new-session -d -x 80 -y 24 'wine inarow.exe web --port 0 --no-open; echo "status $?"; sleep 60'
eventually 'http://' screen_text
address=$(screen_text | grep -Eo 'http://[0-9.:]+')
expect '<html' curl --silent --noproxy '*' "$address/"
expect '"language"' curl --silent --noproxy '*' "$address/api/state"
console send-keys C-c
eventually 'status 0' screen_text

console respawn-pane -k 'wine inarow.exe play --game tictactoe --two-players a1a2b1b2 --lang zh'
eventually '轮到' screen_text
console send-keys s d Space
eventually 'a1 至 c1' screen_text
echo "The Windows build works under Wine."
