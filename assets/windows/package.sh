#!/bin/sh
# Usage: package.sh PROGRAMS BUILD NAME
# Adds the programs and the manual to the data in BUILD/windows, and writes BUILD/NAME.zip, which
# holds all of that in a folder called NAME.
set -eu
programs=$1 out=$2/windows name=$3
for program in pushout.exe pushout.com; do
    x86_64-w64-mingw32-strip --preserve-dates "$programs/$program" -o "$out/$program"
done
rm -rf "$out/docs"
cp -R --no-preserve=mode README.md docs "$out"
sed 's/$/\r/' assets/windows/start-here.txt >"$out/start-here.txt"

# Whatever else someone has left in the folder stays out of the zip.
rm -f "$2/$name.zip"
ln -sfn ../windows "$programs/$name"
cd "$programs"
for part in pushout.exe pushout.com start-here.txt README.md docs assets levels fonts licences; do
    find "$name/$part" -type f
done | LC_ALL=C sort | zip -q -X -@ "../$name.zip"
rm "$name"
