#!/bin/sh
# resave.sh PUSHOUT LEVEL...  Converts each level to a map, has Tiled save that as XML and as JSON,
# converts each back, and compares what `check` says of them.
set -eu
pushout=$1
shift
command -v tiled >/dev/null || { echo "This needs Tiled: install the package tiled." >&2 && exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME="$scratch" XDG_RUNTIME_DIR="$scratch"

# The title, the size and the hash.
summary() {
    "$pushout" check --json ${pack:+--pack "$pack"} "$1" 2>/dev/null | grep -o '"title":.*"hash":"[0-9a-f]*"'
}

for level; do
    # The copies lie outside the level's pack, if it has one.
    pack=${level%/levels/*}
    [ -f "$pack/pack.def" ] || pack=
    "$pushout" convert "$level" "$scratch/exported.tmx"
    before=$(summary "$level")
    for format in tmx json; do
        tiled --export-map $format "$scratch/exported.tmx" "$scratch/saved.$format"
        "$pushout" convert ${pack:+--pack "$pack"} "$scratch/saved.$format" "$scratch/back.lvl"
        after=$(summary "$scratch/back.lvl")
        [ "$before" = "$after" ] ||
            { printf '%s changed as %s:\n%s\n%s\n' "$level" $format "$before" "$after" >&2 && exit 1; }
    done
done
echo "$# levels came back from Tiled unchanged"
