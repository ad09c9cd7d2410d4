# shellcheck shell=sh
# What commands.sh and window.sh share. zip.sh sets GAME, LINUX, FROZEN and TESTS for them.

fail() {
    echo "Windows: $*" >&2
    exit 1
}

# has FILE TEXT
has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks \"$2\": $(head -c 600 "$1")"
}

# corridor TITLE ROW prints a level whose one row of floor is that.
corridor() {
    printf 'title = %s\n[map]\n########\n%s\n########\n' "$1" "$2"
}
