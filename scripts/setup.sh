# shellcheck shell=bash
# The set-up that play.sh, test.sh and the checks in scripts/ share. Everything goes to stderr.

# shellcheck disable=SC2034 # read by the scripts that source this file
{
  PLAY_PACKAGES=(g++ cmake ninja-build pkg-config libfmt-dev libexpected-dev nlohmann-json3-dev
    libncurses-dev libutf8proc-dev libcpp-httplib-dev libhwy-dev gettext libuchardet-dev
    libpugixml-dev zlib1g-dev)
  TEST_PACKAGES=(libgtest-dev libgmock-dev tmux parallel)
  PACKAGING_PACKAGES=(dpkg-dev file man-db)
  BROWSER_PACKAGES=(chromium fonts-noto-cjk)
  CLANG_PACKAGES=(clang-16 libclang-rt-16-dev)
  ARM_PACKAGES=(g++-aarch64-linux-gnu)
  LINT_PACKAGES=(git clang-format-14 clang-tidy-16 shellcheck)
}

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "Not a Debian system, so nothing is installed. The build needs the equivalents of: $*"
    return
  fi
  local package missing=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  echo "Installing the missing packages: ${missing[*]}"
  as_root apt-get update -qq </dev/null || true # old lists may still be good enough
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
