#include "server/store/sqlite/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/sqlite/schema.h"

// From SQLite's file format.
static const char MAGIC[] = "SQLite format 3";
enum { HEADER_BYTES = 100, APPLICATION_ID_AT = 68 };

enum {
    WHOLLY_CHECKED_BYTES = 32 << 20,
    BUSY_MS = 2000, // how long another program may hold the write lock before a batch fails
};

static bool is_file(const char *path) {
    return strcmp(path, ":memory:") != 0;
}

static const char *option_of(const DatabaseFile *file) {
    return file->is_copy ? "--import" : "--db";
}

static bool turn_down(const DatabaseFile *file, const char *fault, const char *advice,
                      Buffer *error) {
    buffer_printf(error, "The database %s %s. %s, or choose another file with %s.", file->path,
                  fault, advice, option_of(file));
    return false;
}

static bool cannot_open(const DatabaseFile *file, const char *cause, Buffer *error) {
    buffer_printf(
        error, "The database %s cannot be opened: %s. Choose a file that you may %s, with %s.",
        file->path, cause,
        file->is_copy ? "read, and that TMPDIR has room to copy" : "write to, on a disk with room",
        option_of(file));
    return false;
}

void database_explain_damage(const DatabaseFile *file, const char *detail, Buffer *error) {
    buffer_printf(error,
                  "The database %s is damaged (%s), and was left untouched. Restore a backup, or "
                  "choose another file with %s.",
                  file->path, detail, option_of(file));
}

// The lock is on a byte that SQLite does not use, so a backup can still read the file. It belongs
// to the descriptor, so SQLite's own unlocking leaves it alone.
static bool claim(DatabaseFile *file, Buffer *error) {
    file->lock = open(file->path, O_CLOEXEC | (file->is_copy ? O_RDONLY : O_RDWR | O_CREAT), 0600);
    if (file->lock < 0)
        return cannot_open(file, strerror(errno), error);
    struct flock first_byte = {
        .l_type = file->is_copy ? F_RDLCK : F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
    if (fcntl(file->lock, F_OFD_SETLK, &first_byte) == 0)
        return true;
    if (errno != EAGAIN && errno != EACCES)
        return cannot_open(file, strerror(errno), error);
    return turn_down(file, "is in use by another server", "Stop that one", error);
}

// Read by hand, because SQLite may repair what it opens.
static bool check_header(const DatabaseFile *file, Buffer *error) {
    uint8_t header[HEADER_BYTES] = {0};
    ssize_t length = pread(file->lock, header, sizeof header, 0);
    if (length < 0)
        return cannot_open(file, strerror(errno), error);
    if (length == 0 && !file->is_copy)
        return true;
    if (length < HEADER_BYTES || memcmp(header, MAGIC, sizeof MAGIC) != 0)
        return turn_down(file, "is damaged or not a gato database", "Check the path", error);
    uint32_t owner = 0;
    for (int i = 0; i < 4; i++)
        owner = owner << 8 | header[APPLICATION_ID_AT + i];
    return owner == APPLICATION_ID ||
           turn_down(file, "is not a gato database", "Check the path", error);
}

static bool has_log(sqlite3 *db) {
    const char *name = sqlite3_db_filename(db, "main");
    struct stat status;
    return name && *name && stat(sqlite3_filename_wal(name), &status) == 0 && status.st_size > 0;
}

int database_connect(const char *path, int flags, sqlite3 **db) {
    Buffer name = {0}; // "./" keeps SQLite from reading a name such as "file:x" as a URI
    buffer_printf(&name, "%s%s", is_file(path) && path[0] != '/' ? "./" : "", path);
    int status = sqlite3_open_v2(name.bytes, db, flags | SQLITE_OPEN_NOMUTEX, NULL);
    buffer_free(&name);
    return status;
}

static bool connect_to(DatabaseFile *file, Buffer *error) {
    int status = database_connect(file->path, SQLITE_OPEN_READWRITE, &file->db);
    if (status != SQLITE_OK)
        return cannot_open(file, sqlite3_errstr(status), error);
    sqlite3_busy_timeout(file->db, BUSY_MS);
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(file->db), NULL);
    return true;
}

bool database_integer(sqlite3 *db, const char *sql, int64_t *value) {
    sqlite3_stmt *query;
    if (sqlite3_prepare_v2(db, sql, -1, &query, NULL) != SQLITE_OK)
        return false;
    bool is_found = sqlite3_step(query) == SQLITE_ROW;
    *value = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    return is_found;
}

bool database_empty_log(sqlite3 *db) {
    sqlite3_busy_timeout(db, 0);
    int status = sqlite3_wal_checkpoint_v2(db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(db, BUSY_MS);
    return status == SQLITE_OK;
}

bool database_copy(sqlite3 *db, const char *copy) {
    char *sql = must_exist(sqlite3_mprintf("VACUUM INTO '%s%q'", *copy == '/' ? "" : "./", copy));
    int status = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return status == SQLITE_OK;
}

static bool explain_failure(const DatabaseFile *file, Buffer *error) {
    sqlite3 *db = file->db;
    int code = sqlite3_errcode(db);
    if (code == SQLITE_BUSY)
        return turn_down(file, "is in use by another program", "Stop that one", error);
    if (code != SQLITE_CORRUPT && code != SQLITE_NOTADB && code != SQLITE_ERROR &&
        code != SQLITE_CONSTRAINT)
        return cannot_open(file, sqlite3_errmsg(db), error);
    database_explain_damage(file, sqlite3_errmsg(db), error);
    return false;
}

// A large file takes seconds to read through, and games wait meanwhile. So there only what
// is loaded is checked, and a damaged game or player is refused when it is asked for.
static bool check_integrity(sqlite3 *db, int64_t *is_sound) {
    static const char WHOLE[] = "SELECT quick_check = 'ok' FROM pragma_quick_check";
    static const char WHAT_IS_LOADED[] =
        "SELECT min(quick_check = 'ok') FROM sqlite_master, pragma_quick_check(name)"
        " WHERE type = 'table' AND name IN ('rooms', 'journal', 'server', 'bans')";
    int64_t bytes;
    return database_integer(
               db, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
               &bytes) &&
           database_integer(db, bytes <= WHOLLY_CHECKED_BYTES ? WHOLE : WHAT_IS_LOADED, is_sound);
}

static bool examine(const DatabaseFile *file, int64_t *version, Buffer *error) {
    sqlite3 *db = file->db;
    if (!database_integer(db, "PRAGMA user_version", version))
        return explain_failure(file, error);
    if (*version > schema_version())
        return turn_down(file, "was written by a newer gato", "Upgrade gato", error);
    int64_t is_sound;
    if (!check_integrity(db, &is_sound))
        return explain_failure(file, error);
    if (!is_sound || *version < 0)
        database_explain_damage(file, "it fails SQLite's integrity check", error);
    return is_sound && *version >= 0;
}

static bool bring_up_to_date(DatabaseFile *file, Buffer *error) {
    int64_t version = 0;
    return examine(file, &version, error) &&
           (schema_migrate(file->db, (int)version) || explain_failure(file, error));
}

bool database_open(DatabaseFile *file, const char *path, SyncMode sync, Buffer *error) {
    // Counting its memory costs SQLite a lock for each allocation. This holds only before first
    // use.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    *file = (DatabaseFile){.path = must_strdup(path), .sync = sync, .lock = -1};
    if (is_file(path) && !(claim(file, error) && check_header(file, error)))
        return false;
    return connect_to(file, error) && bring_up_to_date(file, error);
}

// Even a reader makes files beside a database, unless it is told that there is no log to read.
static int connect_to_original(const char *path, sqlite3 **db) {
    int status = database_connect(path, SQLITE_OPEN_READONLY, db);
    if (status != SQLITE_OK || has_log(*db))
        return status;
    Buffer uri = {0};
    buffer_append_text(&uri, "file:");
    for (const char *at = sqlite3_db_filename(*db, "main"); *at; at++)
        buffer_printf(&uri, "%%%02X", (unsigned char)*at);
    buffer_append_text(&uri, "?immutable=1");
    sqlite3_close(*db);
    status = sqlite3_open_v2(uri.bytes, db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    buffer_free(&uri);
    return status;
}

static bool connect_to_copy(DatabaseFile *file, Buffer *error) {
    sqlite3 *original;
    int status = connect_to_original(file->path, &original);
    if (status == SQLITE_OK)
        status = sqlite3_open("", &file->db); // a temporary file, which has no name
    if (status == SQLITE_OK) {
        sqlite3_backup *backup = sqlite3_backup_init(file->db, "main", original, "main");
        status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(file->db);
        sqlite3_backup_finish(backup);
    }
    sqlite3_close(original);
    return status == SQLITE_DONE || cannot_open(file, sqlite3_errstr(status), error);
}

bool database_open_copy(DatabaseFile *file, const char *path, Buffer *error) {
    *file = (DatabaseFile){.path = must_strdup(path), .sync = SYNC_NORMAL, .is_copy = true};
    return claim(file, error) && check_header(file, error) && connect_to_copy(file, error) &&
           bring_up_to_date(file, error);
}

// The schema is committed before the log is turned on, so that the file's own header says whose it
// is. A log that a long reader has stretched is cut back to 4 MiB. The last step makes it exist.
bool database_accept(DatabaseFile *file, Buffer *error) {
    const char *steps[] = {
        "COMMIT; PRAGMA journal_mode = WAL",
        "PRAGMA journal_size_limit = 4194304; PRAGMA foreign_keys = ON",
        "PRAGMA secure_delete = ON",
        file->sync == SYNC_FULL ? "PRAGMA synchronous = FULL; PRAGMA fullfsync = 1"
                                : "PRAGMA synchronous = NORMAL",
        "SELECT time FROM server",
    };
    for (int i = 0; i < COUNT_OF(steps); i++)
        if (sqlite3_exec(file->db, steps[i], NULL, NULL, NULL) != SQLITE_OK)
            return explain_failure(file, error);
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false, NULL);
    return true;
}

// The lock goes last: closing any descriptor of a file drops SQLite's locks on it too.
void database_close(DatabaseFile *file) {
    sqlite3_close(file->db);
    free(file->path);
    if (file->lock >= 0)
        close(file->lock);
}
