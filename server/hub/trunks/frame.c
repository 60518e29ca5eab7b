#include "server/hub/trunks/frame.h"

#include <arpa/inet.h>
#include <stdio.h>

enum { NUMBER_BYTES = 4 };

enum {
    IS_BOT = 1,
    IS_HOST = 2,
    IS_MUTED = 4,
    IS_STORED = 8,
    HAS_PASSWORD = 16,
    HAS_GUESSED_OUT = 32,
    READS_LARGE_BOARDS = 64,
};

static void put_number(char *at, uint32_t number) {
    number = htonl(number);
    memcpy(at, &number, NUMBER_BYTES);
}

static uint32_t get_number(const char *at) {
    uint32_t number;
    memcpy(&number, at, NUMBER_BYTES);
    return ntohl(number);
}

void frame_append(Buffer *out, Frame frame) {
    char head[FRAME_HEAD_BYTES] = {(char)frame.kind};
    put_number(head + 1, frame.circuit);
    put_number(head + 1 + NUMBER_BYTES, (uint32_t)frame.length);
    buffer_append(out, head, sizeof head);
    if (frame.length)
        buffer_append(out, frame.body, frame.length);
}

size_t frame_read(const char *bytes, size_t length, Frame *frame) {
    if (length < FRAME_HEAD_BYTES)
        return FRAME_HEAD_BYTES;
    *frame = (Frame){(uint8_t)bytes[0], get_number(bytes + 1), bytes + FRAME_HEAD_BYTES,
                     get_number(bytes + 1 + NUMBER_BYTES)};
    return FRAME_HEAD_BYTES + earlier((int64_t)frame->length, MOST_FRAME_BYTES);
}

// Personas.

Persona persona_of(const Peer *peer, bool has_guessed_out) {
    Persona persona = {peer->address->key, .credentials = peer->credentials};
    memcpy(persona.instance, &peer->instance, sizeof persona.instance);
    persona.flags = peer->who.is_bot * IS_BOT | peer->is_host * IS_HOST |
                    peer->is_muted * IS_MUTED | peer->is_stored * IS_STORED |
                    peer->has_password * HAS_PASSWORD | has_guessed_out * HAS_GUESSED_OUT |
                    peer->reads_large_boards * READS_LARGE_BOARDS;
    memcpy(persona.name, peer->who.name, strlen(peer->who.name));
    return persona;
}

Persona persona_read(const Frame *frame) {
    Persona persona = {0};
    size_t start = frame->kind == FRAME_OPEN ? NUMBER_BYTES : 0;
    if (frame->length > start)
        memcpy(&persona, frame->body + start,
               earlier((int64_t)(frame->length - start), sizeof persona));
    persona.name[sizeof persona.name - 1] = '\0';
    return persona;
}

void persona_give(const Persona *persona, Peer *stand_in) {
    bool is_same_player = player_id_is_same(&stand_in->credentials.id, &persona->credentials.id);
    stand_in->credentials = persona->credentials;
    memcpy(&stand_in->instance, persona->instance, sizeof persona->instance);
    memcpy(stand_in->who.name, persona->name, sizeof persona->name);
    stand_in->who.is_bot = persona->flags & IS_BOT;
    stand_in->is_host = persona->flags & IS_HOST;
    stand_in->is_muted = persona->flags & IS_MUTED;
    stand_in->has_password = persona->flags & HAS_PASSWORD;
    stand_in->has_guessed_out = persona->flags & HAS_GUESSED_OUT;
    // A request to the owner can have set these two.
    stand_in->is_stored = (is_same_player && stand_in->is_stored) || persona->flags & IS_STORED;
    stand_in->reads_large_boards |= (persona->flags & READS_LARGE_BOARDS) != 0;
}

void frame_append_open(Buffer *out, uint32_t circuit, const Persona *persona, int64_t age_ms) {
    char body[NUMBER_BYTES + sizeof *persona];
    put_number(body, (uint32_t)earlier(age_ms, UINT32_MAX));
    memcpy(body + NUMBER_BYTES, persona, sizeof *persona);
    frame_append(out, (Frame){FRAME_OPEN, circuit, body, sizeof body});
}

int64_t frame_read_age(const Frame *open) {
    return open->length < NUMBER_BYTES ? 0 : get_number(open->body);
}

// Orders. Only those about one connection go this way, and their text is a name.

void frame_append_order(Buffer *out, uint32_t circuit, const Order *order) {
    char body[1 + NAME_SIZE];
    int length = snprintf(body, sizeof body, "%c%.*s", order->kind, NAME_SIZE - 1, order->text);
    frame_append(out, (Frame){FRAME_ORDER, circuit, body, length});
}

Order frame_read_order(const Frame *frame) {
    Order order = {0};
    if (frame->length) {
        order.kind = (uint8_t)frame->body[0];
        memcpy(order.text, frame->body + 1, earlier((int64_t)frame->length - 1, NAME_SIZE - 1));
    }
    return order;
}
