#include "tests/postgres/writer.h"

#include <poll.h>
#include <stdio.h>
#include <utlist.h>

static const uint16_t MOVES[] = {0, 3, 1, 4, 2};

void writer_start(Writer *writer, const char *url) {
    Buffer error = {0};
    *writer = (Writer){.store = store_open(url, SYNC_FULL, &error)};
    cr_assert(writer->store, "%s", buffer_text(&error));
    writer->time = store_time(writer->store);
    writer_survey(writer);
}

static void clear_batch(Batch *batch) {
    for (int i = 0; i < batch->survey.tournament_count; i++)
        tournament_free(&batch->survey.tournaments[i]);
    arena_free(&batch->arena);
}

void writer_stop(Writer *writer) {
    clear_batch(&writer->last);
    clear_batch(&writer->next);
    store_close(writer->store);
}

BatchOutcome writer_run(Writer *writer) {
    clear_batch(&writer->last);
    writer->last = writer->next;
    writer->next = (Batch){0};
    writer->last.time = writer->time;
    store_run(writer->store, &writer->last);
    return writer->last.outcome;
}

void writer_commit(Writer *writer) {
    cr_assert_eq(writer_run(writer), BATCH_COMMITTED, "%s", writer->last.error);
}

const Survey *writer_survey(Writer *writer) {
    writer->next.wants_survey = writer->next.saves_time = true;
    writer->next.address = "here:1";
    writer_commit(writer);
    cr_assert(writer->last.survey.is_made, "%s", writer->last.error);
    writer->self = writer->last.survey.self;
    return &writer->last.survey;
}

void writer_retire(Writer *writer) {
    writer->next.retires = writer->next.saves_time = true;
    writer_commit(writer);
}

Query *writer_ask(Writer *writer, Query *query) {
    DL_APPEND(writer->next.queries, query);
    writer_commit(writer);
    cr_assert_not(query->has_failed, "%s", query->error);
    return query;
}

RoomWrite *writer_put_room(Writer *writer, RoomChange change, int serial, int moves) {
    RoomImage image = {
        .setup = {serial, serial, .chairs = {{.is_taken = true}, {.is_taken = true}}},
        .play = {1, moves, STATUS_PLAYING, MARK_X, .empty_since = NEVER,
                 .clock.turn.started = writer->time},
        .moves = {MOVES, moves},
    };
    rules_parse("classic", &image.setup.policy.rules);
    image.setup.proposal.rules = image.setup.policy.rules;
    Batch *batch = &writer->next;
    return batch->rooms = ARENA_NEW(&batch->arena, RoomWrite, change, image, .next = batch->rooms);
}

PlayerId player_numbered(int number) {
    return (PlayerId){{number & 0xff, number >> 8}};
}

FinishedGame *writer_put_game(Writer *writer, RoomCode code, int number, int x, int o) {
    FinishedGame *game =
        ARENA_NEW(&writer->next.arena, FinishedGame, code, number, .date = 1800000000,
                  .players = {player_numbered(x), player_numbered(o)}, .is_rated = x && o,
                  .record = {.players = {{.name = "Ana"}, {.name = "Beto"}},
                             .winner = MARK_X,
                             .reason = REASON_LINE});
    Rules rules;
    rules_parse("classic", &rules);
    game_start(&game->record.game, rules, MARK_X);
    game_play_all(&game->record.game, MOVES, COUNT_OF(MOVES));
    DL_APPEND(writer->next.games, game);
    return game;
}

void writer_put_announcement(Writer *writer, const char *text) {
    OrderWrite *write = ARENA_NEW(&writer->next.arena, OrderWrite, .order.kind = ORDER_ANNOUNCE);
    snprintf(write->order.text, sizeof write->order.text, "%s", text);
    DL_APPEND(writer->next.orders, write);
}

void age_lease(const char *url, const Writer *writer, int seconds) {
    database_ask(url, "UPDATE leases SET renewed_at = now() - interval '%d s' WHERE id = %lld",
                 seconds, (long long)writer->self.id);
}

void await_database(const char *url, const char *statement) {
    while (!database_ask(url, "%s", statement))
        poll(NULL, 0, 5);
}
