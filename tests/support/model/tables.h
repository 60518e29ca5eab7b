// The inside of the model: its rows, and what each of its files does with them.
//
//   model.c        batches, the fence, and queries
//   servers.c      leases, orders, and the survey
//   rooms.c        open rooms
//   tournaments.c  tournaments
//   codes.c        codes that are reserved for new ones
#pragma once

#include <uthash.h>

#include "server/store/methods.h"
#include "tests/support/model/model.h"

typedef struct OrderRow {
    PostedOrder posted;
    bool was_surveyed;
    int64_t number; // orders them by age
    struct OrderRow *next;
} OrderRow;

// It is deleted when its server is taken over.
typedef struct ServerRow {
    ServerCard card;
    int64_t taken_at, renewed_at; // on the model's clock
    Millis time;                  // the latest that it stored, of its own
    bool has_retired;
    bool is_forfeit;  // to the survey that is being made
    OrderRow *orders; // for it, oldest first
    struct ServerRow *next;
} ServerRow;

typedef struct OwnedRoom {
    ServerRow *owner;
    StoredRoom stored;
    uint16_t moves[MAX_CELLS];
    struct OwnedRoom *prev, *next;
} OwnedRoom;

typedef struct OwnedTournament {
    ServerRow *owner;
    Tournament tournament;
    TournamentFigures figures;
    struct OwnedTournament *next;
} OwnedTournament;

typedef struct {
    RoomCode code;
    const ServerRow *owner;
    UT_hash_handle hh;
} CodeRow;

struct Model {
    BreachHandler *on_breach;
    void *context;
    int64_t clock;
    Store *records;

    ServerRow *servers;           // in the order of their numbers
    OwnedRoom *rooms;             // oldest first
    OwnedTournament *tournaments; // oldest first
    CodeRow *codes;
    const ServerRow *queues[SEEK_QUEUES];
    ServerId last_id;
    int64_t last_order, bans_version;
};

typedef struct {
    Store base;
    Model *model;
    ServerId id; // 0 while it knows that it has no lease
    bool fails_writes, fails_reads;
    int64_t steady_since; // its writes have been getting through since then
    int64_t bans_version; // that it has told of
    int leases;           // that it has taken
} ModelStore;

#define HUB_MUST(model, condition, breach) \
    ((condition) ? (void)0 : (model)->on_breach((model)->context, breach))

// servers.c
ServerRow *server_rows_find(const Model *model, ServerId id);
ServerRow *server_rows_add(ModelStore *store, const char *address);
void server_rows_write(ModelStore *store, ServerRow *self, const Batch *batch);
void server_rows_survey(ModelStore *store, ServerRow *self, Batch *batch);
void server_rows_free(Model *model);

// rooms.c
OwnedRoom *room_rows_find(const Model *model, RoomCode code);
const OwnedRoom *room_rows_find_token(const Model *model, const Digest *token);
void room_rows_write(Model *model, ServerRow *self, const RoomWrite *write);
void room_rows_take_over(Model *model, ServerRow *self, Batch *batch);
void room_rows_list(const Model *model, Query *query);
void room_rows_free(Model *model);

// tournaments.c
OwnedTournament *tournament_rows_find(const Model *model, RoomCode code);
const OwnedTournament *tournament_rows_find_token(const Model *model, const Digest *token);
void tournament_rows_write(Model *model, ServerRow *self, const TournamentRow *write);
void tournament_rows_take_over(Model *model, ServerRow *self, Batch *batch);
void tournament_rows_list(const Model *model, Query *query);
void tournament_rows_fetch(const Model *model, Query *query);
void tournament_rows_free(Model *model);

// codes.c
void code_rows_reserve(Model *model, const ServerRow *self, Query *query);
// A new room or tournament takes its code and its serial.
void code_rows_spend(Model *model, const ServerRow *self, RoomCode code, int64_t serial);
void code_rows_release(Model *model, const ServerRow *owner);
