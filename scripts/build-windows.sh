#!/usr/bin/env bash
# Cross-builds build/inarow-windows.zip. What it downloads is kept in ~/.cache/inarow-tools.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

# What is built into the programs, and the package whose copyright file has its licence.
declare -A LICENSED_BY=([fmt]=libfmt-dev [expected]=libexpected-dev [json]=nlohmann-json3-dev
  [highway]=libhwy-dev [utf8proc]=libutf8proc-dev [uchardet]=libuchardet-dev [zlib]=zlib1g-dev
  [pugixml]=libpugixml-dev [cpp-httplib]=libcpp-httplib-dev [mingw-w64]=mingw-w64-common
  [gcc-runtime]=gcc-mingw-w64-base [sqlite]=libsqlite3-dev)

# copy_text FROM TO, with Windows' line ends.
copy_text() { sed 's/$/\r/' "$1" >"$2"; }

install_packages "${PLAY_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}"
fetch_sources "${SOURCE_PACKAGES[@]}" "${WINDOWS_SOURCE_PACKAGES[@]}"
build windows

folder=build/windows/zip
rm -rf $folder build/inarow-windows.zip
mkdir -p $folder/licences
cp build/windows/{inarow,pbrain-inarow}.exe $folder
for file in packaging/windows/{*.cmd,README*.txt}; do copy_text "$file" "$folder/${file##*/}"; done
copy_text LICENSE $folder/licences/inarow.txt
for library in "${!LICENSED_BY[@]}"; do
  copy_text "/usr/share/doc/${LICENSED_BY[$library]}/copyright" "$folder/licences/$library.txt"
done
# Those files only name the longest licences.
for name in Apache-2.0 CC0-1.0 GPL-3 MPL-1.1; do
  copy_text /usr/share/common-licenses/$name $folder/licences/$name.txt
done
(cd $folder && zip -qr9X ../../inarow-windows.zip .)
echo "Made build/inarow-windows.zip" >&2
