#!/bin/sh
# Usage: sources.sh FOLDER PACKAGE...
# Unpacks Debian's source of each package, with Debian's patches, as FOLDER/PACKAGE, and lists the
# versions in FOLDER/versions.txt. apt gets a state of its own, so this needs no root.
set -eu
folder=$1
shift
rm -rf "$folder"
mkdir -p "$folder/apt/lists/partial" "$folder/apt/cache"
cd "$folder/apt"

# shellcheck disable=SC2016 # apt fills these in
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' 'Origin: Debian' | sort -u >sources.list
if [ ! -s sources.list ]; then
    echo "apt knows no Debian archive. The ports are built on Debian, after 'apt-get update'." >&2
    exit 1
fi

# apt TOOL LIST ARGUMENT...
apt() {
    tool=$1 list=$2
    shift 2
    "$tool" -o Dir::Etc::SourceList="$PWD/$list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache/$list" \
        -o Dir::State::Status=/dev/null -o APT::Sandbox::User="$(id -un)" "$@"
}

# A mirror may list a security update whose source it does not serve, so each suite is asked alone.
fetch_newest() {
    for offer in $(for suite in suite-*; do
        apt apt-cache "$suite" showsrc --only-source "$1" 2>/dev/null | sed -n "s/^Version: \(.*\)/\1@$suite/p"
    done | sort -t@ -k1,1rV); do
        version=${offer%@*}
        if apt apt-get "${offer#*@}" -qq source --only-source --download-only "$1=$version" >/dev/null 2>&1; then
            dpkg-source -q --no-check -x "$1_${version#*:}.dsc" "../$1" >/dev/null # apt checked it
            echo "$1 $version" >>versions.txt
            return
        fi
        echo "warning: the mirror lists the source of $1 $version, but does not serve it" >&2
    done
    echo "No source of $1 could be fetched." >&2
    return 1
}

split -l 1 sources.list suite-
for list in sources.list suite-*; do
    mkdir "cache/$list"
done
apt apt-get sources.list -qq update
for package; do
    fetch_newest "$package"
done
cd ..
mv apt/versions.txt .
rm -rf apt
