#!/bin/sh
# Usage: sweep.sh PUSHOUT DEPTH CHECKED PLAYED
# Checks levels of all depths, lanes and kinds, and plays some of one depth. Fails when check has
# anything to say about a level, or the expert bot wins fewer than 90%.
set -eu
pushout=$1 depth=$2 checked=$3 played=$4
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# Sets `stop` to the flags for a seed and a depth. Seven kinds go round with 25 depths and 3 lanes.
set_stop() {
    case $(($1 % 7)) in
    2 | 5) kind=elite ;;
    3) kind=vault ;;
    *) kind=ordinary ;;
    esac
    stop="--seed $1 --depth $2 --lane $(($1 % 3)) --kind $kind"
}

for seed in $(seq "$checked"); do
    set_stop "$seed" $((seed % 25 + 1))
    "$pushout" generate $stop -o "$folder/$seed.lvl"
done
"$pushout" check --json "$folder"/*.lvl >"$folder/results" || true
grep -v '"diagnostics":\[\]' "$folder/results" || true
clean=$(grep -c '"diagnostics":\[\]' "$folder/results" || true)
echo "$clean of $checked pass check without a message"

won=0
for seed in $(seq "$played"); do
    set_stop "$seed" "$depth"
    "$pushout" generate $stop -o "$folder/played.lvl"
    result=$("$pushout" bot "$folder/played.lvl" --json)
    case $result in
    *'"result":"won"'*) won=$((won + 1)) ;;
    *) echo "$stop: $result" ;;
    esac
done
echo "depth $depth: the expert bot wins $won of $played"
[ "$clean" -eq "$checked" ] && [ $((won * 10)) -ge $((played * 9)) ]
