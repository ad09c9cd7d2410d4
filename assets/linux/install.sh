#!/bin/sh
# install.sh PROGRAM    lays the game out under $DESTDIR$PREFIX; it finds its data relative to itself
# install.sh --remove
# With no PREFIX the tree may be moved, and its desktop entry looks for the program on the PATH.
set -eu
umask 022
prefix=${PREFIX:-}
case $prefix in
'' | /*) ;;
\~ | \~/*) prefix=$HOME${prefix#\~} ;; # not every shell expands it in an argument
*) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix
data=$root/share/pushout
entry=share/applications/pushout.desktop

each_file() {
    "$1" assets/linux/pushout.desktop $entry
    "$1" assets/sprites/ui/icon.svg share/icons/hicolor/scalable/apps/pushout.svg
    "$1" assets/linux/pushout.metainfo.xml share/metainfo/game.pushout.Pushout.metainfo.xml
    "$1" assets/linux/pushout.mime.xml share/mime/packages/pushout.xml
    "$1" assets/linux/pushout.6 share/man/man6/pushout.6
}

put() {
    install -D -m 644 "$1" "$root/$2"
}

take() {
    rm -f "$root/$2"
}

# A prefix need not be on the desktop's PATH. The entry's format escapes twice: once for the quotes
# and once for the string.
name_program_in_entry() {
    program=$(printf '%s\n' "$prefix/bin/pushout" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    program=$program awk '/^Exec=/ { $0 = "Exec=\"" ENVIRON["program"] "\"" substr($0, index($0, " ")) } 1' \
        assets/linux/pushout.desktop >"$root/$entry"
}

# A double click goes by these two caches. Whoever installs a staged tree refreshes them, as dpkg does.
refresh_desktop() {
    [ -z "${DESTDIR:-}" ] || return 0
    refresh update-mime-database "$root/share/mime"
    refresh update-desktop-database "$root/share/applications"
}

refresh() {
    [ -d "$2" ] || return 0
    "$1" "$2" || echo "$1 failed, so a double click may not open the game's files." >&2
}

# Also before an install: a file that a later version has dropped would still be read.
rm -rf "$data/assets" "$data/levels" "$root/share/doc/pushout"
if [ "$1" = --remove ]; then
    rm -f "$root/bin/pushout"
    each_file take
    refresh_desktop
    [ ! -d "$data" ] || rmdir --ignore-fail-on-non-empty "$data"
    exit
fi

if ! mkdir -p "$root/bin" "$data" "$root/share/doc/pushout" || [ ! -w "$root/bin" ]; then
    echo "Cannot write under $root: use sudo, or PREFIX=~/.local to install for yourself." >&2
    exit 1
fi
install -m 755 "$1" "$root/bin/pushout"
each_file put
[ -z "$prefix" ] || name_program_in_entry
sh assets/ports/data.sh "$data"
find . -maxdepth 1 \( -name README.md -o -name docs \) \
    -exec cp -R --no-preserve=mode -t "$root/share/doc/pushout" {} +
ln -s ../../pushout/levels "$root/share/doc/pushout/levels" # the manual links to the examples
refresh_desktop
