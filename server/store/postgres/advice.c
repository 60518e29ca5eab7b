#include "server/store/postgres/advice.h"

#include <string.h>

#include "common/memory.h"

#define GIVE_PASSWORD "in the URL, in ~/.pgpass or in the file that PGPASSFILE names"

// libpq gives no state for a failure to connect, so those are known by their English.
static const struct {
    const char *sign, *advice;
} ADVICE[] = {
    {TOO_OLD, "Upgrade PostgreSQL"},
    {NOT_UTF8, "Make one with: createdb --encoding UTF8 --template template0"},
    {"no password supplied", "Give the password " GIVE_PASSWORD},
    {"authentication failed", "Check the user's name, and the password " GIVE_PASSWORD},
    {"pg_hba.conf", "Let this user in from this machine, in PostgreSQL's pg_hba.conf"},
    {"role \"",
     "Check the user's name, or make a role that may log in with: createuser --pwprompt"},
    {"database \"", "Check its name, or make it with: createdb --owner USER DATABASE"},
    {"read-only", "Name the primary among the URL's hosts, or promote a standby"},
    {"too many", "Raise PostgreSQL's max_connections: each server needs one"},
    {"slots are reserved", "Raise PostgreSQL's max_connections: each server needs one"},
    {"translate host name", "Check the host's name in the URL"},
    {"certificate", "Check sslmode and sslrootcert in the URL"},
    {"SSL", "Check sslmode in the URL"},
};

const char *advice_for(const char *state, const char *message) {
    if (strcmp(state, "42501") == 0 || strstr(message, "permission denied for"))
        return "Connect as the owner of the database and of its tables, or give this user a "
               "database of its own with: createdb --owner USER DATABASE";
    if (strcmp(state, "3F000") == 0)
        return "Make the schema that search_path names, and let this user create tables in it";
    if (*state)
        return "PostgreSQL's log may say more";
    for (int i = 0; i < COUNT_OF(ADVICE); i++)
        if (strstr(message, ADVICE[i].sign))
            return ADVICE[i].advice;
    return "Check that PostgreSQL is running and can be reached from here, and check the URL's "
           "host, port, user and password";
}
