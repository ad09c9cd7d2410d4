#!/bin/sh
# Usage: wine.sh BUILD COMMAND...
# Runs a command in which `wine` uses a Windows of its own, under BUILD, and an X server of its own.
# Both servers end with the command.
set -eu
mkdir -p "$1/wine/home"
root=$(cd "$1/wine" && pwd)
shift

# Wine links its folders to those in HOME. Without the overrides it would offer to download Mono and
# Gecko, add entries to the desktop's menu, and wait in its debugger after a crash.
export HOME="$root/home" WINEPREFIX="$root/prefix" WINEDEBUG="${WINEDEBUG:--all}" LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' SDL_AUDIODRIVER=dummy
unset XDG_DATA_HOME XDG_CONFIG_HOME PUSHOUT_DATA SDL_VIDEODRIVER WAYLAND_DISPLAY LANGUAGE

rm -f "$root/display"
mkfifo "$root/display"
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$root/display" 2>/dev/null &
x_server=$!
trap 'wineserver -k || :; wineserver -w; kill $x_server; wait' EXIT
trap 'exit 130' INT TERM HUP
read -r number <"$root/display"
export DISPLAY=":$number"

# Wine's services start here, so that they do not hold a test's pipe open.
mkdir -p "$WINEPREFIX"
wineserver -p
wine winecfg -v win10 >"$root/boot.log" 2>&1
"$@"
