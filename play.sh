#!/usr/bin/env bash
# Installs what is missing, builds if needed, and runs inarow with the given arguments.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
# shellcheck source=scripts/setup.sh
source "$root/scripts/setup.sh"

install_packages "${PLAY_PACKAGES[@]}"
(cd "$root" && build release --target inarow pbrain-inarow)
exec "$root/build/release/inarow" "$@"
