#!/bin/sh
# Checks when make runs in parallel without being told, and that layers.sh notices POSIX headers.
set -eu
unset MAKEFLAGS MAKELEVEL

fail() {
    echo "make: $1" >&2
    exit 1
}

# expect_jobs -jN ARGUMENT... checks the -j that the recipe of test-jobs sees.
expect_jobs() {
    expected=$1
    shift
    found=$(make -s -f Makefile -f tests/make/goals.make JOBS=7 test-jobs "$@")
    [ "$found" = "$expected" ] || fail "'make test-jobs $*' runs with $found, not $expected"
}

expect_jobs -j7
expect_jobs -j7 test-other
expect_jobs -j1 other
expect_jobs -j1 -j1
expect_jobs -j3 -j3 other
(export MAKEFLAGS=-j3 && expect_jobs -j3)
(export MAKELEVEL=1 && expect_jobs -j1)

layers=$PWD/tests/layers.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p game/base/os
echo '#include <unistd.h>' >game/base/os/file.c
echo '#include <string.h>' >game/base/text.c
sh "$layers" base "" >/dev/null || fail "layers.sh refuses a POSIX header in game/base/os"
echo '#include <strings.h>' >game/base/text.c
! sh "$layers" base "" >/dev/null 2>&1 || fail "layers.sh allows a POSIX header in game/base"
echo "make: uses every core where that is safe, and keeps POSIX in game/base/os"
