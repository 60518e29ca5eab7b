#include "server/hub/tournaments/directory.h"

#include <stdlib.h>

enum { DAY_SECONDS = 86400 };

// uthash's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

LiveTournament *directory_add(Tournaments *tournaments, const Tournament *tournament) {
    LiveTournament *live = must_alloc(sizeof *live);
    live->tournament = *tournament;
    live->version = live->told_version = 1;
    tournament_index(&live->tournament);
    HASH_ADD(hh, tournaments->by_code, tournament.setup.code, sizeof(RoomCode), live);
    lease_note_serial(&tournaments->commit->lease, tournament->setup.serial);
    return live;
}

void directory_discard(Tournaments *tournaments, LiveTournament *live) {
    live->is_deleted = true;
    directory_update(tournaments, live);
    HASH_DEL(tournaments->by_code, live);
    tournament_free(&live->tournament);
    standings_clear(&live->standings);
    free((void *)live->by_entrant);
    free(live);
}

LiveTournament *directory_find(const Tournaments *tournaments, RoomCode code) {
    LiveTournament *live;
    HASH_FIND(hh, tournaments->by_code, &code, sizeof code, live);
    return live;
}

// NOLINTEND(clang-analyzer-*)

LiveTournament *directory_find_token(const Tournaments *tournaments, const Digest *token) {
    LiveTournament *live = tournaments->by_code;
    while (live && (live->is_deleted || !digest_equal(&live->tournament.setup.token, token)))
        live = live->hh.next;
    return live;
}

void directory_cancel_job(LiveTournament *live) {
    if (live->pairing_job)
        live->pairing_job->is_cancelled = true;
    live->pairing_job = NULL;
}

// Time.

void directory_keep(const Tournaments *tournaments, LiveTournament *live) {
    Millis cap = tournaments->config->room_ttl_ms;
    live->kept_until = tournaments->time->now + earlier(UNATTENDED_KEPT_MS, cap ? cap : NEVER);
}

// A finished one lasts as long as its games do, which goes by the date.
Millis directory_expiry(const Tournaments *tournaments, const LiveTournament *live) {
    const TournamentState *state = &live->tournament.state;
    int64_t days = tournaments->config->keep_days;
    if (state->status != TOURNAMENT_FINISHED)
        return live->followers || live->tournament.playing ? NEVER : live->kept_until;
    int64_t left_s = state->finished_date + days * DAY_SECONDS - tournaments->time->date;
    return days ? tournaments->time->now + left_s * 1000 : NEVER;
}

static bool wants_rooms(LiveTournament *live) {
    return tournament_next_unopened(&live->tournament) != NO_INDEX;
}

// A round that is being paired or seated is told of once that is done.
Millis directory_telling_due(const Tournaments *tournaments, LiveTournament *live) {
    if (live->next_told)
        return 0;
    bool is_seating = wants_rooms(live) && live->opens_at <= tournaments->time->now + BATCH_WAIT_MS;
    bool is_news = live->followers && live->version != live->told_version;
    return is_news && !is_seating && !live->tournament.state.is_being_paired ? live->tells_at
                                                                             : NEVER;
}

static Millis next_due(const Tournaments *tournaments, LiveTournament *live) {
    if (live->is_deleted)
        return NEVER;
    if (live->tournament.state.is_being_paired && !live->pairing_job)
        return 0;
    Millis due =
        earlier(tournament_next_due(&live->tournament), directory_expiry(tournaments, live));
    due = earlier(due, directory_telling_due(tournaments, live));
    return earlier(due, wants_rooms(live) ? live->opens_at : NEVER);
}

void directory_update(Tournaments *tournaments, LiveTournament *live) {
    const Tournament *tournament = &live->tournament;
    int rows = live->is_deleted ? 0 : 1 + tournament->entrant_count + tournament->pairing_count;
    tournaments->count += (rows > 0) - (live->counted_rows > 0);
    tournaments->rows += rows - live->counted_rows;
    live->counted_rows = rows;
    if (live->address && (live->is_deleted || tournament->state.status == TOURNAMENT_FINISHED)) {
        live->address->tournaments--;
        addresses_release(tournaments->addresses, live->address);
        live->address = NULL;
    }
    if (live->is_deleted || !tournament->state.is_being_paired)
        directory_cancel_job(live);
    timers_set(&tournaments->timers, &live->timer, next_due(tournaments, live));
}
