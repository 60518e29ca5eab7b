#include "server/hub/tournaments/changes.h"

#include "server/domain/tournament/snapshot.h"
#include "server/domain/waiting.h"
#include "server/hub/tournaments/directory.h"
#include "server/hub/tournaments/followers.h"
#include "server/hub/tournaments/telling.h"

typedef struct {
    LiveTournament *live;
    enum { CHANGED, MADE, DELETED } kind;
    RowChange row;
} Entry;

static Entry *entries_of(const Buffer *log) {
    return (void *)log->bytes;
}

static int count_of(const Buffer *log) {
    return (int)(log->length / sizeof(Entry));
}

static void note(Tournaments *tournaments, Entry entry) {
    entry.live->batch = commit_promise(tournaments->commit);
    buffer_append(&tournaments->gathering, &entry, sizeof entry);
}

void tournament_changes_note(Tournaments *tournaments, LiveTournament *live,
                             const TournamentEffects *effects) {
    for (int i = 0; i < effects->count; i++)
        note(tournaments, (Entry){live, CHANGED, effects->changes[i]});
}

void tournament_changes_note_made(Tournaments *tournaments, LiveTournament *live) {
    note(tournaments, (Entry){live, .kind = MADE});
}

void tournament_changes_note_deleted(Tournaments *tournaments, LiveTournament *live) {
    note(tournaments, (Entry){live, .kind = DELETED});
}

// Writing.

static void write_part(Batch *batch, LiveTournament *live, const RowChange *change) {
    const Tournament *tournament = &live->tournament;
    TournamentPart *part = arena_alloc(&batch->arena, sizeof *part);
    *part = (TournamentPart){change->kind, tournament->setup.serial, change->index,
                             .next = live->row->parts};
    live->row->parts = part;
    if (change->kind == ROW_PAIRING) {
        part->pairing = tournament->pairings[change->index];
        return;
    }
    part->entrant = tournament->entrants[change->index];
    part->has_new_player =
        !player_id_is_same(&part->entrant.player, &change->before.entrant.player);
}

static void write_row(const Tournaments *tournaments, LiveTournament *live) {
    Batch *batch = tournaments->commit->gathering;
    batch->tournaments = live->row =
        ARENA_NEW(&batch->arena, TournamentRow, live->tournament.setup, live->tournament.state,
                  live->is_deleted, .next = batch->tournaments);
    if (tournaments->commit->lease.is_shared)
        live->row->figures = snapshot_figures(&live->tournament);
}

void tournament_changes_write(Tournaments *tournaments) {
    Batch *batch = tournaments->commit->gathering;
    Entry *entries = entries_of(&tournaments->gathering);
    int count = count_of(&tournaments->gathering);
    for (int i = 0; i < count; i++) {
        LiveTournament *live = entries[i].live;
        if (!live->row)
            write_row(tournaments, live);
        if (entries[i].row.kind != ROW_STATE)
            write_part(batch, live, &entries[i].row);
    }
    for (int i = 0; i < count; i++)
        entries[i].live->row = NULL;
    tournaments->rooms_opened = 0;
    tournaments->in_flight = tournaments->gathering;
    tournaments->gathering = (Buffer){0};
}

// A deletion is a tournament's last entry.
void tournament_changes_commit(Tournaments *tournaments) {
    const Entry *entries = entries_of(&tournaments->in_flight);
    for (int i = 0; i < count_of(&tournaments->in_flight); i++)
        if (entries[i].kind == DELETED)
            directory_discard(tournaments, entries[i].live);
    buffer_free(&tournaments->in_flight);
}

// Undoing.

static void recover(Tournaments *tournaments, LiveTournament *live) {
    directory_cancel_job(live);
    tournament_index(&live->tournament);
    telling_note_change(live);
    followers_match_all(live);
    live->excused_until = tournaments->time->now + RETURN_MS;
    if (!live->is_deleted) {
        directory_update(tournaments, live);
        return;
    }
    while (live->followers)
        follower_detach(tournaments, live->followers);
    directory_discard(tournaments, live);
}

void tournament_changes_undo(Tournaments *tournaments) {
    Buffer *log = &tournaments->in_flight;
    if (tournaments->gathering.length)
        buffer_append(log, tournaments->gathering.bytes, tournaments->gathering.length);
    LiveTournament *undone = NULL;
    for (int i = count_of(log) - 1; i >= 0; i--) {
        const Entry *entry = &entries_of(log)[i];
        LiveTournament *live = entry->live;
        if (entry->kind == CHANGED)
            tournament_undo(&live->tournament, &entry->row);
        else
            live->is_deleted = entry->kind == MADE;
        if (live->batch) { // so that it is listed once
            live->batch = 0;
            live->next_due = undone;
            undone = live;
        }
    }
    for (LiveTournament *next; undone; undone = next) {
        next = undone->next_due;
        recover(tournaments, undone);
    }
    tournaments->rooms_opened = 0;
    buffer_free(log);
    buffer_free(&tournaments->gathering);
}
