#!/bin/sh
# Usage: run.sh BUILD all|quick
# Records the bot on every campaign level, then verifies those replays with other builds.
set -eu
out=$1/determinism
rm -rf "$out"
mkdir -p "$out"
players=1
for level in levels/campaign/*.lvl; do
    "$1/pushout" bot "$level" --players $players --record "$out/$(basename "$level" .lvl).replay" >/dev/null
    players=$((players % 4 + 1))
done

sources="tests/determinism/verify.c $(find game/base game/collision game/defs game/level game/sim game/replay -name '*.c')"

# verify RUNNER COMPILER FLAGS...
verify() {
    runner=$1
    compiler=$2
    shift 2
    printf '%s %s: ' "$compiler" "$*"
    $compiler "$@" -std=c11 -ffp-contract=off -D_XOPEN_SOURCE=700 -Igame $sources ${zlib:--lz} -lm -o "$out/verify"
    $runner "$out/verify" "$out"/*.replay
}

# Debian has no cross package of zlib, so its arm64 build is unpacked here, with apt's state kept apart.
fetch_arm_zlib() (
    mkdir -p "$out/arm64/lists/partial" "$out/arm64/cache"
    cd "$out/arm64"
    : >status
    set -- -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
        -o Dir::State::Lists="$PWD/lists" -o Dir::State::Status="$PWD/status" -o Dir::Cache="$PWD/cache"
    apt-get "$@" update
    apt-get "$@" download zlib1g-dev
    dpkg-deb -x zlib1g-dev_*.deb .
)

if [ "$2" = quick ]; then
    verify env gcc -O1 -DPUSHOUT_NO_SIMD
    verify env clang -O3 -march=native
    exit
fi
for compiler in gcc clang; do
    for simd in "" -DPUSHOUT_NO_SIMD; do
        verify env $compiler -O0 $simd
        verify env $compiler -O3 -march=native $simd
    done
done
fetch_arm_zlib
zlib="-static -I$out/arm64/usr/include $out/arm64/usr/lib/aarch64-linux-gnu/libz.a"
verify qemu-aarch64 aarch64-linux-gnu-gcc -O2
