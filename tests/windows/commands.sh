#!/bin/sh
# The commands of the unpacked zip: through pipes, in cmd and on a console.
set -eu
# shellcheck source=tests/windows/checks.sh
. "$TESTS/checks.sh"
compared=0

# like_linux ARGUMENT... must give the same bytes on both streams, and the same status.
like_linux() {
    wanted=0 got=0
    "$LINUX" "$@" >linux.out 2>linux.err || wanted=$?
    timeout 120 wine "$GAME/pushout.com" "$@" >out 2>err || got=$?
    [ $got = $wanted ] || fail "pushout $*: the status is $got, and $wanted on Linux: $(cat err)"
    if ! diff linux.out out >&2 || ! diff linux.err err >&2; then
        fail "pushout $*: the output differs from that on Linux"
    fi
    compared=$((compared + 1))
}

# in_cmd LINE... runs a batch file. Its arguments are wide, unlike its text, so %1 is a Japanese name.
in_cmd() {
    printf '%s\r\n' '@echo off' "$@" >lines.bat
    timeout 120 wine cmd /c lines.bat '面 その1' >cmd.out 2>cmd.err || :
}

# The PE header's subsystem is 2 for a program with a window, and 3 for one with a console.
for pair in exe:2 com:3; do
    x86_64-w64-mingw32-objdump -p "$GAME/pushout.${pair%:*}" >headers
    grep -qE "^Subsystem\s+0*${pair#*:}\b" headers || fail "pushout.${pair%:*} has the wrong subsystem"
    has headers 'ID: 0x00000e' # the icon
    has headers 'ID: 0x000010' # the version
    has headers 'ID: 0x000018' # the manifest
done

mkdir '面 その1'
corridor 廊下 '#P....X#' >'面 その1/一.lvl'
corridor Коридор '#P...X.#' >'面 その1/два 🚀.LVL'
corridor Backup '#P..X..#' >'面 その1/一.lvl~'
corridor 誤り '#P..?.X#' >誤り.lvl
cp -R "$FROZEN" frozen

like_linux --version
like_linux --nonsense
like_linux list --json
like_linux check 誤り.lvl
like_linux check '面 その1/一.lvl' '面 その1/два 🚀.LVL' frozen/level-1*.lvl frozen/pack-1.pushout --json
like_linux bot frozen/level-1.lvl --ticks 600 --trace
like_linux generate --seed 7 --depth 9
for replay in frozen/*.replay; do
    like_linux replay "$replay" --verify --json
done
echo "Windows: $compared commands print what they print on Linux, the frozen replays among them"

# shellcheck disable=SC1003 # the backslashes are Windows'
in_cmd 'pushout check "%~1\*.lvl" --json >wild.out' 'echo wild %errorlevel%' \
    'pushout check "C:%~p0*1\?.lvl" --json >deep.out' \
    'pushout check *.none >NUL 2>none.err' 'echo none %errorlevel%' \
    'pushout --nonsense 2>NUL' 'echo usage %errorlevel%' \
    'pushout new "%~1\my pack" >NUL' 'pushout check "%~1\my pack\" >NUL' 'echo pack %errorlevel%' \
    'pushout bot "%~1\*.lvl~" --record "%~1\win.replay" --json >bot.out'
[ "$(tr -d '\r' <cmd.out | xargs)" = 'wild 0 none 1 usage 2 pack 0' ] ||
    fail "cmd saw: $(cat cmd.out cmd.err)"
[ "$(grep -o '"title":"[^"]*"' wild.out | xargs)" = 'title:Коридор title:廊下' ] ||
    fail "*.lvl gave: $(cat wild.out)"
has deep.out '"title":"廊下"'
has none.err '*.none'
"$LINUX" replay '面 その1/win.replay' --verify --json >verified
has verified "$(grep -o '"hash":"[^"]*"' bot.out)"
echo "Windows: cmd gets wildcards, redirection and exit statuses"

# On a terminal Wine gives the program a console, and draws that with escape codes.
# shellcheck disable=SC2016 # script's shell expands it
timeout 120 script -qec 'stty cols 120 rows 40; wine "$GAME/pushout.com" check 誤り.lvl' /dev/null \
    </dev/null >console && fail "a faulty level passed on a console"
sed 's/\x1b\[[0-9;?]*[A-Za-z]//g' console | tr -d ' ' >letters
has letters '誤り.lvl:4:5:error'
echo "Windows: a console shows Japanese"
