#!/bin/sh
# install.sh PROGRAM ROOT    lays the game out under ROOT; it finds its data relative to itself
# install.sh --remove ROOT
set -eu
umask 022
root=$2
data=$root/share/pushout

each_file() {
    "$1" assets/linux/pushout.desktop share/applications/pushout.desktop
    "$1" assets/sprites/ui/icon.svg share/icons/hicolor/scalable/apps/pushout.svg
    "$1" assets/linux/pushout.metainfo.xml share/metainfo/game.pushout.Pushout.metainfo.xml
    "$1" assets/linux/pushout.6 share/man/man6/pushout.6
}

put() {
    install -D -m 644 "$1" "$root/$2"
}

take() {
    rm -f "$root/$2"
}

# Also before an install: a file that a later version has dropped would still be read.
rm -rf "$data/assets" "$data/levels" "$root/share/doc/pushout"
if [ "$1" = --remove ]; then
    rm -f "$root/bin/pushout"
    each_file take
    [ ! -d "$data" ] || rmdir --ignore-fail-on-non-empty "$data"
    exit
fi

install -D -m 755 "$1" "$root/bin/pushout"
each_file put
mkdir -p "$data" "$root/share/doc/pushout"
tar -c --exclude='*.mk' --exclude=assets/linux --exclude=assets/sound/generator \
    --exclude=assets/sound/recipes assets levels | tar -x --no-same-owner --no-same-permissions -C "$data"
cp -R README.md docs "$root/share/doc/pushout"
