# shellcheck shell=bash
# The set-up that play.sh, test.sh and the checks in scripts/ share. Everything goes to stderr.

# shellcheck disable=SC2034 # read by the scripts that source this file
{
  PLAY_PACKAGES=(g++ cmake ninja-build pkg-config libfmt-dev libexpected-dev nlohmann-json3-dev
    libncurses-dev libutf8proc-dev libcpp-httplib-dev libhwy-dev gettext libuchardet-dev
    libpugixml-dev zlib1g-dev libsqlite3-dev)
  TEST_PACKAGES=(libgtest-dev libgmock-dev mold tmux parallel python3)
  PACKAGING_PACKAGES=(dpkg-dev file man-db)
  BROWSER_PACKAGES=(chromium fonts-noto-cjk)
  CLANG_PACKAGES=(clang-16 libclang-rt-16-dev)
  ARM_PACKAGES=(g++-aarch64-linux-gnu)
  [[ $(uname -m) != aarch64 ]] || ARM_PACKAGES=(g++)
  # SQLite's sources are put together by make and Tcl.
  CROSS_PACKAGES=(dpkg-dev make tcl)
  SITE_PACKAGES=(esbuild "${CROSS_PACKAGES[@]}")
  WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix zip "${CROSS_PACKAGES[@]}")
  WINE_PACKAGES=(wine wine64 clang-16 lld-16 unzip curl)
  LINT_PACKAGES=(git clang-format-14 clang-tidy-16 shellcheck flake8 mypy)
  # The libraries that are more than headers, by the names of their source packages.
  SOURCE_PACKAGES=(utf8proc uchardet pugixml zlib sqlite3)
  WINDOWS_SOURCE_PACKAGES=(fmtlib cpp-httplib)
  TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/inarow-tools
}
export INAROW_SOURCES=${INAROW_SOURCES:-$TOOLS/sources}

declare -A OLDEST_VERSION=([cmake]=3.25 [g++]=12 [libfmt-dev]=9 [libcpp-httplib-dev]=0.11
  [libhwy-dev]=1.0)

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# A CMake or a compiler from elsewhere, such as a newer one, stands in for the package.
version_on_path() {
  case $1 in
    cmake) cmake --version | sed -n '1s/^[^0-9]*//p' ;;
    g++) [[ $("${CXX:-g++}" --version) == *clang* ]] || "${CXX:-g++}" -dumpfullversion ;;
  esac 2>/dev/null || true
}

# The version that is here, or else that apt would install. Nothing if that is not known.
package_version() {
  if is_installed "$1"; then
    dpkg-query -W -f '${Version}\n' "$1"
  else
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
  fi | sed -n '1{s/^[0-9]*://;p;}' || true
}

check_versions() {
  local package oldest version complaints=()
  for package; do
    oldest=${OLDEST_VERSION[$package]:-}
    [[ $oldest ]] || continue
    version=$(version_on_path "$package")
    [[ $version || ($package == g++ && ${CXX:-}) ]] || version=$(package_version "$package")
    if [[ $version ]] && ! printf '%s\n' "$oldest" "$version" | sort --check=quiet -V; then
      complaints+=("  $package $oldest or later, but this system has $version")
    fi
  done
  ((${#complaints[@]})) || return 0
  printf '%s\n' "Nothing was installed, because inarow needs" "${complaints[@]}" \
    "Debian 12, Ubuntu 24.04 and their successors have these. See docs/installing.md."
  return 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
  check_versions "$@" || return
  if ! command -v dpkg-query >/dev/null; then
    echo "Not a Debian system, so nothing is installed. The build needs the equivalents of: $*"
    return
  fi
  local package missing=()
  for package; do
    [[ $package == cmake && $(version_on_path cmake) ]] && continue
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing the missing packages: ${missing[*]}"
  as_root apt-get update -qq </dev/null || true # old lists may still be good enough
  check_versions "${missing[@]}" || return      # there may have been no lists before
  if ! as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null; then
    echo "These packages are missing and could not be installed. As root, run:"
    echo "  apt-get install ${missing[*]}"
    return 1
  fi
} >&2

# fetch_sources PACKAGE...: unpacks each in $INAROW_SOURCES, for a build for another system.
# From the system's own package servers, with lists of its own, so that it needs no root.
fetch_sources() (
  missing=()
  for package; do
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
  cd "$scratch" || exit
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

# The rest run from the root of the checkout.

# Node and what package-lock.json lists, which only the checks of the browser page need.
install_node_tools() {
  local missing=()
  command -v node >/dev/null || missing+=(nodejs)
  command -v npm >/dev/null || missing+=(npm)
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}" || return
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  echo "Installing the page's test tools in node_modules/"
  npm ci --ignore-scripts --no-audit --no-fund </dev/null
} >&2

configure() {
  [[ -f build/$1/build.ninja ]] || cmake --preset "$1" --log-level=WARNING </dev/null
} >&2

# build PRESET [ARGUMENTS for cmake --build]
build() {
  configure "$1" && cmake --build --preset "$@" </dev/null
} >&2

# expect PATTERN COMMAND...: the command succeeds, and a line of its output matches.
expect() {
  local output
  output=$("${@:2}" 2>&1) && grep -Eq -- "$1" <<<"$output" && return
  printf '%s\n%s did not give %s\n' "$output" "${*:2}" "$1" >&2
  return 1
}
