#include "server/store/import.h"

#include <inttypes.h>

#include "server/domain/tournament/snapshot.h"
#include "server/store/postgres/games.h"
#include "server/store/postgres/rooms.h"
#include "server/store/postgres/schema.h"
#include "server/store/postgres/tournaments.h"
#include "server/store/source.h"

// What is imported belongs to a lease that has retired, so the first server takes it over.
#define LEASE "1"

enum { ROWS_A_STATEMENT = 2000, PATIENCE_MS = 600 * 1000 };

// Tables whose columns are the same in both. A letter of `types` is for Bool, Int, Real, Text,
// Player or a riVal.
static const struct Table {
    const char *select, *insert, *types;
} TABLES[] = {
#define TABLE(name, columns, order, types)                                     \
    {                                                                          \
        "SELECT " columns " FROM " name order,                                 \
            "INSERT INTO " name " SELECT * FROM unnest($1::" name "[])", types \
    }
    TABLE("players", "player, name, name_given, muted, bot, played, seen_at", "", "PTBBBBI"),
    TABLE("results",
          "id, code, game, rules, finished_at, private, hotseat, winner, reason, turns,"
          " x_player, x_name, x_computer, x_bot, x_rating, x_change,"
          " o_player, o_name, o_computer, o_bot, o_rating, o_change",
          " ORDER BY id", "ITITIBBTTIPTTBRRPTTBRR"),
    TABLE("ratings", "player, rules, rating, deviation, volatility, provisional, bot, games", "",
          "PTRRRBBI"),
    TABLE("rating_points", "player, rules, result, at, rating", "", "PTIIR"),
    TABLE("rivals", "player, rival, name, wins, draws, losses, fastest, latest", "", "PVTIIIII"),
#undef TABLE
};

// After a failure nothing more is sent, and the connection keeps its cause.
typedef struct {
    Connection connection;
    bool has_failed;
    Params params;
    int gathered;              // rows that have yet to be sent
    const struct Table *table; // being copied
    Batch batch;               // gathers rooms
    int damaged_games;
} Import;

static void run(Import *import, const char *text) {
    import->has_failed = import->has_failed || connection_run(&import->connection, text, NULL,
                                                              &import->params) != RUN_DONE;
    params_reset(&import->params);
}

static void run_script(Import *import, const char *script) {
    import->has_failed =
        import->has_failed || connection_run_script(&import->connection, script) != RUN_DONE;
}

// Lists of rows.

static void send_rows(Import *import, const char *text) {
    if (import->gathered == 0)
        return;
    params_close(&import->params);
    run(import, text);
    import->gathered = 0;
}

static void make_room_for_row(Import *import, const char *text) {
    if (import->gathered == ROWS_A_STATEMENT)
        send_rows(import, text);
    if (import->gathered++ == 0)
        params_open_list(&import->params);
}

static void add_value(Params *params, const Cursor *row, int column, char type) {
    PlayerId player = row->player(row, column);
    if (type == 'P' || (type == 'V' && player_id_is_set(&player)))
        params_player(params, &player);
    else if (type == 'V')
        params_bytes(params, row->text(row, column), strlen(row->text(row, column)));
    else if (type == 'T')
        params_text(params, row->text(row, column));
    else if (type == 'R')
        params_real(params, row->number(row, column));
    else if (type == 'B')
        params_bool(params, cursor_integer(row, column));
    else if (row->number(row, column).set)
        params_int(params, cursor_integer(row, column));
    else
        params_null(params, TYPE_BIGINT);
}

static void take_row(void *context, const Cursor *row) {
    Import *import = context;
    make_room_for_row(import, import->table->insert);
    params_open_row(&import->params);
    for (int column = 0; import->table->types[column]; column++)
        add_value(&import->params, row, column, import->table->types[column]);
    params_close(&import->params);
}

static const char WRITE_GAMES[] = "SELECT write_games($1, '{}')";

static void take_game(void *context, const FinishedGame *game, const char *review) {
    Import *import = context;
    import->damaged_games += !game;
    if (!game)
        return;
    make_room_for_row(import, WRITE_GAMES);
    games_add_row(&import->params, game, review);
}

// What a server loads.

static void take_ban(void *context, const Ban *ban) {
    Import *import = context;
    params_bytes(&import->params, ban->target.bytes, sizeof ban->target.bytes);
    params_bool(&import->params, ban->target.is_address);
    params_text(&import->params, ban->name);
    run(import, "INSERT INTO bans (target, address, name) VALUES ($1, $2, $3)");
}

static void take_tournament(void *context, Tournament *tournament) {
    Import *import = context;
    Arena arena = {0};
    tournament_index(tournament);
    int64_t serial = tournament->setup.serial;
    TournamentRow row = {tournament->setup, tournament->state,
                         .figures = snapshot_figures(tournament)};
    for (int i = 0; i < tournament->entrant_count; i++)
        row.parts = ARENA_NEW(&arena, TournamentPart, ROW_ENTRANT, serial, i,
                              .entrant = tournament->entrants[i], .next = row.parts);
    for (int i = 0; i < tournament->pairing_count; i++)
        row.parts = ARENA_NEW(&arena, TournamentPart, ROW_PAIRING, serial, i,
                              .pairing = tournament->pairings[i], .next = row.parts);
    tournaments_add_writes(&import->params, &row);
    run(import, "SELECT write_tournaments(" LEASE ", $1, $2, $3, $4)");
    arena_free(&arena);
    tournament_free(tournament);
}

static void send_rooms(Import *import) {
    rooms_add_writes(&import->params, import->batch.rooms);
    run(import, "SELECT write_rooms(" LEASE ", $1, $2, $3)");
    arena_free(&import->batch.arena);
    import->batch = (Batch){0};
    import->gathered = 0;
}

static void take_room(void *context, const RoomImage *image) {
    Import *import = context;
    Batch *batch = &import->batch;
    Turnout nobody = {.rank = image->setup.policy.is_private ? RANK_UNLISTED : RANK_DESERTED};
    batch->rooms =
        ARENA_NEW(&batch->arena, RoomWrite, ROOM_RESEATED, *image, batch->rooms, .turnout = nobody);
    batch->rooms->image.moves.items = arena_copy(&batch->arena, image->moves.items,
                                                 image->moves.count * sizeof *image->moves.items);
    if (++import->gathered == ROWS_A_STATEMENT)
        send_rooms(import);
}

// The whole.

// No server can write or start until the transaction ends, and any that is merely frozen has lost
// its lease by then. Under another name, it is not taken for a frozen server itself.
static bool claim_database(Import *import, Buffer *said) {
    run_script(import, "BEGIN; SET LOCAL application_name = 'gato-import';"
                       "SET LOCAL lock_timeout = 10000; LOCK leases IN EXCLUSIVE MODE");
    run(import, "SELECT EXISTS (SELECT FROM rooms) OR EXISTS (SELECT FROM games) OR"
                " EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM tournaments) OR"
                " EXISTS (SELECT FROM bans), EXISTS (SELECT FROM leases"
                "  WHERE heir = id AND NOT is_retired AND renewed_at > now() - lasts)");
    Reply *reply = &import->connection.reply;
    if (import->has_failed || !reply_next(reply) || !(reply_int(reply, 0) || reply_int(reply, 1)))
        return true;
    buffer_printf(said, "The database %s %s. Nothing was imported.", import->connection.name.bytes,
                  reply_int(reply, 0) ? "is not empty. Import into a new one"
                                      : "is in use. Stop its servers first");
    return false;
}

static bool copy(Import *import, Store *source, Buffer *said) {
    run_script(import,
               "DELETE FROM leases; DELETE FROM codes; DELETE FROM queues; DELETE FROM orders");
    params_int(&import->params, store_time(source));
    run(import, "INSERT INTO leases (id, heir, number, address, version, lasts, is_retired, time)"
                " VALUES (" LEASE ", " LEASE ", 0, '', 0, '0', true, $1)");
    for (import->table = TABLES; import->table < TABLES + COUNT_OF(TABLES); import->table++) {
        source_load_rows(source, import->table->select, take_row, import);
        send_rows(import, import->table->insert);
    }
    source_load_games(source, take_game, import);
    send_rows(import, WRITE_GAMES);
    store_load_bans(source, take_ban, import);
    store_load_tournaments(source, take_tournament, import);
    bool is_sound = store_load(source, take_room, import, said);
    send_rooms(import);
    run_script(import,
               "SELECT setval('results_id_seq', greatest((SELECT max(id) FROM results),"
               " (SELECT max(result) FROM rating_points), (SELECT max(latest) FROM rivals), 1));"
               "UPDATE gato SET bans_version = bans_version + 1");
    return is_sound;
}

static void count(Import *import, Buffer *figures) {
    static const char *const NOUNS[] = {"room",   "game", "review",    "player",
                                        "rating", "ban",  "tournament"};
    run(import, "SELECT (SELECT count(*) FROM rooms), count(*), count(review),"
                " (SELECT count(*) FROM players), (SELECT count(*) FROM ratings),"
                " (SELECT count(*) FROM bans), (SELECT count(*) FROM tournaments) FROM games");
    Reply *reply = &import->connection.reply;
    if (import->has_failed || !reply_next(reply))
        return;
    for (int i = 0; i < COUNT_OF(NOUNS); i++)
        buffer_printf(figures, "%s%" PRId64 " %s%s",
                      i == 0                    ? ""
                      : i + 1 < COUNT_OF(NOUNS) ? ", "
                                                : " and ",
                      reply_int(reply, i), NOUNS[i], reply_int(reply, i) == 1 ? "" : "s");
}

static bool commit(Import *import, Buffer *said) {
    Buffer figures = {0};
    count(import, &figures);
    bool is_asked = !import->has_failed;
    run_script(import, "COMMIT");
    if (import->has_failed) {
        connection_explain(&import->connection, said);
        buffer_append_text(said, is_asked && !import->connection.link
                                     ? " The import may have been stored: if so, running it again "
                                       "says that the database is not empty."
                                     : " Nothing was imported.");
    } else {
        buffer_printf(said, "Imported %s into %s.", figures.bytes, import->connection.name.bytes);
        if (import->damaged_games)
            buffer_printf(said, " Damaged games were left out: %d.", import->damaged_games);
    }
    buffer_free(&figures);
    return !import->has_failed;
}

bool import_file(const char *path, const char *url, Buffer *said) {
    Store *source = source_open(path, said);
    if (!source)
        return false;
    Import import = {0};
    Digest secret;
    bool is_done = connection_start(&import.connection, url, said) &&
                   schema_prepare(&import.connection, SCHEMA, &secret, said);
    import.connection.patience_ms = PATIENCE_MS;
    is_done = is_done && claim_database(&import, said) && copy(&import, source, said) &&
              commit(&import, said);
    connection_free(&import.connection);
    params_free(&import.params);
    store_close(source);
    return is_done;
}
