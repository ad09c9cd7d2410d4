#!/bin/sh
# resave.sh PUSHOUT LEVEL...  Converts each level to a map, has Tiled save that, converts it back,
# and compares what `check` says of the two.
set -eu
pushout=$1
shift
command -v tiled >/dev/null || { echo "This needs Tiled: install the package tiled." >&2 && exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME="$scratch" XDG_RUNTIME_DIR="$scratch"

# The title, the size and the hash.
summary() {
    "$pushout" check --json "$1" 2>/dev/null | grep -o '"title":.*"hash":"[0-9a-f]*"'
}

for level; do
    "$pushout" convert "$level" "$scratch/exported.tmx"
    tiled --export-map tmx "$scratch/exported.tmx" "$scratch/saved.tmx"
    "$pushout" convert "$scratch/saved.tmx" "$scratch/back.lvl"
    before=$(summary "$level")
    after=$(summary "$scratch/back.lvl")
    [ "$before" = "$after" ] || { printf '%s changed:\n%s\n%s\n' "$level" "$before" "$after" >&2 && exit 1; }
done
echo "$# levels came back from Tiled unchanged"
