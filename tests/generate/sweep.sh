#!/bin/sh
# Usage: sweep.sh PUSHOUT DEPTH CHECKED PLAYED
# Fails when check has anything to say about a level, or the expert bot wins fewer than 90%.
set -eu
pushout=$1 depth=$2 checked=$3 played=$4
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

for seed in $(seq "$checked"); do
    "$pushout" generate --seed "$seed" --depth "$depth" -o "$folder/$seed.lvl"
done
clean=$("$pushout" check --json "$folder"/*.lvl | grep -c '"diagnostics":\[\]' || true)
echo "depth $depth: $clean of $checked pass check without a warning"

won=0
for seed in $(seq "$played"); do
    result=$("$pushout" bot "$folder/$seed.lvl" --json)
    case $result in
    *'"result":"won"'*) won=$((won + 1)) ;;
    *) echo "seed $seed: $result" ;;
    esac
done
echo "depth $depth: the expert bot wins $won of $played"
[ "$clean" -eq "$checked" ] && [ $((won * 10)) -ge $((played * 9)) ]
