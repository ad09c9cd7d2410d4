#!/bin/sh
# Usage: wine.sh BUILD zip.sh ZIP LINUX_PROGRAM
# Unpacks the zip as a player would, and tries its commands and its window.
set -eu
drive=$WINEPREFIX/drive_c
LINUX=$(realpath "$2")
FROZEN=$PWD/tests/frozen
TESTS=$PWD/tests/windows
rm -rf "$drive/ゲーム 置き場" "$drive/作業 場" "$drive"/users/*/AppData/Roaming/pushout
unzip -q "$1" -d "$drive/ゲーム 置き場"
GAME=$drive/ゲーム\ 置き場/$(basename "$1" .zip)
WINEPATH=$(winepath -w "$GAME")
export LINUX FROZEN TESTS GAME WINEPATH

mkdir "$drive/作業 場"
cd "$drive/作業 場"
sh "$TESTS/commands.sh"
sh "$TESTS/window.sh"
