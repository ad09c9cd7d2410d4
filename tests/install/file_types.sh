#!/bin/sh
# Usage: file_types.sh PROGRAM. Installs it for one user, and asks GLib what a double click would do.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset DESTDIR XDG_CURRENT_DESKTOP
export HOME="$work" PREFIX="$work/my games" XDG_CONFIG_HOME="$work/config" LC_ALL=C.UTF-8
export XDG_DATA_HOME="$PREFIX/share" XDG_DATA_DIRS=/usr/share GIO_USE_VFS=local

fail() {
    echo "file types: $1" >&2
    exit 1
}

# Copies the file under that name, and prints its type.
type_as() {
    cp "$1" "$work/$2"
    gio info -a standard::content-type "$work/$2" | sed -n 's/.*standard::content-type: //p'
}

expect() {
    found=$(type_as "$1" "$2")
    [ "$found" = "$3" ] || fail "$2 is $found, not $3"
}

sh assets/linux/install.sh "$1"
faults=$(desktop-file-validate "$XDG_DATA_HOME/applications/pushout.desktop" 2>&1) || :
[ -z "$faults" ] || fail "$faults"

level=text/x-pushout-level pack=application/x-pushout-pack replay=application/x-pushout-replay
printf '[map]\nzoom = 3\n' >"$work/other"
for name in a.lvl B.LVL level; do expect tests/frozen/level-1.lvl $name $level; done
for name in a.replay B.Replay replay; do expect tests/frozen/replay-1.replay $name $replay; done
for name in a.pushout B.PUSHOUT; do expect tests/frozen/pack-1.pushout $name $pack; done
for name in a.zip zip; do expect tests/frozen/pack-1.pushout $name application/zip; done
expect tests/frozen/run-1.replay run $replay
expect "$work/other" settings text/plain
for type in $level $pack $replay; do
    gio mime "$type" | grep -q '^Default.*pushout.desktop$' || fail "the game does not open $type"
    grep -qF "<mediatype>$type<" "$XDG_DATA_HOME"/metainfo/*.xml || fail "AppStream lacks $type"
done

sh assets/linux/install.sh --remove
! grep -rq pushout "$PREFIX" || fail "uninstall left the types in a cache"
echo "file types: levels, packs and replays open with a double click"
