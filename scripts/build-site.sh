#!/usr/bin/env bash
# Builds the game for a browser with no server: build/site/ for any static host, and the same as
# one file in build/inarow.html. What it downloads is kept in ~/.cache/inarow-tools.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/inarow-tools
EMSCRIPTEN=4.0.9
# The libraries that are more than headers, by the names of their source packages.
SOURCE_PACKAGES=(utf8proc uchardet pugixml zlib)
export INAROW_SOURCES=${INAROW_SOURCES:-$TOOLS/sources}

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

# From the system's own package servers, with lists of its own, so that it needs no root.
fetch_sources() (
  missing=()
  for package in "${SOURCE_PACKAGES[@]}"; do
    [[ -d $INAROW_SOURCES/$package ]] || missing+=("$package")
  done
  ((${#missing[@]})) || exit 0
  if ! command -v apt-get >/dev/null; then
    echo "Unpack the sources of ${missing[*]} in $INAROW_SOURCES, each in a folder of that name."
    exit 1
  fi
  echo "Fetching the sources of ${missing[*]} into $INAROW_SOURCES"
  mkdir -p "$INAROW_SOURCES"
  scratch=$(mktemp -d "$INAROW_SOURCES/partial.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  mkdir -p lists/partial none
  # shellcheck disable=SC2016 # these are apt's variables
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" |
    sort -u >sources.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/none"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update </dev/null || true # a third party's server may have no sources
  "${apt[@]}" source "${missing[@]}" </dev/null >/dev/null
  for package in "${missing[@]}"; do mv "$package"-*/ "../$package"; done
) >&2

install_packages "${PLAY_PACKAGES[@]}" dpkg-dev esbuild
find_emscripten
fetch_sources
command -v node >/dev/null || install_packages nodejs
[[ -f build/wasm/build.ninja ]] || emcmake cmake --preset wasm --log-level=WARNING >&2 </dev/null
build wasm
node scripts/assemble-site.js
