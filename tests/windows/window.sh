#!/bin/sh
# The unpacked zip in a real window. It waits for outcomes and never for a length of time, so a
# loaded machine only makes it slower.
set -eu
# shellcheck source=tests/windows/checks.sh
. "$TESTS/checks.sh"
user=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/pushout

# await WHAT COMMAND...
await() {
    what=$1 deadline=$(($(date +%s) + 60))
    shift
    until "$@"; do
        if [ "$(date +%s)" -gt $deadline ]; then
            import -window root failure.png
            fail "$what never came. The screen is $PWD/failure.png. $(cat messages)"
        fi
        sleep 0.2
    done
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^Pushout$' 2>/dev/null) # Wine's own come and go
}

start() {
    wine "$@" --size 640x360 >messages 2>&1 &
    running=$!
    await "The window" find_window
    xdotool windowfocus --sync "$window"
}

# Asks the window to close, as its cross does.
quit() {
    wine taskkill /im pushout.exe >/dev/null
    wait $running || fail "the game ended with status $?: $(cat messages)"
}

# shows WIDTHxHEIGHT+X+Y COLOUR is true when that part of the window has over 20 pixels of the colour.
shows() {
    pixels=$(import -silent -window "$window" ppm:- | convert - -crop "$1" -fuzz 6% -fill black \
        +opaque "$2" -fill white -opaque "$2" -format '%[fx:round(mean*w*h)]' info:) ||
        fail "the window is gone: $(cat messages)"
    [ "$pixels" -gt 20 ]
}

not() {
    ! "$@"
}

in_save() {
    grep -qsF "$1" "$user/save.txt"
}

has_replay() {
    replay=$(grep -lsF "$1" "$user"/replays/recent/*.replay)
}

mkdir -p "$user"
printf 'effects = low\nlanguage = en\n' >"$user/settings.txt"
amber='#ffc247' cyan='#4fe3ff'
first_choice=100x16+100+110 inspector_keys=320x35+160+325 health=120x20+0+0

start "$GAME/pushout.exe"
await "The title" shows $first_choice $cyan
xdotool key Return
await "The first level" shows $health $cyan
not shows $inspector_keys $amber || fail "the inspector is open before F1"
xdotool key F1
await "The inspector" shows $inspector_keys $amber
quit
campaign=$(grep '^id = ' "$user/save.txt") || fail "the campaign under way was not saved"
echo "Windows: the title, the first level and F1 show"

mkdir 'レベル 作り'
corridor First '#P.X...#' >'レベル 作り/最初.lvl'
start "$GAME/pushout.exe" 'C:\作業 場\レベル 作り\最初.lvl'
await "The level" shows $health $cyan
xdotool keydown d
await "The save" in_save 'levels_won = 1'
xdotool keyup d
quit
in_save "$campaign" || fail "the second start did not find the save of the first"
echo "Windows: a save is written and found again"

# The exit is to the left until the file changes, so flying right wins only the new text.
corridor Before '#X..P..#' >'レベル 作り/試し.lvl'
start "$GAME/pushout.com" play 'レベル 作り\試し.lvl'
await "The level" shows $health $cyan
corridor Broken '#X..P.?#' >'レベル 作り/試し.lvl'
await "The error" grep -qF '試し.lvl:4:7: error' messages
corridor Reloaded '#...P.X#' >saved.tmp
mv saved.tmp 'レベル 作り/試し.lvl'
xdotool keydown d
await "A win of the reloaded level" has_replay Reloaded
xdotool keyup d
quit
"$LINUX" replay "$replay" --verify --json >verified
has verified '"result":"won"'
echo "Windows: a level in a Japanese folder reloads, and Linux verifies the replay of its win"
