#!/bin/sh
# Runs one fuzzer for some seconds of CPU time, and prints one line of figures.
# Usage: run.sh FOLDER TARGET SECONDS [LIBFUZZER_FLAG]...
set -eu
folder=$1 target=$2 seconds=$3
shift 3
here=$(dirname "$0")
log=$folder/$target.log
mkdir -p "$folder/corpus/$target" "$folder/finds"

# The targets that read JSON also get every name and word of the protocol.
cp "$here/words/$target.dict" "$folder/$target.dict"
if [ "$target" = requests ] || [ "$target" = messages ] || [ "$target" = trunk ]; then
    grep -o '"[a-z_]\{1,20\}"' "$here/../../protocol/schema.json" | sort -u |
        sed 's/"\(.*\)"/"\\"\1\\""/' >>"$folder/$target.dict"
fi

if ! (
    # shellcheck disable=SC3045 # every sh in use has it
    ulimit -S -t "$seconds"
    UBSAN_OPTIONS=print_stacktrace=1 "$folder/fuzzers/$target" -max_len=6000 -timeout=60 \
        -dict="$folder/$target.dict" -print_final_stats=1 \
        -artifact_prefix="$folder/finds/$target-" "$@" \
        "$folder/corpus/$target" "$here/seeds/$target" && times
) >"$log" 2>&1; then
    grep -v '^#[0-9]*	' "$log" | tail -n 80
    exit 1
fi

awk -v target="$target" '
    /^#[0-9]+\t.* cov: / { for (i = 1; i < NF; i++) if ($i == "cov:") edges = $(i + 1) }
    /^stat::number_of_executed_units/ { runs = $2 }
    { last = $0 }
    END {
        split(last, time, /[ms] ?/)
        printf "%-10s %4d s of CPU %10d runs %6d edges\n", target,
            60 * (time[1] + time[3]) + time[2] + time[4], runs, edges
    }' "$log"
