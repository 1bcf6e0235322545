#!/usr/bin/env bash
# Brings every catalogue in po/ up to date with the source; see docs/translating.md.
# Given a language's code, such as ja or zh-TW, it starts or updates that catalogue alone.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

if (($# > 1)) || [[ $# == 1 && ($1 == en || ! $1 =~ ^[a-z]{2,3}([-_][A-Za-z0-9]+)*$) ]]; then
  echo "usage: scripts/update-translations.sh [CODE], with a code other than en, such as ja" >&2
  exit 2
fi
template=$(mktemp)
trap 'rm -f "$template"' EXIT
scripts/extract-messages.sh >"$template"

catalogues=(po/*.po)
if (($#)); then
  catalogues=("po/$1.po")
  [[ -f po/$1.po ]] ||
    msginit --no-translator --locale="${1//-/_}.UTF-8" --input="$template" --output="po/$1.po"
fi
for catalogue in "${catalogues[@]}"; do
  msgmerge --quiet --previous --update --backup=none "$catalogue" "$template"
  msgattrib --no-obsolete --force-po --width=100 --output-file="$catalogue" "$catalogue"
  msgfmt --statistics --verbose --output-file=/dev/null "$catalogue"
done
