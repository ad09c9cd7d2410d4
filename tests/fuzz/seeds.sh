#!/bin/sh
# Usage: seeds.sh PROGRAM FOLDER. Gathers good inputs for each fuzz target to start from.
set -eu
game=$1
seeds=$2
for target in level tmx defs save settings replay script campaign; do
    mkdir -p "$seeds/$target"
done
cp levels/examples/*.lvl tests/frozen/*.lvl "$seeds/level"
cp tests/frozen/save-*.txt "$seeds/save"
cp tests/frozen/settings-*.txt "$seeds/settings"
cp tests/fuzz/campaign.def assets/pack.def "$seeds/campaign"
cp tests/frozen/input-*.txt "$seeds/script"
for file in assets/defs/*.def; do
    { cat "$file" && printf '[weapon spare]\n[enemy spare]\n'; } >"$seeds/defs/${file##*/}"
done
for level in levels/examples/*.lvl; do
    name=$(basename "$level" .lvl)
    "$game" bot "$level" --ticks 700 --record "$seeds/replay/$name.replay" >/dev/null
    # Without the pictures, which would be nearly all that the fuzzer changes.
    "$game" convert "$level" "$seeds/$name.tmx" >/dev/null
    sed '/<image/,/<\/image>/d' "$seeds/$name.tmx" >"$seeds/tmx/$name.tmx"
    rm "$seeds/$name.tmx"
done
