// Puts the folders together, and says in what order a turn visits them. Calls run one way:
// cluster, then requests, then tournaments, then study, rooms and trunks, then peers and jobs, then
// commit, limits and time.

#include "server/hub/hub.h"

#include <assert.h>
#include <stdlib.h>

#include "server/hub/cluster/cluster.h"
#include "server/hub/cluster/traffic.h"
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
#include "server/hub/trunks/forwarding.h"
#include "server/hub/trunks/stand_ins.h"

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
    Trunks trunks;
    Requests requests;
    Cluster cluster;
};

static void connect_parts(Hub *hub, bool is_shared) {
    const HubConfig *config = &hub->config;
    const HubPorts *ports = &hub->ports;
    const Timeline *time = &hub->time;
    Commit *commit = &hub->commit;
    Addresses *addresses = &hub->addresses;
    Peers *peers = &hub->peers;
    commit_start(commit, (Lease){config, time, is_shared, .is_lapsed = is_shared});
    *addresses = (Addresses){.config = config, .time = time};
    hub->upkeep = (Upkeep){config, time, commit, .time_saved_at = time->now};
    *peers = (Peers){ports, &STAND_IN_PORTS, time, commit, .addresses = addresses};
    hub->jobs = (Jobs){.ports = ports};
    hub->rooms = (Rooms){config, ports, time, addresses, commit, peers, .jobs = &hub->jobs};
    hub->study = (Study){addresses, commit, peers, .jobs = &hub->jobs};
    hub->tournaments =
        (Tournaments){config, time, addresses, commit, peers, &hub->jobs, .rooms = &hub->rooms};
    hub->trunks = (Trunks){ports, time, &commit->lease, .peers = peers};
    hub->requests = (Requests){config,
                               ports,
                               time,
                               commit,
                               peers,
                               &hub->rooms,
                               &hub->study,
                               &hub->tournaments,
                               .trunks = &hub->trunks};
    hub->cluster = (Cluster){&hub->requests, &hub->time, .lease = &commit->lease};
    rooms_start(&hub->rooms);
}

static void take_ban(void *bans, const Ban *ban) {
    bans_add(bans, ban);
}

static bool load(Hub *hub, Store *store, Buffer *error) {
    store_load_bans(store, take_ban, &hub->requests.bans);
    tournaments_load(&hub->tournaments, store);
    return rooms_load(&hub->rooms, store, error);
}

static bool join(Hub *hub, Store *store, Buffer *error) {
    Batch *batch = commit_seal(&hub->commit);
    store_run(store, batch);
    if (!batch->survey.is_made) {
        buffer_printf(error, "Cannot join the database's servers: %s.", batch->error);
        return false;
    }
    hub_finish_batch(hub, batch);
    return true;
}

Hub *hub_open(const HubConfig *config, Store *store, const HubPorts *ports, Moment now,
              Buffer *error) {
    Hub *hub = must_alloc(sizeof *hub);
    hub->config = *config;
    hub->ports = *ports;
    timeline_start(&hub->time, store_time(store), now);
    connect_parts(hub, store_is_shared(store));
    if (store_is_shared(store) ? join(hub, store, error) : load(hub, store, error))
        return hub;
    hub_close(hub);
    return NULL;
}

// Peers.

Peer *hub_connect(Hub *hub, void *link, PeerTraits traits) {
    Peer *peer = peers_add(&hub->peers, link, traits);
    if (hub->commit.lease.is_lapsed)
        peer_dismiss(&hub->peers, peer, BYE_STORAGE_FAILED);
    return peer;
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
    forwarding_end_input(peer);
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

bool hub_fetch_sheet(Hub *hub, void *link, NetworkKey network, RoomCode code, SheetKind kind) {
    return downloads_fetch(&hub->requests, link, network, code, kind);
}

void hub_cancel_sheet(Hub *hub, const void *link) {
    downloads_cancel(&hub->requests, link);
}

// Trunks.

ServerId hub_server_id(const Hub *hub) {
    return hub->commit.lease.is_lapsed || hub->rooms.is_stopped ? 0 : hub->commit.lease.self.id;
}

Trunk *hub_accept_trunk(Hub *hub, void *wire) {
    return trunks_accept(&hub->trunks, wire);
}

void hub_trunk_is_up(Hub *hub, Trunk *dialled) {
    if (dialled->state == TRUNK_DIALLING)
        dialled->state = TRUNK_UP;
    dialled->last_heard = hub->time.now;
    requests_wake_stranded(&hub->requests);
}

size_t hub_read_trunk(Hub *hub, Trunk *trunk, const char *bytes, size_t length) {
    if (!hub_server_id(hub))
        traffic_cut(&hub->requests, trunk);
    return traffic_read(&hub->requests, trunk, bytes, length);
}

void hub_lose_trunk(Hub *hub, Trunk *trunk) {
    traffic_end(&hub->requests, trunk);
    trunk_free(trunk);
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
        else if (query->kind == QUERY_TOURNAMENT)
            downloads_finish(&hub->requests, query);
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

static void settle(Hub *hub, const Batch *batch) {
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
}

void hub_finish_batch(Hub *hub, Batch *batch) {
    lease_note_outcome(&hub->commit.lease, batch);
    cluster_mind_lease(&hub->cluster);
    bool is_lease_lost = batch->outcome == BATCH_FENCED || batch->outcome == BATCH_UNKNOWN;
    if (is_lease_lost)
        commit_give_up(&hub->commit);
    else
        settle(hub, batch);
    if (batch->survey.is_made)
        cluster_take_survey(&hub->cluster, &batch->survey);
    hand_back(hub, commit_release(&hub->commit));
    if (is_lease_lost)
        cluster_start_afresh(&hub->cluster);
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
    cluster_mind_lease(&hub->cluster);
}

static void run_timers(Hub *hub) {
    cluster_tend(&hub->cluster);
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
    return peer->analyses || peer->question || peer->circuits;
}

static bool is_serving(const Hub *hub) {
    return !hub->rooms.is_stopped && !hub->commit.lease.is_lapsed;
}

static void deliver(Hub *hub) {
    traffic_serve_stand_ins(&hub->requests);
    audiences_serve(&hub->rooms);
    for (Peer *peer; (peer = hub->peers.due);) {
        if (peer->has_ended_input && !awaits_anything(peer))
            requests_dismiss(&hub->requests, peer, BYE_NONE);
        peer_flush(&hub->peers, peer);
    }
    trunks_flush(&hub->trunks);
}

void hub_flush(Hub *hub) {
    if (is_serving(hub))
        run_timers(hub);
    deliver(hub);
    if (commit_end_turn(&hub->commit)) {
        tournaments_take_reports(&hub->tournaments);
        tournament_changes_write(&hub->tournaments);
        changes_write(&hub->rooms);
        hub->ports.submit(hub->ports.context, commit_seal(&hub->commit));
    }
    timeline_end_turn(&hub->time, hub->config.counts_stalls ? NEVER : hub_idle_ms(hub),
                      hub->rooms.running_clocks > 0);
}

static Millis timers_idle_ms(const Hub *hub) {
    Millis due = earlier(timers_next_due(&hub->peers.timers), rooms_next_due(&hub->rooms));
    due = earlier(due, timers_next_due(&hub->addresses.timers));
    due = earlier(due, tournaments_next_due(&hub->tournaments));
    due = earlier(due, upkeep_next_due(&hub->upkeep, upkeep_needs(hub)));
    return timeline_idle_ms(&hub->time, due, hub->rooms.running_clocks > 0);
}

Millis hub_idle_ms(const Hub *hub) {
    if (hub->peers.due || hub->rooms.fed || commit_can_submit(&hub->commit) ||
        trunks_have_work(&hub->trunks))
        return 0;
    return earlier(is_serving(hub) ? timers_idle_ms(hub) : NEVER, commit_idle_ms(&hub->commit));
}

// Ending.

void hub_shut_down(Hub *hub) {
    rooms_stop(&hub->rooms);
    tournaments_stop(&hub->tournaments);
    cluster_cut_trunks(&hub->cluster);
    for (Peer *peer = hub->peers.all; peer; peer = peer->next)
        requests_dismiss(&hub->requests, peer, BYE_SHUTDOWN);
    commit_stop(&hub->commit);
}

bool hub_is_stored(const Hub *hub) {
    return !hub->commit.in_flight && !commit_can_submit(&hub->commit);
}

void hub_close(Hub *hub) {
    assert(hub->peers.count == 0 && hub->jobs.count == 0 && !hub->trunks.all);
    requests_wake_stranded(&hub->requests);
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
    return (HubCounts){hub->peers.count, hub->rooms.lobby.open_count, hub->jobs.count,
                       trunks_count_up(&hub->trunks)};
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
        .forwarded = hub->trunks.forwarded,
        .lapses = hub->cluster.lapses,
        .fences = hub->cluster.fences,
        .rooms_taken_over = hub->cluster.rooms_taken_over,
        .is_store_failing = hub->commit.is_failing || hub->commit.lease.is_lapsed,
    };
    memcpy(totals.accepted, hub->requests.accepted, sizeof totals.accepted);
    memcpy(totals.refused, hub->peers.refused, sizeof totals.refused);
    memcpy(totals.causes, hub->peers.causes, sizeof totals.causes);
    return totals;
}
