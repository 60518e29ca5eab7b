#include "server/hub/trunks/forwarding.h"

#include <utlist.h>

Channel *forwarding_channel(Trunk *trunk, Peer *peer) {
    Channel *channel = peer->channels;
    while (channel && channel->trunk != trunk)
        channel = channel->next_of_peer;
    if (channel)
        return channel;
    while (trunk_find_channel(trunk, ++trunk->last_channel)) // the numbers may have wrapped
        continue;
    channel = trunk_add_channel(trunk, trunk->last_channel);
    channel->peer = peer;
    channel->persona = persona_of(peer, false);
    LL_PREPEND2(peer->channels, channel, next_of_peer);
    frame_append_open(&trunk->out, channel->number, &channel->persona,
                      trunk->trunks->time->monotonic_ms - peer->connected_at);
    return channel;
}

Channel *forwarding_find_busy(const Peer *peer) {
    Channel *channel = peer->channels;
    while (channel && !channel->unanswered)
        channel = channel->next_of_peer;
    return channel;
}

static int find_code(const Channel *channel, RoomCode code) {
    int count;
    const RoomCode *codes = channel_rooms(channel, &count);
    while (count > 0 && codes[count - 1] != code)
        count--;
    return count - 1;
}

Channel *forwarding_find_room(const Peer *peer, RoomCode code) {
    Channel *channel = peer->channels;
    while (channel && find_code(channel, code) < 0)
        channel = channel->next_of_peer;
    return channel;
}

void forwarding_send_request(Channel *channel, const char *text, size_t length,
                             bool has_guessed_out) {
    Persona persona = persona_of(channel->peer, has_guessed_out);
    if (memcmp(&persona, &channel->persona, sizeof persona) != 0) {
        channel->persona = persona;
        channel_send(channel, FRAME_PERSONA, &persona, sizeof persona);
    }
    channel_send(channel, FRAME_REQUEST, text, length);
    channel->unanswered++;
    channel->trunk->trunks->forwarded++;
}

// Output.

static void note_room(Channel *channel, const char *note) {
    RoomCodeText text = {""};
    memcpy(text.text, note + 1, ROOM_CODE_LENGTH);
    RoomCode code;
    if (!room_code_parse(text.text, &code))
        return;
    int index = find_code(channel, code);
    Buffer *rooms = &channel->rooms;
    if (*note == NOTE_ENTERED && index < 0) {
        buffer_append(rooms, &code, sizeof code);
    } else if (*note == NOTE_LEFT && index >= 0) {
        rooms->length -= sizeof code;
        memmove(rooms->bytes + index * sizeof code, rooms->bytes + rooms->length, sizeof code);
    }
}

void forwarding_take_output(Channel *channel, const char *lines, size_t length) {
    const char *end = lines + length;
    for (const char *line = lines, *last; line < end && (last = memchr(line, '\n', end - line));
         line = last + 1)
        if (*line == '{')
            peer_send_text(channel->trunk->trunks->peers, channel->peer, line, last + 1 - line);
        else if (*line == NOTE_ANSWERED)
            channel->unanswered -= channel->unanswered > 0;
        else if (last - line == 1 + ROOM_CODE_LENGTH)
            note_room(channel, line);
}

// To every owner.

void forwarding_send_order(const Peer *peer, const Order *order) {
    for (const Channel *channel = peer->channels; channel; channel = channel->next_of_peer)
        frame_append_order(&channel->trunk->out, channel->number, order);
}

void forwarding_leave_rooms(const Peer *peer) {
    for (const Channel *channel = peer->channels; channel; channel = channel->next_of_peer)
        channel_send(channel, FRAME_LEAVE_ROOMS, NULL, 0);
}

void forwarding_end_input(const Peer *peer) {
    for (Channel *channel = peer->channels; channel; channel = channel->next_of_peer) {
        if (!channel->has_ended_input)
            channel_send(channel, FRAME_END_INPUT, NULL, 0);
        channel->has_ended_input = true;
    }
}

// utlist's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

void forwarding_close_all(Peer *peer, bool is_let_down) {
    while (peer->channels) {
        channel_send(peer->channels, FRAME_CLOSE, &(uint8_t){is_let_down}, 1);
        forwarding_drop(peer->channels);
    }
}

void forwarding_drop(Channel *channel) {
    LL_DELETE2(channel->peer->channels, channel, next_of_peer);
    trunk_remove_channel(channel);
}

// NOLINTEND(clang-analyzer-*)
