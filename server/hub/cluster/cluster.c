#include "server/hub/cluster/cluster.h"

#include "server/hub/cluster/traffic.h"
#include "server/hub/requests/dismissal.h"
#include "server/hub/requests/dispatch.h"
#include "server/hub/requests/orders.h"
#include "server/hub/rooms/codes.h"
#include "server/hub/rooms/rooms.h"
#include "server/hub/tournaments/tournaments.h"

void cluster_cut_trunks(Cluster *cluster) {
    for (Trunk *trunk = cluster->requests->trunks->all; trunk; trunk = trunk->next)
        traffic_cut(cluster->requests, trunk);
}

// Anything that it said now could be out of date. Its rooms stay, since it may still own them.
static void lapse(Cluster *cluster) {
    Requests *requests = cluster->requests;
    cluster->lapses++;
    peers_drop_all(requests->peers);
    cluster_cut_trunks(cluster);
    for (Peer *peer = requests->peers->all; peer; peer = peer->next)
        requests_withdraw(requests, peer, true);
}

void cluster_mind_lease(Cluster *cluster) {
    bool was_lapsed = cluster->lease->is_lapsed;
    cluster->lease->is_lapsed = !lease_holds(cluster->lease);
    cluster->time->is_paused = cluster->lease->is_lapsed || lease_is_overdue(cluster->lease);
    if (cluster->lease->is_lapsed && !was_lapsed)
        lapse(cluster);
}

static void replace_bans(Bans *bans, const Survey *survey) {
    bans_free(bans);
    for (int i = 0; i < survey->ban_count; i++)
        bans_add(bans, &survey->bans[i]);
}

void cluster_take_survey(Cluster *cluster, Survey *survey) {
    Requests *requests = cluster->requests;
    if (survey->has_bans)
        replace_bans(&requests->bans, survey);
    for (int i = 0; i < survey->tournament_count; i++)
        tournaments_take_stored(requests->tournaments, &survey->tournaments[i]);
    survey->tournament_count = 0;
    for (int i = 0; i < survey->room_count; i++)
        rooms_take_over(requests->rooms, &survey->rooms[i]);
    cluster->rooms_taken_over += survey->room_count;
    for (int i = 0; i < survey->order_count; i++)
        orders_take_posted(requests, &survey->orders[i]);
    if (survey->servers_taken_over)
        orders_give_again(requests);
    if (!requests->rooms->is_stopped && !requests->rooms->codes.count)
        codes_replenish(requests->rooms);
    cluster->has_surveyed = true;
}

void cluster_start_afresh(Cluster *cluster) {
    cluster->fences++;
    tournaments_free(cluster->requests->tournaments);
    rooms_free(cluster->requests->rooms);
}

void cluster_tend(Cluster *cluster) {
    Trunks *trunks = cluster->requests->trunks;
    for (Trunk *dead; (dead = trunks_find_dead(trunks));)
        traffic_cut(cluster->requests, dead);
    if (!cluster->has_surveyed)
        return;
    cluster->has_surveyed = false;
    trunks_dial(trunks);
    requests_wake_stranded(cluster->requests);
}
