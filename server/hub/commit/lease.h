// This server's standing among those that share its store: who it is, who the others are, and for
// how long it can be sure that nobody has taken its rooms over. It goes by the machine's clock,
// which runs on during a stall.
#pragma once

#include "server/hub/time/timeline.h"
#include "server/store/batch.h"

typedef struct {
    const HubConfig *config;
    const Timeline *time;
    bool is_shared; // if not, the rest stays as it is, but for `last_serial`

    ServerCard self; // its id is 0 while it has no lease
    ServerCard *others;
    int other_count;
    int64_t last_serial; // of any room or tournament that it knows of

    int64_t submitted_at, renewed_at, held_until, survey_at;
    bool is_lapsed;         // it serves nobody
    bool has_missed_survey; // so it may own what it has not been given yet
    bool is_stopping, has_retired;
} Lease;

void lease_free(Lease *lease);

// Whether it can still be sure.
bool lease_holds(const Lease *lease);

// Whether a renewal is so late that the server may be cut off, from its players too.
bool lease_is_overdue(const Lease *lease);

// How long until a batch must go for the lease's sake, and until it lapses. Either may be NEVER.
Millis lease_wait_ms(const Lease *lease);
Millis lease_left_ms(const Lease *lease);

// Whether the server is stopping, and has no more to store.
bool lease_is_over(const Lease *lease);

// Before each batch goes, and after it has come back. `is_spare` says that nothing else needs it.
void lease_fill_batch(Lease *lease, Batch *batch, bool is_spare);
void lease_note_outcome(Lease *lease, const Batch *batch);

// A count of this server's, made unlike every other server's.
int64_t lease_tag(const Lease *lease, int64_t count);

void lease_note_serial(Lease *lease, int64_t serial);
int64_t lease_take_serial(Lease *lease);

// The other server with this id, or NULL.
const ServerCard *lease_find_other(const Lease *lease, ServerId id);

// The server with the lowest number from `number` on, which may be this one; or NULL.
const ServerCard *lease_first_from(const Lease *lease, int number);
