#!/usr/bin/env bash
# Builds the game for a browser with no server: build/site/ for any static host, and the same as
# one file in build/inarow.html. What it downloads is kept in ~/.cache/inarow-tools.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

EMSCRIPTEN=4.0.9

# Older versions lack std::stop_token.
has_recent_emcc() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) && ((${version%%.*} >= ${EMSCRIPTEN%%.*}))
}

find_emscripten() {
  has_recent_emcc && return
  PATH=$TOOLS/emscripten/bin:$PATH
  has_recent_emcc && return
  if ! command -v micromamba >/dev/null; then
    echo "The site needs Emscripten ${EMSCRIPTEN%%.*} or later. Put its emcc on the PATH, or install"
    echo "micromamba, with which this script installs Emscripten itself."
    return 1
  fi
  echo "Installing Emscripten $EMSCRIPTEN (2 GB) in $TOOLS/emscripten"
  micromamba create --quiet --yes --prefix "$TOOLS/emscripten" --override-channels \
    --channel conda-forge "emscripten=$EMSCRIPTEN" </dev/null
} >&2

install_packages "${PLAY_PACKAGES[@]}" "${SITE_PACKAGES[@]}"
find_emscripten
fetch_sources "${SOURCE_PACKAGES[@]}"
command -v node >/dev/null || install_packages nodejs
[[ -f build/wasm/build.ninja ]] || emcmake cmake --preset wasm --log-level=WARNING >&2 </dev/null
build wasm
node scripts/assemble-site.js
