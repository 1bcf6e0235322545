#!/usr/bin/env bash
# Runs the linters. An argument limits clang-tidy to the folders matching it, such as src/rules/.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

install_packages "${PLAY_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${LINT_PACKAGES[@]}"
install_node_tools
files() { git ls-files -z --cached --others --exclude-standard "$@"; }

files '*.c' '*.cpp' '*.hpp' | xargs -0 clang-format-14 --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck --external-sources
files '*.py' | xargs -0 flake8 --max-line-length=100
files '*.py' ':!tests/' | xargs -0 mypy --strict --no-error-summary --cache-dir=build/mypy
npm run --silent lint
scripts/check-translations.sh

cmake --preset dev --log-level=WARNING >/dev/null
units=$(sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/dev/compile_commands.json |
  grep -v /embedded/ | grep -E "${1:-.}")
tidy() { clang-tidy-16 --quiet --extra-arg=-fno-caret-diagnostics "$@"; }

# Most of clang-tidy's time goes on library headers, so it reads them once for all the libraries
# and once for all their tests.
joined='/CMakeFiles/(inarow|test)_[a-z_0-9]+\.dir/Unity/'
tidy_joined() {
  sed -En "\|/build/dev/$1/|{\\%$joined%s/.*/#include \"&\"/p}" <<<"$units" >"build/dev/$1.cpp"
  tidy "build/dev/$1.cpp" -- -std=c++20 -Iinclude -Isrc -Itests -isystem /usr/include/uchardet \
    -DFMT_SHARED -DINAROW_{TERMINAL,WEB}=1 -DINAROW_{PROGRAM,BRAIN,FIXTURES,ROOT,CMAKE}='"path"'
}
tidy_joined src &
libraries=$!
tidy_joined tests
while read -r unit; do
  tidy -p build/dev --extra-arg=-Wno-unknown-warning-option "$unit"
done < <(grep -Ev "$joined" <<<"$units")
wait "$libraries"
echo "The linters found nothing."
