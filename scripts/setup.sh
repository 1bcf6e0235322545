# shellcheck shell=bash
# The set-up that play.sh, test.sh and the checks in scripts/ share. Everything goes to stderr.

# shellcheck disable=SC2034 # read by the scripts that source this file
{
  PLAY_PACKAGES=(g++ cmake ninja-build pkg-config libfmt-dev libexpected-dev nlohmann-json3-dev
    libncurses-dev libutf8proc-dev libcpp-httplib-dev libhwy-dev gettext libuchardet-dev
    libpugixml-dev zlib1g-dev)
  TEST_PACKAGES=(libgtest-dev libgmock-dev mold tmux parallel python3)
  PACKAGING_PACKAGES=(dpkg-dev file man-db)
  BROWSER_PACKAGES=(chromium fonts-noto-cjk)
  CLANG_PACKAGES=(clang-16 libclang-rt-16-dev)
  ARM_PACKAGES=(g++-aarch64-linux-gnu)
  LINT_PACKAGES=(git clang-format-14 clang-tidy-16 shellcheck flake8 mypy)
}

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
