#!/bin/sh
# Usage: deb.sh BUILD VERSION
set -eu
umask 022
command -v dpkg-shlibdeps >/dev/null || { echo "make deb needs dpkg-dev: run 'make deps deb'" >&2; exit 1; }
architecture=$(dpkg --print-architecture)
work=$1/deb
root=$work/debian/pushout
rm -rf "$work"
DESTDIR=$root PREFIX=/usr sh assets/linux/install.sh "$1/pushout"
strip "$root/usr/bin/pushout"
gzip -9n "$root/usr/share/man/man6/pushout.6"

# dpkg-shlibdeps works out the libraries, but only inside something that looks like a source package.
mkdir "$root/DEBIAN"
echo "Source: pushout" >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O debian/pushout/usr/bin/pushout | sed 's/^shlibs:Depends=//')
[ -n "$libraries" ]

cat >"$root/DEBIAN/control" <<CONTROL
Package: pushout
Version: $2
Architecture: $architecture
Maintainer: ${MAINTAINER:-Pushout}
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $libraries, fonts-play, fonts-mplus
Recommends: shared-mime-info, desktop-file-utils, xfonts-base
Section: games
Priority: optional
Description: twin-stick shooter in which the walls are your best weapon
 Fly a salvage tug through a shipyard whose machines have turned on you. Shove
 them into walls, bank shots and skim past bullets, alone or with three friends.
 Levels are text files, and there is an editor in the game.
CONTROL
dpkg-deb --root-owner-group --build "$root" "$1/pushout_$2_$architecture.deb"
