#!/bin/sh
# Plays today's engine against release 1's, which it builds from git history under BUILD/bench.
# Usage: engine_release.sh BUILD MS GAMES JOBS RULES...
set -eu
build=$1 ms=$2 games=$3 jobs=$4
shift 4

release=1694611
# Release 1 has neither gomoku-exact nor a side of 20. This commit has both, and still its search.
wider_release=446a208

if ! git cat-file -e "$wider_release^{commit}" 2>/dev/null; then
    echo "Skipped the matches against release 1: the git history that holds it is not here."
    exit 0
fi

# Not the build that tests/releases makes, which is unoptimised.
build_commit() {
    [ -x "$build/bench/$1/build/gato" ] && return
    mkdir -p "$build/bench/$1"
    git archive "$1" | tar -x -C "$build/bench/$1"
    env -u MAKEFLAGS -u MFLAGS make --silent -C "$build/bench/$1" -j"$jobs" \
        BUILD=build CFLAGS=-O2 WERROR= SANITIZE= build/gato >/dev/null
}

for rules; do
    case $rules in
    ultimate*) commit=$release openings=random:4 ;;
    gomoku) commit=$release openings=tests/bench/gomoku-openings.txt ;;
    *) commit=$wider_release openings=tests/bench/gomoku-openings.txt ;;
    esac
    build_commit "$commit"
    echo "== $rules at $ms ms a move: today's engine against that of $commit"
    # Each engine keeps to its own time, so the referee's limit is left lax.
    "$build/gato" match --rules "$rules" --openings "$openings" --games "$games" --jobs "$jobs" \
        --seed 1 --bot "'$build/gato' engine --rules $rules --ms $ms" \
        --bot "'$build/bench/$commit/build/gato' engine --rules $rules --ms $ms"
done
