#!/bin/sh
# Usage: run.sh BUILD all|quick
# Records the bot on every campaign level, then verifies those replays with other builds. Each build
# also generates levels and lets the bot play them, and all must come to one hash.
set -eu
out=$1/determinism
rm -rf "$out/replays"
mkdir -p "$out/replays"
turn=0
for level in levels/campaign/*.lvl; do
    difficulty=$(echo normal hard easy | cut -d' ' -f$((turn % 3 + 1)))
    "$1/pushout" bot "$level" --players $((turn % 4 + 1)) --difficulty "$difficulty" \
        --record "$out/replays/$(basename "$level" .lvl).replay" >/dev/null
    turn=$((turn + 1))
done

# compare LABEL COMMAND...
compare() {
    label=$1
    shift
    result=$("$@" "$out"/replays/*.replay) || failed=1
    result=$(echo "$result" | tr -d '\r') # Windows ends the line with one
    printf '%-42s %s\n' "$label" "$result"
    [ "$result" = "${first:=$result}" ] || failed=1
}

# verify COMPILER FLAGS
verify() {
    build=$out/$(echo "$1$2" | tr -d ' =')
    ${MAKE:-make} -s BUILD="$build" CC="$1" CFLAGS="$2" CPPFLAGS="${includes:-}" LDFLAGS="${libraries:-}" \
        LIBRARY_FLAGS= "$build/verify" >/dev/null # the host's SDL headers would break a cross build
    compare "$1 $2" "${runner:-env}" "$build/verify"
}

# Debian has no cross packages of zlib and utf8proc, so their arm64 builds are unpacked here, with
# apt's state kept apart from the system's.
fetch_arm_libraries() (
    mkdir -p "$out/arm64/lists/partial" "$out/arm64/cache"
    cd "$out/arm64"
    [ ! -f usr/include/zlib.h ] || [ ! -f usr/include/utf8proc.h ] || exit 0
    : >status
    set -- -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
        -o Dir::State::Lists="$PWD/lists" -o Dir::State::Status="$PWD/status" -o Dir::Cache="$PWD/cache"
    apt-get "$@" update
    apt-get "$@" download zlib1g-dev libutf8proc-dev
    for package in *.deb; do
        dpkg-deb -x "$package" .
    done
)

failed=0
if [ "$2" = quick ]; then
    verify gcc "-O1 -DPUSHOUT_NO_SIMD"
    verify clang "-O3 -march=native"
else
    for compiler in gcc clang; do
        for simd in "" " -DPUSHOUT_NO_SIMD"; do
            verify $compiler "-O3 -march=native$simd"
            verify $compiler "-O0$simd"
        done
    done
    fetch_arm_libraries
    includes="-isystem $out/arm64/usr/include"
    libraries="-static -L$out/arm64/usr/lib/aarch64-linux-gnu"
    runner=qemu-aarch64
    verify aarch64-linux-gnu-gcc -O2
    compare "WebAssembly, under Node" node "$1/cross-web/verify.js"
    compare "Windows, under Wine" sh tests/windows/wine.sh "$1" wine "$1/cross-windows/verify.exe"
fi
[ $failed = 0 ] || echo "The builds do not all agree." >&2
exit $failed
