// Puts the folders together, and says in what order a turn visits them. Calls run one way:
// requests, then tournaments, then study and rooms, then peers and jobs, then commit, limits and
// time.

#include "server/hub/hub.h"

#include <assert.h>
#include <stdlib.h>

#include "server/hub/commit/upkeep.h"
#include "server/hub/requests/dismissal.h"
#include "server/hub/requests/dispatch.h"
#include "server/hub/requests/downloads.h"
#include "server/hub/rooms/audience.h"
#include "server/hub/rooms/changes.h"
#include "server/hub/rooms/codes.h"
#include "server/hub/rooms/rooms.h"
#include "server/hub/tournaments/changes.h"
#include "server/hub/tournaments/door.h"
#include "server/hub/tournaments/tournaments.h"

struct Hub {
    HubConfig config;
    HubPorts ports;
    Timeline time;
    Addresses addresses;
    Commit commit;
    Upkeep upkeep;
    Peers peers;
    Jobs jobs;
    Rooms rooms;
    Study study;
    Tournaments tournaments;
    Requests requests;
};

static void connect_parts(Hub *hub) {
    const HubConfig *config = &hub->config;
    const HubPorts *ports = &hub->ports;
    const Timeline *time = &hub->time;
    Commit *commit = &hub->commit;
    Addresses *addresses = &hub->addresses;
    Peers *peers = &hub->peers;
    commit_start(commit, ports);
    *addresses = (Addresses){.config = config, .time = time};
    hub->upkeep = (Upkeep){config, time, commit, .time_saved_at = time->now};
    *peers = (Peers){ports, time, commit, .addresses = addresses};
    hub->jobs = (Jobs){.ports = ports};
    hub->rooms = (Rooms){config, ports, time, addresses, commit, peers, .jobs = &hub->jobs};
    hub->study = (Study){addresses, commit, peers, .jobs = &hub->jobs};
    hub->tournaments =
        (Tournaments){config, time, addresses, commit, peers, &hub->jobs, .rooms = &hub->rooms};
    hub->requests = (Requests){config, ports,       time,        commit,
                               peers,  &hub->rooms, &hub->study, .tournaments = &hub->tournaments};
}

static void take_ban(void *bans, const Ban *ban) {
    bans_add(bans, ban);
}

Hub *hub_open(const HubConfig *config, Store *store, const HubPorts *ports, Moment now,
              Buffer *error) {
    Hub *hub = must_alloc(sizeof *hub);
    hub->config = *config;
    hub->ports = *ports;
    timeline_start(&hub->time, store_time(store), now);
    connect_parts(hub);
    store_load_bans(store, take_ban, &hub->requests.bans);
    tournaments_load(&hub->tournaments, store);
    if (rooms_load(&hub->rooms, store, error))
        return hub;
    hub_close(hub);
    return NULL;
}

// Peers.

Peer *hub_connect(Hub *hub, void *link, PeerTraits traits) {
    return peers_add(&hub->peers, link, traits);
}

bool hub_is_answering(const Peer *peer) {
    return peer->question;
}

void hub_hear(Hub *hub, Peer *peer) {
    peer->last_heard = hub->time.now;
}

void hub_receive(Hub *hub, Peer *peer, const char *text, size_t length) {
    assert(!peer->question);
    if (peer->is_dismissed)
        return;
    hub_hear(hub, peer);
    if (!peer->has_spoken) {
        peer->has_spoken = true;
        peer_watch_silence(&hub->peers, peer);
    }
    hub->commit.is_turn_busy = true;
    requests_take(&hub->requests, peer, text, length);
}

void hub_end_input(Hub *hub, Peer *peer) {
    peer->has_ended_input = true;
    peer_make_due(&hub->peers, peer);
}

void hub_refuse(Hub *hub, Peer *peer, const Problem *problem) {
    requests_refuse(&hub->requests, peer, &(RequestId){0}, problem);
}

void hub_disconnect(Hub *hub, Peer *peer) {
    peer->is_dismissed = true;
    requests_withdraw(&hub->requests, peer, false);
    peers_remove(&hub->peers, peer);
}

size_t hub_backlog(const Peer *peer) {
    return peer->outbox.length;
}

bool hub_write_sheet(Hub *hub, NetworkKey network, RoomCode code, SheetKind kind, Buffer *out,
                     Problem *problem) {
    return downloads_write_sheet(&hub->requests, network, code, kind, out, problem);
}

// What comes back.

void hub_finish_job(Hub *hub, Job *job) {
    hub->jobs.count--;
    if (!job->is_cancelled && (job->kind == JOB_HINT || job->kind == JOB_REVIEW)) {
        study_finish_job(&hub->study, job);
        return;
    }
    if (!job->is_cancelled && job->kind == JOB_PAIRING)
        tournaments_finish_pairing(&hub->tournaments, job);
    else if (!job->is_cancelled)
        rooms_finish_search(&hub->rooms, job);
    job_free(job);
}

static void hand_back(Hub *hub, Query *queries) {
    for (Query *query = queries, *next; query; query = next) {
        next = query->next;
        if (query->kind == QUERY_PRUNE)
            upkeep_finish_prune(&hub->upkeep);
        else if (query->kind == QUERY_UNUSED_CODES)
            codes_finish_check(&hub->rooms);
        else if (query->kind == QUERY_KEEP_REVIEW)
            study_finish_keeping(&hub->study, query);
        else
            requests_resume(&hub->requests, query);
    }
}

static void undo(Hub *hub, BatchNumber last_committed) {
    int dropped = peers_drop_held(&hub->peers, last_committed);
    rooms_undo(&hub->rooms);
    tournament_changes_undo(&hub->tournaments);
    for (Peer *peer = hub->peers.due; dropped-- > 0; peer = peer->next_due)
        requests_withdraw(&hub->requests, peer, true);
}

void hub_finish_batch(Hub *hub, Batch *batch) {
    BatchNumber last_committed = hub->commit.settled;
    if (commit_breaks_promise(&hub->commit))
        rooms_hold_spectators(&hub->rooms);
    if (commit_settle(&hub->commit))
        undo(hub, last_committed);
    else if (batch->outcome == BATCH_COMMITTED)
        rooms_note_committed(&hub->rooms);
    else
        rooms_note_unwritten(&hub->rooms); // so a full disk still lets people back in
    if (batch->outcome == BATCH_COMMITTED)
        tournament_changes_commit(&hub->tournaments);
    peers_release(&hub->peers);
    hand_back(hub, commit_release(&hub->commit));
}

void hub_check_store(Hub *hub) {
    hub->commit.is_due |= !hub->commit.in_flight && !hub->rooms.is_stopped;
}

// Turns.

static UpkeepNeeds upkeep_needs(const Hub *hub) {
    const Rooms *rooms = &hub->rooms;
    return (UpkeepNeeds){rooms->lobby.open_count > 0, rooms->running_clocks > 0, rooms->games};
}

void hub_advance(Hub *hub, Moment now) {
    timeline_advance(&hub->time, now);
}

static void run_timers(Hub *hub) {
    for (Peer *silent; (silent = peers_take_silent(&hub->peers));)
        requests_dismiss(&hub->requests, silent, BYE_TIMEOUT);
    rooms_run_timers(&hub->rooms);
    tournaments_run_timers(&hub->tournaments);
    addresses_run_timers(&hub->addresses);
    upkeep_run(&hub->upkeep, upkeep_needs(hub));
}

static bool awaits_anything(const Peer *peer) {
    for (const Member *member = peer->memberships; member; member = member->next_of_peer)
        if (member->seat != SEAT_SPECTATOR && member->live->thinking)
            return true;
    return peer->analyses || peer->question;
}

void hub_flush(Hub *hub) {
    if (!hub->rooms.is_stopped)
        run_timers(hub);
    audiences_serve(&hub->rooms);
    for (Peer *peer; (peer = hub->peers.due);) {
        if (peer->has_ended_input && !awaits_anything(peer))
            requests_dismiss(&hub->requests, peer, BYE_NONE);
        peer_flush(&hub->peers, peer);
    }
    if (commit_end_turn(&hub->commit, hub->time.now)) {
        tournaments_take_reports(&hub->tournaments);
        tournament_changes_write(&hub->tournaments);
        changes_write(&hub->rooms);
        commit_submit(&hub->commit, hub->time.now, hub->time.date);
    }
    timeline_end_turn(&hub->time, hub->config.counts_stalls ? NEVER : hub_idle_ms(hub),
                      hub->rooms.running_clocks > 0);
}

Millis hub_idle_ms(const Hub *hub) {
    if (hub->peers.due || hub->rooms.fed || commit_can_submit(&hub->commit))
        return 0;
    if (hub->rooms.is_stopped)
        return NEVER;
    Millis due = earlier(timers_next_due(&hub->peers.timers), rooms_next_due(&hub->rooms));
    due = earlier(due, timers_next_due(&hub->addresses.timers));
    due = earlier(due, tournaments_next_due(&hub->tournaments));
    due = earlier(due, upkeep_next_due(&hub->upkeep, upkeep_needs(hub)));
    return timeline_idle_ms(&hub->time, due, hub->rooms.running_clocks > 0);
}

// Ending.

void hub_shut_down(Hub *hub) {
    rooms_stop(&hub->rooms);
    tournaments_stop(&hub->tournaments);
    for (Peer *peer = hub->peers.all; peer; peer = peer->next)
        requests_dismiss(&hub->requests, peer, BYE_SHUTDOWN);
    commit_save_time(&hub->commit);
}

bool hub_is_stored(const Hub *hub) {
    return !hub->commit.in_flight && !hub->commit.is_due;
}

void hub_close(Hub *hub) {
    assert(hub->peers.count == 0 && hub->jobs.count == 0);
    if (hub->commit.in_flight)
        hand_back(hub, commit_release(&hub->commit));
    hand_back(hub, hub->commit.gathering->queries);
    tournaments_free(&hub->tournaments);
    rooms_free(&hub->rooms);
    bans_free(&hub->requests.bans);
    commit_free(&hub->commit);
    peers_free(&hub->peers);
    addresses_free(&hub->addresses);
    free(hub);
}

// Figures.

HubCounts hub_counts(const Hub *hub) {
    return (HubCounts){hub->peers.count, hub->rooms.lobby.open_count, .jobs = hub->jobs.count};
}

HubTotals hub_totals(const Hub *hub) {
    HubTotals totals = {
        .games = hub->rooms.games,
        .trimmed_games = hub->upkeep.trimmed_games,
        .commits = hub->commit.commits,
        .failed_commits = hub->commit.failed_commits,
        .failed_writes = hub->commit.failed_writes,
        .failed_prunes = hub->upkeep.failed_prunes,
        .stalls = hub->time.stalls,
        .is_store_failing = hub->commit.is_failing,
    };
    memcpy(totals.accepted, hub->requests.accepted, sizeof totals.accepted);
    memcpy(totals.refused, hub->peers.refused, sizeof totals.refused);
    memcpy(totals.causes, hub->peers.causes, sizeof totals.causes);
    return totals;
}
