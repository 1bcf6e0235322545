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
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/dev/compile_commands.json |
  grep -v /embedded/ | grep -E "${1:-.}" |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-16 -p build/dev --quiet \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
echo "The linters found nothing."
