#include "server/hub/trunks/stand_ins.h"

#include <utlist.h>

// utlist's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

static void set_due(Channel *channel, bool is_due) {
    Trunks *trunks = channel->trunk->trunks;
    if (is_due && !channel->prev_due) {
        DL_APPEND2(trunks->due, channel, prev_due, next_due);
    } else if (!is_due && channel->prev_due) {
        DL_DELETE2(trunks->due, channel, prev_due, next_due);
        channel->prev_due = NULL;
    }
}

// NOLINTEND(clang-analyzer-*)

static void deliver(void *link, const char *lines, size_t length) {
    Channel *channel = link;
    Buffer *last = &channel->trunk->last_output;
    if (length == last->length && memcmp(lines, last->bytes, length) == 0) {
        channel_send(channel, FRAME_SAME_OUTPUT, NULL, 0);
        return;
    }
    last->length = 0;
    buffer_append(last, lines, length);
    channel_send(channel, FRAME_OUTPUT, lines, length);
}

static void resume(void *link) {
    set_due(link, true);
}

static void hang_up(void *link) {
    Channel *channel = link;
    channel->is_hung_up = true;
    set_due(channel, true);
}

const HubPorts STAND_IN_PORTS = {.deliver = deliver, .resume = resume, .hang_up = hang_up};

void stand_in_open(Trunk *trunk, const Frame *open) {
    Peers *peers = trunk->trunks->peers;
    Persona persona = persona_read(open);
    Channel *channel = trunk_add_channel(trunk, open->channel);
    Peer *peer = channel->peer =
        peers_add(peers, channel, (PeerTraits){.network = persona.network});
    peer->is_stand_in = peer->has_spoken = true;
    peer->connected_at -= frame_read_age(open);
    persona_give(&persona, peer);
    peer_watch_silence(peers, peer); // which its own server does for it
}

void stand_in_close(Channel *channel) {
    set_due(channel, false);
    peers_remove(channel->trunk->trunks->peers, channel->peer);
    trunk_remove_channel(channel);
}

Channel *stand_ins_take_due(Trunks *trunks) {
    Channel *channel = trunks->due;
    if (channel)
        set_due(channel, false);
    return channel;
}
