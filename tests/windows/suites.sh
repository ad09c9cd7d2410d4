#!/bin/sh
# Usage: wine.sh BUILD suites.sh BUILD JOBS FILE...
# Runs each test file in a process of its own, and names every test that failed or was left out.
set -eu
build=$(cd "$1" && pwd) jobs=$2
shift 2
export REPORTS="$build/wine/reports" SUITES="$build/cross-windows/suites"
rm -rf "$REPORTS" "$WINEPREFIX/drive_c/tests"
mkdir -p "$REPORTS" "$WINEPREFIX/drive_c/tests"
ln -sfn "$build/windows/fonts" "$SUITES/fonts" # a program looks for them beside itself
PUSHOUT=$(winepath -w "$build/windows/pushout.exe")
export PUSHOUT SDL_VIDEODRIVER=dummy

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" sh -c '
    suite=$(basename "$(dirname "$1")")
    report=$REPORTS/$suite-$(basename "$1" .c)
    timeout 600 wine "$SUITES/$suite.exe" "$report.txt" "$1" >"$report.log" 2>&1 ||
        echo "failed: its program ended with status $?; see $report.log" >>"$report.txt"
    [ -s "$report.txt" ] || echo "$1 - failed: it ran no test" >"$report.txt"' run

cat "$REPORTS"/*.txt | awk '
    $3 == "passed" { passed++; next }
    $3 == "left" { left_out++ }
    $3 == "failed:" || $1 == "failed:" { failed++ }
    { print }
    END {
        printf "Suites under Wine: %d passed, %d failed, %d left out\n", passed, failed, left_out
        exit failed > 0
    }'
