#!/bin/sh
# Usage: winnable.sh PROGRAM LEVEL SHIP...
# Fails unless the expert wins the level with each ship, on one of the first seeds.
program=$1 level=$2
shift 2
for ship in "$@"; do
    for seed in 1 2 3 4; do
        "$program" bot "$level" --ship "$ship" --seed $seed --ticks 18000 --json 2>/dev/null |
            grep -q '"result":"won"' && continue 2
    done
    echo "$level: error: the expert does not win with --ship $ship on seeds 1 to $seed" >&2
    exit 1
done
