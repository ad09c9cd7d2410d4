#!/bin/sh
# Usage: bundle.sh web|windows SOURCES FOLDER
# Puts what a port ships beside its program into the folder: the game's data, the fonts, and the
# licence and version of everything that is not the game's own.
set -eu
system=$1 sources=$2 out=$3
rm -rf "$out/assets" "$out/levels" "$out/fonts" "$out/licences"
mkdir -p "$out/fonts" "$out/licences"
sh assets/ports/data.sh "$out"

# game/platform/bundled/font_list.c has the same names.
dpkg -L fonts-play fonts-mplus | grep -E '/(Play-(Regular|Bold)|Mplus1-(Medium|Bold))\.otf$' |
    xargs cp -t "$out/fonts"

cp "$sources/versions.txt" "$out/licences"
while read -r package _; do
    cp "$sources/$package/debian/copyright" "$out/licences/$package.txt"
done <"$out/licences/versions.txt"

# The compiler's runtime is linked in too.
case $system in
web) runtime=emscripten ;;
windows) runtime="mingw-w64-x86-64-dev gcc-mingw-w64-base" ;;
esac
for package in fonts-play fonts-mplus $runtime; do
    cp "/usr/share/doc/$package/copyright" "$out/licences/$package.txt"
    dpkg-query -W -f '${Package} ${Version}\n' "$package" >>"$out/licences/versions.txt"
done

# Debian's files refer to its common licences by path.
grep -ho '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$out"/licences/*.txt | sort -u |
    while read -r licence; do
        cp "$licence" "$out/licences/common-$(basename "$licence").txt"
    done
