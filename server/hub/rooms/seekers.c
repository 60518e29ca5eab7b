#include "server/hub/rooms/seekers.h"

#include <stdio.h>
#include <stdlib.h>
#include <utlist.h>

enum {
    FIRST_GAP = 150, // of rating, that two who have just come may have
    GAP_A_SECOND = 40,
    MOST_COMPARED = 64, // of a queue's oldest, each with all the others
};

typedef struct {
    int rules, initial_ms, increment_ms, is_rated;
} SeekKey;

typedef struct SeekQueue {
    SeekKey key;
    LiveRoom *seekers; // oldest first
    UT_hash_handle hh;
} SeekQueue;

static SeekKey key_of(const RoomPolicy *policy) {
    int rules = policy->is_rated ? (int)policy->rules.kind : rules_key(policy->rules);
    return (SeekKey){rules, policy->clock.initial_ms, policy->clock.increment_ms, policy->is_rated};
}

// Servers of different versions must agree on it.
int seekers_queue(const SeekRequest *seek) {
    char text[128];
    const TimeControl clock = seek->clock ? *seek->clock : (TimeControl){0};
    int length =
        snprintf(text, sizeof text, "%d %d %d %d", rules_key(rules_or_classic(seek->rules)),
                 clock.initial_ms, clock.increment_ms.value, seek->rated);
    Digest digest = digest_of(text, length);
    return (digest.bytes[0] << 8 | digest.bytes[1]) % SEEK_QUEUES;
}

// uthash's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

static SeekQueue *find_queue(const Lobby *lobby, const RoomPolicy *policy) {
    SeekKey key = key_of(policy);
    SeekQueue *queue;
    HASH_FIND(hh, lobby->queues, &key, sizeof key, queue);
    return queue;
}

static void enqueue(Lobby *lobby, LiveRoom *live) {
    SeekQueue *queue = find_queue(lobby, &live->room.setup.policy);
    if (!queue) {
        queue = must_alloc(sizeof *queue);
        queue->key = key_of(&live->room.setup.policy);
        HASH_ADD(hh, lobby->queues, key, sizeof(SeekKey), queue);
    }
    live->queue = queue;
    lobby->rated_seekers += queue->key.is_rated;
    // Seekers pair off, so a queue is short. One who comes back online has their old place.
    LiveRoom *younger = queue->seekers;
    while (younger && younger->room.setup.serial < live->room.setup.serial)
        younger = younger->next_queued;
    DL_PREPEND_ELEM2(queue->seekers, younger, live, prev_queued, next_queued);
}

static void dequeue(Lobby *lobby, LiveRoom *live) {
    SeekQueue *queue = live->queue;
    live->queue = NULL;
    lobby->rated_seekers -= queue->key.is_rated;
    DL_DELETE2(queue->seekers, live, prev_queued, next_queued);
    if (!queue->seekers) {
        HASH_DEL(lobby->queues, queue);
        free(queue);
    }
}

// NOLINTEND(clang-analyzer-*)

void seekers_update(Lobby *lobby, LiveRoom *live, Millis now) {
    const Room *room = &live->room;
    bool is_seeking = !room->is_closed && room->setup.policy.is_seeking &&
                      room->play.status == STATUS_WAITING && live->sides[side_of(MARK_X)].holder;
    if (is_seeking && !live->queue) {
        enqueue(lobby, live);
        live->queued_at = now;
    } else if (!is_seeking && live->queue) {
        dequeue(lobby, live);
    }
}

Seeker seeker_in(const LiveRoom *live, const Peer *peer) {
    const Room *room = &live->room;
    const Occupant *occupant = &room->setup.chairs[side_of(MARK_X)].occupant;
    return (Seeker){&room->setup.policy,
                    peer,
                    live,
                    &occupant->player,
                    room->play.ratings[side_of(MARK_X)].hundredths,
                    occupant->is_token_chosen};
}

LiveRoom *seekers_find(const Lobby *lobby, const Seeker *seeker, Millis now) {
    const SeekQueue *queue = find_queue(lobby, seeker->policy);
    LiveRoom *nearest = NULL;
    int least_gap = INT32_MAX;
    for (LiveRoom *live = queue ? queue->seekers : NULL; live; live = live->next_queued) {
        Seeker other = seeker_in(live, live->sides[side_of(MARK_X)].holder->peer);
        if (live == seeker->own_room || other.peer == seeker->peer)
            continue;
        if (!seeker->policy->is_rated)
            return live;
        int gap = abs(other.rating_hundredths - seeker->rating_hundredths);
        Millis widest = FIRST_GAP * 100 + (now - live->queued_at) * GAP_A_SECOND / 10;
        if (gap < least_gap && (gap <= widest || !seeker->can_wait) &&
            !player_id_is_same(other.player, seeker->player)) {
            nearest = live;
            least_gap = gap;
        }
    }
    return nearest;
}

bool seekers_find_pair(const Lobby *lobby, Millis now, LiveRoom **moving, LiveRoom **staying) {
    for (const SeekQueue *queue = lobby->queues; queue; queue = queue->hh.next) {
        *moving = queue->key.is_rated ? queue->seekers : NULL;
        for (int i = 0; *moving && i < MOST_COMPARED; i++, *moving = (*moving)->next_queued) {
            Seeker seeker = seeker_in(*moving, (*moving)->sides[side_of(MARK_X)].holder->peer);
            *staying = seeker.can_wait ? seekers_find(lobby, &seeker, now) : NULL;
            if (*staying)
                return true;
        }
    }
    return false;
}
