#include "server/hub/tournaments/door.h"

#include <assert.h>
#include <stdlib.h>

#include "server/hub/tournaments/boards.h"
#include "server/hub/tournaments/changes.h"
#include "server/hub/tournaments/directory.h"
#include "server/hub/tournaments/followers.h"
#include "server/hub/tournaments/telling.h"

// Finished ones count, since every tournament is held in memory. A row is an entrant or a pairing.
enum { MOST_TOURNAMENTS = 4096, MOST_ROWS = 500000, MOST_OF_AN_ADDRESS = 32 };

// Of those that must make way, any with fewer pairings than this goes before an older one.
enum { TRIFLING_PAIRINGS = 16 };

static void follow_entrant(Tournaments *tournaments, LiveTournament *live,
                           const RowChange *change) {
    const Tournament *tournament = &live->tournament;
    const Entrant *entrant = &tournament->entrants[change->index];
    const Pairing *latest = entrant_pairing_before(tournament, change->index, NULL);
    boards_update(tournaments, live, latest);
    if (player_id_is_same(&entrant->player, &change->before.entrant.player))
        return;
    followers_match(live, change->index);
    telling_call_to_room(tournaments, live, change->index);
}

static void follow_up(Tournaments *tournaments, LiveTournament *live,
                      const TournamentEffects *effects, bool had_chat) {
    const Tournament *tournament = &live->tournament;
    for (int i = 0; i < effects->count; i++) {
        const RowChange *change = &effects->changes[i];
        if (change->kind == ROW_ENTRANT)
            follow_entrant(tournaments, live, change);
        else if (change->kind == ROW_PAIRING)
            boards_update(tournaments, live, &tournament->pairings[change->index]);
    }
    for (int i = 0; had_chat != tournament->state.has_chat && i < tournament->pairing_count; i++)
        boards_update(tournaments, live, &tournament->pairings[i]);
    if (effects->count) {
        telling_note_change(live);
        directory_keep(tournaments, live);
    }
    directory_update(tournaments, live);
}

bool tournaments_apply(Tournaments *tournaments, LiveTournament *live, TournamentEvent event,
                       const Reply *reply, Problem *problem) {
    assert(!live->is_deleted);
    bool had_chat = live->tournament.state.has_chat;
    event.date = tournaments->time->date;
    TournamentEffects effects;
    if (!tournament_apply(&live->tournament, &event, tournaments->time->now, &effects, problem))
        return false;
    tournament_changes_note(tournaments, live, &effects);
    if (reply)
        telling_send(tournaments, live, reply->peer, reply->message);
    follow_up(tournaments, live, &effects, had_chat);
    free(effects.changes);
    return true;
}

void tournaments_impose(Tournaments *tournaments, LiveTournament *live, TournamentEvent event) {
    Problem problem;
    bool is_applied = tournaments_apply(tournaments, live, event, NULL, &problem);
    assert(is_applied);
    (void)is_applied;
}

// What rooms report.

static void take_report(Tournaments *tournaments, PairingNews news) {
    LiveTournament *live = directory_find(tournaments, news.tournament);
    int pairing =
        live && !live->is_deleted ? tournament_find_room(&live->tournament, news.room) : NO_INDEX;
    if (pairing != NO_INDEX)
        tournaments_impose(tournaments, live,
                           (TournamentEvent){EVENT_ROOM_REPORTED, .pairing = pairing,
                                             .has_game = news.has_game, .winner = news.winner,
                                             .is_aborted = news.is_aborted,
                                             .verdict = news.verdict});
}

// Taking one may end other games, which adds to the list.
void tournaments_take_reports(Tournaments *tournaments) {
    Buffer *reports = &tournaments->rooms->pairing_news;
    for (size_t i = 0; i < reports->length / sizeof(PairingNews); i++)
        take_report(tournaments, ((const PairingNews *)(void *)reports->bytes)[i]);
    reports->length = 0;
}

// Making and deleting.

static LiveTournament *least_missed(const Tournaments *tournaments) {
    LiveTournament *least = NULL;
    for (LiveTournament *live = tournaments->by_code; live; live = live->hh.next)
        if (!live->is_deleted && live->tournament.state.status == TOURNAMENT_FINISHED &&
            (!least || live->tournament.pairing_count <
                           earlier(least->tournament.pairing_count, TRIFLING_PAIRINGS)))
            least = live;
    return least;
}

bool tournaments_make_way(Tournaments *tournaments, const ClientAddress *address,
                          Problem *problem) {
    if (address && tournaments->config->per_address && address->tournaments >= MOST_OF_AN_ADDRESS)
        return refuse_because(problem, CAUSE_ADDRESS_TOURNAMENTS);
    while ((address && tournaments->count >= MOST_TOURNAMENTS) || tournaments->rows >= MOST_ROWS) {
        LiveTournament *finished = least_missed(tournaments);
        if (!finished)
            return refuse_because(problem, CAUSE_SERVER_TOURNAMENTS);
        tournaments_delete(tournaments, finished);
    }
    return true;
}

LiveTournament *tournaments_make(Tournaments *tournaments, Tournament *made,
                                 ClientAddress *address) {
    made->setup.serial = lease_take_serial(&tournaments->commit->lease);
    made->state.changed_at = tournaments->time->now;
    LiveTournament *live = directory_add(tournaments, made);
    live->address = addresses_hold(tournaments->addresses, address->key);
    address->tournaments++;
    tournament_changes_note_made(tournaments, live);
    directory_keep(tournaments, live);
    directory_update(tournaments, live);
    return live;
}

void tournaments_delete(Tournaments *tournaments, LiveTournament *live) {
    if (live->tournament.playing)
        tournaments_impose(tournaments, live, (TournamentEvent){.kind = EVENT_EXPIRE});
    tournament_changes_note_deleted(tournaments, live);
    live->is_deleted = true;
    RoomCodeText code = room_code_text(live->tournament.setup.code);
    while (live->followers) {
        telling_send(tournaments, live, live->followers->peer,
                     &(Message){.type = MESSAGE_CANCELLED, .body.cancelled = {code.text}});
        follower_detach(tournaments, live->followers);
    }
    directory_update(tournaments, live);
}
