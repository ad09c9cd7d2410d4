#!/bin/sh
# Usage: layers.sh "FOLDERS WITHOUT SDL" "FOLDERS WITH SDL" "FOLDERS OF SYSTEMS"
# Fails when a folder of game/ includes from a later one, or SDL where there should be none, or
# when a file includes a header of the operating system outside game/base/os and the systems' folders
# in game/platform. The first two lists are in include order. An .inc is data that the Makefile generates.
allowed=
faults=$(
    for layer in $1 $2; do
        allowed="$allowed${allowed:+|}$layer"
        grep -rnE '^\s*#\s*include\s*"' "game/$layer" | grep -vE "include\s*\"(($allowed)/[^.]|\w+\.inc)"
    done
    for layer in $1; do
        grep -rnE '^\s*#\s*include\s*.SDL' "game/$layer"
    done
    for folder in game/*; do
        echo "$folder" | grep -vxE "game/($allowed)"
    done
)
if [ -n "$faults" ]; then
    printf 'These break the include order (%s):\n%s\n' "$1 $2" "$faults" >&2
    exit 1
fi

# Any header that is neither standard C nor one of the libraries counts as the operating system's.
standard='assert|ctype|errno|fenv|float|inttypes|limits|locale|math|setjmp|stdalign|stdarg|stdatomic'
standard="$standard|stdbool|stddef|stdint|stdio|stdlib|stdnoreturn|string|time|uchar|wchar|wctype"
libraries='SDL\w*|emmintrin|expat|fontconfig/\w+|jansson|ogg/ogg|utf8proc|vorbis/\w+|zip|zlib'
systems=$(echo "$3" | tr ' ' '|')
faults=$(grep -rnE '^\s*#\s*include\s*<' game |
    grep -vE "^game/base/os/[^:]*\.c:|^game/(base/os|platform)/($systems)/" |
    grep -vE "include\s*<($standard|$libraries)\.h>")
if [ -n "$faults" ]; then
    printf '%s\n%s\n' "Only game/base/os and a system's folder may include these. A new library goes in $0." \
        "$faults" >&2
    exit 1
fi
echo "Include order: kept"
