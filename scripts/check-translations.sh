#!/usr/bin/env bash
# Checks the catalogues in po/ against the source: their placeholders and plural forms are right,
# none has a message that the source has dropped, and each has all that a player sees.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

# Their messages may stay in English.
MAINTAINERS_FILES=(commands/{train,make_puzzles,bench}.cpp weights_input.{cpp,hpp})

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
scripts/extract-messages.sh >"$scratch/template.pot"
status=0

# forbid CATALOGUE COMPLAINT SELECTION: no message may match that option of msgattrib.
forbid() {
  local found
  found=$(msgattrib "$3" "$scratch/merged.po" | sed '1,/^$/d')
  [[ -n $found ]] || return 0
  printf '%s %s:\n\n%s\n\n' "$1" "$2" "$found" >&2
  status=1
}

for catalogue in po/*.po; do
  # The first check names lines of the real file; the second does not rely on that file's flags.
  if ! msgfmt --check --output-file=/dev/null "$catalogue" ||
    ! msgmerge --quiet --no-fuzzy-matching --force-po --output-file="$scratch/merged.po" \
      "$catalogue" "$scratch/template.pot" ||
    ! msgfmt --check-format --output-file=/dev/null "$scratch/merged.po"; then
    echo "$catalogue has errors." >&2
    status=1
    continue
  fi
  forbid "$catalogue" "has messages that the source no longer has" --only-obsolete
  msggrep --invert-match --force-po --output-file="$scratch/merged.po" "$scratch/merged.po" \
    "${MAINTAINERS_FILES[@]/#/--location=src/app/}"
  forbid "$catalogue" "lacks translations" --untranslated
  forbid "$catalogue" "has translations that are marked fuzzy" --only-fuzzy
done
((status == 0)) || echo "Run scripts/update-translations.sh, then mend what is left." >&2
exit "$status"
