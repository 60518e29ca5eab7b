#!/bin/sh
# embed.sh ROOT FILE...: writes the C source of server/net/assets.h's table to stdout.
set -eu
root=$1
shift

echo '#include "server/net/assets.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char FILE_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const Asset ASSETS[] = {'
number=0
for file; do
    number=$((number + 1))
    printf '{"%s", FILE_%d, sizeof FILE_%d - 1, "\\"%s\\""},\n' \
        "${file#"$root"}" "$number" "$number" "$(cksum <"$file" | tr ' ' -)"
done
echo '{0}};'
