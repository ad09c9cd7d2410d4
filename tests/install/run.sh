#!/bin/sh
# Usage: run.sh PROGRAM. Installs it with make, uses what was installed, and uninstalls it.
set -eu
source=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix='/opt/ゲーム & "ü" 100%'
root=$work/stage$prefix
unset PUSHOUT_DATA MAKEFLAGS

fail() {
    echo "install: $1" >&2
    exit 1
}

run_make() {
    make -s -o "$1" PROGRAM="$1" DESTDIR="$work/stage" PREFIX="$prefix" "$2" >/dev/null
}

(umask 077 && run_make "$1" install)
[ -z "$(find "$root" ! -perm -o=r)" ] || fail "others cannot read all of it"
grep -qxF 'Exec="/opt/ゲーム & \\"ü\\" 100%%/bin/pushout" --from-launcher %f' "$root/share/applications/pushout.desktop" ||
    fail "the desktop entry does not name the program"

# Moved, as the archive is, and started through a link from another folder.
mv "$root" "$work/moved é"
(
    cd "$work"
    ln -s "moved é/bin/pushout" link
    ./link bot --campaign --ticks 60 >/dev/null
    ./link bot --campaign --pack drowned-yard-example --ticks 60 >/dev/null 2>messages || :
    [ ! -s messages ] || fail "it cannot play the example pack: $(cat messages)"
    mkdir tutorial
    (cd tutorial && sh "$source/tests/install/tutorial.sh" ../link "$source/docs/pack-tutorial.md") 2>messages &&
        [ ! -s messages ] || fail "the pack tutorial does not give a pack that is won: $(cat messages)"
    ./link shot "moved é/share/pushout/levels/modes/survival.lvl" --size 160x90 -o shot.png \
        >/dev/null 2>messages || :
    [ -s shot.png ] && [ ! -s messages ] || fail "it cannot draw: $(cat messages)"
)
mv "$work/moved é" "$root"

manual=$(sed 's/\\-/-/g' "$root/share/man/man6/pushout.6")
for command in $("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'); do
    for word in "$command" $("$1" "$command" --help | sed -n 's/^  \(--[a-z]\+\) .*/\1/p'); do
        printf '%s\n' "$manual" | grep -qE -- "^(\.B|.fB).*$word\b" || fail "the man page lacks $word"
    done
done
grep -qF "release version=\"$("$1" --version | cut -d' ' -f2)\"" "$root"/share/metainfo/*.xml ||
    fail "the AppStream data lacks this version"

echo mine >"$root/bin/other"
run_make "$1" uninstall
[ "$(find "$root" ! -type d)" = "$root/bin/other" ] || fail "uninstall left or took the wrong files"
echo "install: installs, runs when moved, and uninstalls"
