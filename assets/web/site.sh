#!/bin/sh
# Usage: site.sh CROSS_BUILD FOLDER
# Lays out the site. All but index.html and the licences is in a folder that is named after its
# content, so that a browser's cache never mixes two versions.
set -eu
build=$1 site=$2
files=$build/bundle
game=$site/game
rm -rf "$site"
mkdir -p "$game/later"
cp assets/web/page/*.js assets/web/page/*.css "$build/program.js" "$game"
cp assets/sprites/ui/icon.svg assets/sprites/ui/logo.svg "$game"
cp "$files"/fonts/Play-Regular.otf "$game"

# The tiles' pictures are only for Tiled itself.
sed -i 's|<data.*</data>||' "$files/assets/tiled/pushout.tsx"

# The page unpacks these itself, so a server need not compress. One that saw .gz might undo that.
# pack NAME PATH...
pack() {
    name=$1
    shift
    tar -C "$files" --format=ustar --sort=name --mtime=@0 --owner=0 --group=0 -c "$@" | gzip -9n >"$game/$name"
}

# These follow after the title, in this order. The first download holds an empty file for each.
later=$(cd "$files" && echo assets/sound/effects/ assets/sound/music/title.* assets/sound/music/dock.* fonts/Mplus* assets/sound/music/* |
    tr ' ' '\n' | awk '!seen[$0]++')
for path in $later; do
    pack "later/$(basename "$path").bin" "$path"
    find "$files/$path" -type f ! -name index.txt -exec truncate -s 0 {} +
done
pack data.bin assets levels fonts
gzip -9n <"$build/program.wasm" >"$game/program.bin"
# shellcheck disable=SC2086 # one name for each
cat >"$game/contents.js" <<TEXT
export const FIRST_BYTES = $(cat "$game/program.bin" "$game/data.bin" | wc -c);
export const LATER = [$(printf '"/%s",' $later)];
TEXT

# The mark tells a browser that the text is UTF-8.
(printf '\357\273\277' && cd "$files/licences" && tail -n +1 -- *.txt) >"$site/licences.txt"

version=game-$(cd "$game" && find . -type f | sort | xargs cat | sha256sum | cut -c1-10)
mv "$game" "$site/$version"
sed "s|\"game/|\"$version/|g" assets/web/page/index.html >"$site/index.html"
