#!/bin/sh
# Usage: seeds.sh PROGRAM FOLDER. Gathers good inputs for each fuzz target to start from.
set -eu
game=$1
seeds=$2
for target in level tmx defs save settings replay run script campaign zip manifest link; do
    mkdir -p "$seeds/$target"
done
cp levels/examples/*.lvl tests/frozen/*.lvl tests/fuzz/*.lvl "$seeds/level"
cp tests/frozen/save-*.txt "$seeds/save"
cp tests/frozen/settings-*.txt "$seeds/settings"
cp tests/fuzz/campaign.def assets/pack.def "$seeds/campaign"
cp tests/frozen/link-*.txt levels/examples/01-first-room.lvl "$seeds/link"
cp tests/frozen/input-*.txt "$seeds/script"
cp tests/fuzz/sample.tmx tests/fuzz/sample.tmj "$seeds/tmx"
cp tests/frozen/*.pushout "$seeds/zip"
cp assets/template/pack.def "$seeds/manifest"
for file in assets/defs/*.def; do
    { cat "$file" && printf '[weapon spare]\n[enemy spare]\n'; } >"$seeds/defs/${file##*/}"
done
{ echo 'format = 1' && sed -n '/^\[enemy/,$p' levels/examples/own-enemy.lvl; } >"$seeds/defs/own-enemy.def"
{ printf 'format = 1\n[weapon spare]\n' && sed -sn '/^\[bullet/,/^$/p' levels/packs/drowned-yard/defs/*.def; } \
    >"$seeds/defs/example-bullets.def"
cp tests/fuzz/attacks.def levels/packs/drowned-yard/defs/creatures.def "$seeds/defs"
sed -s '/^format/d' levels/packs/drowned-yard/defs/*.def >"$seeds/defs/example.def"
for level in levels/examples/*.lvl tests/fuzz/*.lvl; do
    name=$(basename "$level" .lvl)
    "$game" bot "$level" --ticks 700 --record "$seeds/replay/$name.replay" >/dev/null
    # Without the pictures, which would be nearly all that the fuzzer changes.
    "$game" convert "$level" "$seeds/$name.tmx" >/dev/null
    sed '/<image/,/<\/image>/d' "$seeds/$name.tmx" >"$seeds/tmx/$name.tmx"
    rm "$seeds/$name.tmx"
done
cp tests/fuzz/run.replay "$seeds/run"
for mode in descent daily boss_rush campaign; do
    "$game" bot --mode "$mode" --ticks 30 --record "$seeds/run/$mode.replay" >/dev/null
done
mkdir -p "$seeds/svg" "$seeds/png" "$seeds/sound"
mkdir -p "$seeds/rigs" "$seeds/decor" "$seeds/effects" "$seeds/lang"
cp assets/themes/dock.def "$seeds/defs"
cp assets/sprites/fx/*.svg tests/fuzz/sample.svg "$seeds/svg"
cp tests/fuzz/sample.png "$seeds/png"
cp assets/sound/effects/hit-1.ogg tests/fuzz/sample.wav "$seeds/sound"
cp assets/sprites/rigs.def "$seeds/rigs"
cp assets/themes/decor.def "$seeds/decor"
printf '[effect hit]\nvolume = 0.5\nvoices = 2\npriority = 4\n' >"$seeds/effects/effects.def"
cp assets/lang/ja/hud.lang "$seeds/lang"
