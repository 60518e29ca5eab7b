#include "server/hub/commit/lease.h"

#include <stdlib.h>
#include <string.h>

enum {
    SURVEY_EVERY_MS = 200,
    OVERDUE_MS = 2 * SURVEY_EVERY_MS,
    // Counted from before the store renews the lease, and shorter, for clocks that run apart.
    HELD_MS = LEASE_MS - 500,
};

void lease_free(Lease *lease) {
    free(lease->others);
    lease->others = NULL;
    lease->other_count = 0;
}

static bool goes_by_time(const Lease *lease) {
    return lease->is_shared && !lease->config->counts_stalls;
}

bool lease_holds(const Lease *lease) {
    return !lease->is_shared || (lease->self.id && (!goes_by_time(lease) ||
                                                    lease->time->monotonic_ms < lease->held_until));
}

bool lease_is_overdue(const Lease *lease) {
    return goes_by_time(lease) && lease->time->monotonic_ms >= lease->renewed_at + OVERDUE_MS;
}

bool lease_is_over(const Lease *lease) {
    return lease->is_shared && lease->is_stopping && (lease->has_retired || !lease->self.id);
}

Millis lease_wait_ms(const Lease *lease) {
    if (lease->is_shared && lease->is_stopping)
        return lease_is_over(lease) ? NEVER : 0;
    bool goes_unasked = goes_by_time(lease) || (lease->is_shared && !lease->self.id);
    return goes_unasked ? later(lease->survey_at - lease->time->monotonic_ms, 0) : NEVER;
}

Millis lease_left_ms(const Lease *lease) {
    if (!goes_by_time(lease) || lease->is_lapsed)
        return NEVER;
    return later(lease->held_until - lease->time->monotonic_ms, 0);
}

void lease_fill_batch(Lease *lease, Batch *batch, bool is_spare) {
    int64_t now = lease->submitted_at = lease->time->monotonic_ms;
    if (lease->is_shared && lease->is_stopping && is_spare)
        batch->retires = batch->saves_time = lease->has_retired = true;
    if (!lease->is_shared || lease->is_stopping || (lease->self.id && now < lease->survey_at))
        return;
    lease->survey_at = now + SURVEY_EVERY_MS;
    batch->wants_survey = batch->saves_time = true;
    batch->address = lease->config->advertised ? lease->config->advertised : "";
}

static void take_cards(Lease *lease, const Survey *survey) {
    lease->self = survey->self;
    lease_note_serial(lease, survey->last_serial);
    lease->other_count = survey->other_count;
    lease->others = must_realloc(lease->others, (survey->other_count + 1) * sizeof(ServerCard));
    for (int i = 0; i < survey->other_count; i++)
        lease->others[i] = survey->others[i];
}

void lease_note_outcome(Lease *lease, const Batch *batch) {
    if (batch->outcome == BATCH_FENCED || batch->outcome == BATCH_UNKNOWN) {
        lease->self = (ServerCard){0};
        lease_free(lease);
    }
    if (batch->outcome != BATCH_COMMITTED || !batch_has_writes(batch))
        return;
    lease->held_until = lease->submitted_at + HELD_MS;
    lease->renewed_at = lease->time->monotonic_ms;
    if (batch->wants_survey)
        lease->has_missed_survey = !batch->survey.is_made;
    if (batch->survey.is_made)
        take_cards(lease, &batch->survey);
}

// Numbers.

int64_t lease_tag(const Lease *lease, int64_t count) {
    return lease->is_shared ? count * SERVER_NUMBERS + lease->self.number : count;
}

void lease_note_serial(Lease *lease, int64_t serial) {
    lease->last_serial = later(lease->last_serial, serial);
}

int64_t lease_take_serial(Lease *lease) {
    return lease->last_serial =
               lease_tag(lease, lease->last_serial / (lease->is_shared ? SERVER_NUMBERS : 1) + 1);
}

// The others.

const ServerCard *lease_find_other(const Lease *lease, ServerId id) {
    for (int i = 0; i < lease->other_count; i++)
        if (lease->others[i].id == id)
            return &lease->others[i];
    return NULL;
}

const ServerCard *lease_first_from(const Lease *lease, int number) {
    const ServerCard *first = lease->self.number >= number ? &lease->self : NULL;
    for (int i = 0; i < lease->other_count; i++)
        if (lease->others[i].number >= number &&
            (!first || lease->others[i].number < first->number))
            first = &lease->others[i];
    return first;
}
