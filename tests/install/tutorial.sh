#!/bin/sh
# Usage: tutorial.sh PROGRAM PAGE, in an empty folder. Follows the pack tutorial with that program,
# and then lets the bot play the sealed pack as another user, who has no other copy of it.
set -eu
program=$1
export XDG_DATA_HOME="$PWD/maker"

"$program" new drowned-yard >/dev/null
mkdir -p drowned-yard/themes
awk '/^```/ { file = ""; first = !inside; inside = !inside; next }
     first && $2 ~ /^drowned-yard\// { file = $2 }
     { first = 0 }
     file { print > file }' "$2"
grep '^rm drowned-yard/' "$2" | sh
"$program" check drowned-yard >/dev/null
"$program" pack drowned-yard -o drowned-yard.pushout >/dev/null
rm -r drowned-yard

export XDG_DATA_HOME="$PWD/friend"
mkdir -p friend/pushout/packs
mv drowned-yard.pushout friend/pushout/packs
"$program" bot --campaign --pack the-drowned-yard --json | tail -n 1 | grep -q '"result":"won"'
