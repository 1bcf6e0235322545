#!/usr/bin/env bash
# Prints the template (POT) of every message in the source; see docs/translating.md.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

# Placeholders are written as in Python. xgettext cannot flag C++ strings so, but with the flag
# msgfmt and PO editors check them.
find src packaging -name '*.[ch]pp' | LC_ALL=C sort |
  xgettext --files-from=- --output=- --language=C++ --from-code=UTF-8 --package-name=inarow \
    --add-comments=TRANSLATORS: --add-location=file --keyword= \
    --keyword=tr:1,1t --keyword=tr:1c,2,2t --keyword=tr_n:1,2,3t --keyword=tr_n:1c,2,3,4t |
  awk '/^#, .*format|^"POT-Creation-Date:/ { next }
       /^$/ { needs_flag = 1 }
       needs_flag && /^msg/ { print "#, python-brace-format"; needs_flag = 0 }
       { sub(/charset=CHARSET/, "charset=UTF-8"); print }'
