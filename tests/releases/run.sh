#!/bin/sh
# run.sh BUILD: tests each release that build.sh has built against BUILD.
set -eu
build=$1

sed '/^#/d' tests/releases/commits | while read -r commit version; do
    [ -d "$build/releases/$commit/build" ] || continue
    echo "Testing against gato $version."
    GATO_BUILD_DIR=$build GATO_RELEASE_DIR=$build/releases/$commit/build PYTHONPATH=tests/support \
        python3 -B -m unittest discover --start-directory tests/releases </dev/null
done
