#!/bin/sh
# Usage: run.sh BUILD LIST...
#
# Plants each fault in a copy of the source, and fails unless the fault's suite notices it. A list
# holds blocks like this, where `old` is part of just one line of the file and `new` comes last:
#
#     fault: what goes wrong
#     suite: collision
#     file: game/collision/contact.c
#     old: depth >= 0
#     new: depth > 0
set -eu

build=$1
shift
copy=$build/mutants
log=$build/mutants.log
failures=0
sound_suites=

# The copy keeps its times and what is built already, so only the faulty file is compiled.
rm -rf "$copy"
mkdir -p "$copy/build"
cp -pR .ci Makefile game tests assets levels docs "$copy"
for built in flags sanitized; do
    [ ! -e "$build/$built" ] || cp -pR "$build/$built" "$copy/build"
done

make_copy() {
    ${MAKE:-make} -C "$copy" BUILD=build SANITIZED=1 "$@" >"$log" 2>&1 </dev/null
}

plant() {
    OLD=$old NEW=$new awk '
        { at = index($0, ENVIRON["OLD"]) }
        at { found++; $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"])) }
        { print }
        END { exit found != 1 }' "$file" >"$copy/$file"
}

# A suite that fails by itself would seem to notice everything.
require_sound_suite() {
    case " $sound_suites " in *" $suite "*) return ;; esac
    make_copy "test-$suite" || { echo "test-$suite fails without any fault: see $log" >&2; exit 1; }
    sound_suites="$sound_suites $suite"
}

try_fault() {
    require_sound_suite
    if ! plant; then
        verdict="STALE"
    elif ! make_copy "build/sanitized/suites/$suite"; then
        verdict="NO BUILD"
    elif make_copy "test-$suite"; then
        verdict="MISSED"
    else
        verdict="noticed"
    fi
    cp "$file" "$copy/$file"
    printf '%-9s %s: %s\n' "$verdict" "$file" "$fault"
    [ "$verdict" = noticed ] || failures=$((failures + 1))
}

for list in "$@"; do
    while IFS= read -r line; do
        value=${line#*:}
        value=${value# }
        case $line in
            fault:*) fault=$value ;;
            suite:*) suite=$value ;;
            file:*) file=$value ;;
            old:*) old=$value ;;
            new:*) new=$value && try_fault ;;
        esac
    done <"$list"
done
[ "$failures" -eq 0 ]
