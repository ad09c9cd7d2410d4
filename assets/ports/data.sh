#!/bin/sh
# Usage: data.sh FOLDER
# Copies assets/ and levels/ into the folder, without the files that only build the game.
set -eu
find assets levels -type f ! -name '*.mk' ! -name '.*' ! -path 'assets/linux/*' ! -path 'assets/ports/*' \
    ! -path 'assets/web/*' ! -path 'assets/windows/*' ! -path 'assets/sound/generator/*' \
    ! -path 'assets/sound/recipes/*' -exec cp --parents --no-preserve=mode -t "$1" {} +
