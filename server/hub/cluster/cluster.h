// This server as one of several: it serves while it is sure of its lease, takes in what a survey
// brings, and starts afresh once another has taken over.
#pragma once

#include "server/hub/requests/call.h"

typedef struct {
    Requests *requests;
    Timeline *time;
    Lease *lease;

    bool has_surveyed; // since the trunks were last seen to
    int64_t lapses, fences, rooms_taken_over;
} Cluster;

// Stops serving if the lease may have run out, or starts again. Call it whenever the time moves or
// a batch comes back, before anything is told.
void cluster_mind_lease(Cluster *cluster);

void cluster_take_survey(Cluster *cluster, Survey *survey);

// Throws away the rooms and tournaments, which are another server's now.
void cluster_start_afresh(Cluster *cluster);

// Once a turn, while it serves: cuts dead trunks, dials missing ones, and wakes waiting requests.
void cluster_tend(Cluster *cluster);

void cluster_cut_trunks(Cluster *cluster);
