#include "server/store/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "server/store/file.h"
#include "server/store/schema.h"

enum { BUSY_MS = 5000 };

// One read transaction, so it sees one moment, and the server's writes go on meanwhile.
static const char *copy_into(sqlite3 *db, const char *copy) {
    int64_t owner;
    if (!database_integer(db, "PRAGMA application_id", &owner))
        return sqlite3_errmsg(db);
    if (owner != APPLICATION_ID)
        return "it is not a gato database";
    char *sql = must_exist(sqlite3_mprintf("VACUUM INTO '%s%q'", *copy == '/' ? "" : "./", copy));
    int status = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return status == SQLITE_OK ? NULL : sqlite3_errmsg(db);
}

bool backup_make(const char *path, const char *copy, Buffer *error) {
    if (access(path, R_OK) != 0) { // SQLite would not say why
        buffer_printf(error, "Cannot back up %s: %s.", path, strerror(errno));
        return false;
    }
    int made = open(copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (made < 0) {
        buffer_printf(error, "Cannot make %s: %s. Give --backup a new file.", copy,
                      strerror(errno));
        return false;
    }
    sqlite3 *db;
    int status = database_connect(path, SQLITE_OPEN_READONLY, &db);
    sqlite3_busy_timeout(db, BUSY_MS);
    const char *failure = status == SQLITE_OK ? copy_into(db, copy) : sqlite3_errstr(status);
    if (!failure && fsync(made) != 0)
        failure = strerror(errno);
    if (failure) {
        buffer_printf(error, "Cannot back up %s: %s.", path, failure);
        unlink(copy);
    }
    sqlite3_close(db);
    close(made);
    return !failure;
}
