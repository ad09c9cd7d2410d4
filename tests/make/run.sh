#!/bin/sh
# Checks when make runs in parallel without being told.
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
echo "make: uses every core where that is safe"
