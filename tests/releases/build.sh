#!/bin/sh
# build.sh BUILD JOBS: builds each release once, under BUILD/releases.
set -eu
build=$1
jobs=$2

# A release is built as it was then: without today's make flags, and unoptimised, which is quicker.
build_release() {
    [ ! -x "$source/build/gato" ] || [ ! -x "$source/build/gato-server" ] || return 0
    echo "Building gato $version."
    mkdir -p "$source"
    git archive "$commit" | tar -x -C "$source"
    env -u MAKEFLAGS -u MFLAGS make --silent -C "$source" -j"$jobs" \
        BUILD=build CFLAGS=-O0 WERROR= SANITIZE= >/dev/null
}

sed '/^#/d' tests/releases/commits | while read -r commit version; do
    if [ ! -e .git ] || ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
        echo "Skipped gato $version: the git history that holds it is not here."
        continue
    fi
    source=$build/releases/$commit
    build_release </dev/null
done
