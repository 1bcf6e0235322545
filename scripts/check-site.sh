#!/usr/bin/env bash
# Builds the site and runs the browser tests against it, some of them beside the installed program.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

scripts/build-site.sh
install_packages "${BROWSER_PACKAGES[@]}"
install_node_tools
build release --target inarow
SITE=build node tests/browser/suite.js
