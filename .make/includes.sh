#!/bin/sh
# Includes run one way, and each library stays in its own folder.
set -eu
status=0

# only HEADERS FILES: in the programs' source, only FILES may include HEADERS.
only() {
    if grep -rnE --include='*.[ch]' "^#include [<\"]($1)" common protocol server client |
        grep -vE "^($2)"; then
        echo "Only $2 may include $1." >&2
        status=1
    fi
}

only 'server/' 'server/'
only 'client/' 'client/'
only 'client/(line|screen)/' 'client/(line|screen|bot|organiser)/|client/[a-z_]*\.c'
only 'client/session/' 'client/(session|line|screen)/'
only 'client/(net|saved)/' 'client/(net|saved|session|bot|admin|organiser)/|client/[a-z_]*\.[ch]'
only 'client/words/' 'client/[^v]'
only 'protocol/' 'protocol/|server/|client/'
only 'tests/|\.\./' 'nothing'
only 'server/net/' 'server/net/|server/[a-z_]*\.[ch]'
only 'server/cluster/' 'server/(cluster|net)/|server/[a-z_]*\.[ch]'
only 'server/hub/' 'server/(hub|net|cluster)/|server/[a-z_]*\.[ch]'
only 'server/hub/hub\.h' 'server/hub/hub\.c|server/(net|cluster)/|server/[a-z_]*\.[ch]'
only 'server/hub/cluster/' 'server/hub/(cluster/|hub\.c)'
only 'server/hub/trunks/' 'server/hub/(trunks/|requests/|cluster/|hub\.c)'
only 'server/hub/requests/' 'server/hub/(requests/|cluster/|hub\.c)'
only 'server/hub/tournaments/' 'server/hub/(tournaments/|requests/|cluster/|hub\.c)'
only 'server/hub/rooms/' 'server/hub/(rooms/|tournaments/|requests/|cluster/|hub\.c)'
only 'server/hub/study/' 'server/hub/(study/|requests/|cluster/|hub\.c)'
only 'server/hub/peers/' 'server/hub/(peers/|trunks/|rooms/|study/|tournaments/|requests/|cluster/|hub\.c)'
only 'server/hub/commit/' 'server/hub/(commit/|peers/|trunks/|rooms/|study/|tournaments/|requests/|cluster/|hub\.c)'
only 'server/hub/limits/' 'server/hub/(limits/|peers/|trunks/|rooms/|study/|tournaments/|requests/|cluster/|hub\.c)'
only 'server/domain/command\.h' 'server/domain/|server/hub/rooms/'
only 'server/domain/(series|acts|fixture|tournament/(turn|roster|course|direct))\.h' 'server/domain/'
only 'server/store/' 'server/(store|hub|cluster)/|server/[a-z_]*\.[ch]'
only 'common/engine/' 'common/(engine|match)/|protocol/|server/|client/'
only 'common/net/|uv\.h' 'common/net/|client/|server/(net|cluster)/|server/[a-z_]*\.[ch]'
only 'time\.h|sys/time\.h|unistd\.h' 'common/net/|common/[a-z_]*\.c|client/|server/(net|store)/|server/[a-z_]*\.[ch]'
only 'cjson/' 'protocol/|client/bot/output/json\.h'
only 'sqlite3\.h|server/store/sqlite/' 'server/store/(sqlite/|store\.c)'
only 'libpq-fe\.h|dlfcn\.h|server/store/postgres/' 'server/store/(postgres/|store\.c)'
only 'openssl/' 'common/net/|common/digest\.c'
only 'wslay/|llhttp\.h|http_parser\.h' 'common/net/'
only 'uriparser/' 'common/net/url\.c'
only 'getopt\.h' 'common/cli/'
only 'utf8proc\.h' 'common/text\.c'
only 'n?curses' 'client/screen/'
only 'histedit\.h|editline/' 'client/line/'
exit $status
