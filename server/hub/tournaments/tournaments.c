#include "server/hub/tournaments/tournaments.h"

#include "server/domain/tournament/formats.h"
#include "server/domain/waiting.h"
#include "server/hub/tournaments/boards.h"
#include "server/hub/tournaments/directory.h"
#include "server/hub/tournaments/door.h"
#include "server/hub/tournaments/telling.h"

// Who last followed it is not stored, so after a restart everyone has this long to come back.
enum { KEPT_AFTER_RESTART_MS = 3600 * 1000 };

void tournaments_take_stored(Tournaments *tournaments, const Tournament *tournament) {
    Millis now = tournaments->time->now;
    LiveTournament *live = directory_add(tournaments, tournament);
    live->excused_until = now + RETURN_MS;
    directory_keep(tournaments, live);
    live->kept_until =
        earlier(live->kept_until, later(tournament->state.changed_at + UNATTENDED_KEPT_MS,
                                        now + KEPT_AFTER_RESTART_MS));
    directory_update(tournaments, live);
}

static void take_stored(void *tournaments, Tournament *tournament) {
    tournaments_take_stored(tournaments, tournament);
}

void tournaments_load(Tournaments *tournaments, Store *store) {
    store_load_tournaments(store, take_stored, tournaments);
}

void tournaments_stop(Tournaments *tournaments) {
    for (LiveTournament *live = tournaments->by_code; live; live = live->hh.next)
        directory_cancel_job(live);
}

void tournaments_free(Tournaments *tournaments) {
    while (tournaments->by_code)
        directory_discard(tournaments, tournaments->by_code);
    timers_free(&tournaments->timers);
    buffer_free(&tournaments->gathering);
    buffer_free(&tournaments->in_flight);
    tournaments->rooms_opened = 0;
}

// A turn.

static void start_pairing(Tournaments *tournaments, LiveTournament *live) {
    live->pairing_job = job_new_pairing(swiss_round_of(&live->tournament));
    live->pairing_job->owner = live;
    jobs_start(tournaments->jobs, live->pairing_job);
}

void tournaments_finish_pairing(Tournaments *tournaments, const Job *job) {
    LiveTournament *live = job->owner;
    live->pairing_job = NULL;
    tournaments_impose(tournaments, live,
                       (TournamentEvent){EVENT_ROUND_PAIRED, .round = job->round});
}

// A crowd's standings wait a moment more, so that its players sit down first.
static void open_rooms(Tournaments *tournaments, LiveTournament *live) {
    Millis now = tournaments->time->now;
    while (live->opens_at <= now) {
        TournamentEvent event = {EVENT_ROOM_OPENED,
                                 .pairing = tournament_next_unopened(&live->tournament)};
        if (event.pairing == NO_INDEX ||
            !boards_open(tournaments, live, event.pairing, &event.room))
            return;
        live->tells_at = later(live->tells_at, now + live->follower_count / 2);
        tournaments_impose(tournaments, live, event);
        for (int side = 0; side < 2; side++)
            telling_call_to_room(tournaments, live,
                                 live->tournament.pairings[event.pairing].entrants[side]);
    }
}

// One that was played is kept as it stood, for its results.
static void expire(Tournaments *tournaments, LiveTournament *live) {
    if (tournament_is_under_way(&live->tournament))
        tournaments_impose(tournaments, live, (TournamentEvent){.kind = EVENT_EXPIRE});
    else
        tournaments_delete(tournaments, live);
}

static void take_turn(Tournaments *tournaments, LiveTournament *live) {
    Millis now = tournaments->time->now;
    if (directory_expiry(tournaments, live) <= now)
        expire(tournaments, live);
    if (live->is_deleted)
        return;
    if (tournament_next_due(&live->tournament) <= now)
        tournaments_impose(tournaments, live, (TournamentEvent){.kind = EVENT_TICK});
    if (live->tournament.state.is_being_paired && !live->pairing_job)
        start_pairing(tournaments, live);
    open_rooms(tournaments, live);
    if (directory_telling_due(tournaments, live) <= now)
        telling_serve(tournaments, live);
    directory_update(tournaments, live);
}

Millis tournaments_next_due(const Tournaments *tournaments) {
    const Rooms *rooms = tournaments->rooms;
    if (rooms->is_stopped)
        return NEVER;
    return later(timers_next_due(&tournaments->timers), rooms->resting_until);
}

// Those that are due are listed first, so that one with more to do goes on in the next turn.
void tournaments_run_timers(Tournaments *tournaments) {
    Millis now = tournaments->time->now;
    tournaments_take_reports(tournaments);
    LiveTournament *due = NULL;
    while (tournaments_next_due(tournaments) <= now) {
        LiveTournament *live =
            CONTAINER_OF(timers_take_due(&tournaments->timers, now), LiveTournament, timer);
        live->next_due = due;
        due = live;
    }
    for (; due; due = due->next_due)
        take_turn(tournaments, due);
}
