#!/bin/sh
# Usage: layers.sh "FOLDERS WITHOUT SDL" "FOLDERS WITH SDL", each in include order.
# Fails when a folder of game/ includes from a later one, or SDL where there should be none.
allowed=
faults=$(
    for layer in $1 $2; do
        allowed="$allowed${allowed:+|}$layer"
        grep -rnE '^\s*#\s*include\s*"' "game/$layer" | grep -vE "include\s*\"($allowed)/[^.]"
    done
    for layer in $1; do
        grep -rnE '^\s*#\s*include\s*.SDL' "game/$layer"
    done
    for folder in game/*; do
        echo "$folder" | grep -vxE "game/($allowed)"
    done
)
if [ -n "$faults" ]; then
    printf 'These break the include order (%s):\n%s\n' "$1 $2" "$faults" >&2
    exit 1
fi
echo "Include order: kept"
