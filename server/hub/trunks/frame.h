// What servers say to each other. A frame is its kind in one byte, its circuit and its length in
// four bytes each, high first, and then its body.
//
// Two versions run side by side during an upgrade. So an unknown kind is skipped, and kinds, flags
// and the fields of a body are added only at the end.
#pragma once

#include "common/buffer.h"
#include "server/domain/order.h"
#include "server/hub/peers/peer.h"

typedef enum {
    FRAME_BEAT = 1,
    FRAME_CLOSE, // one byte: from the owner a ByeReason, and to it whether a server is at fault

    // From the server that dialled, for one of its clients.
    FRAME_OPEN,    // four bytes for the connection's age in ms, and then a Persona
    FRAME_PERSONA, // it has changed
    FRAME_REQUEST,
    FRAME_END_INPUT,
    FRAME_ORDER, // its kind in one byte, and then its text
    FRAME_LEAVE_ROOMS,

    // From the owner.
    FRAME_OUTPUT,      // lines for the client, among which are the notes of peer.h
    FRAME_SAME_OUTPUT, // as the trunk's last, so that a room's spectators share one copy
} FrameKind;

typedef struct {
    FrameKind kind;
    uint32_t circuit;
    const char *body;
    size_t length;
} Frame;

enum { FRAME_HEAD_BYTES = 9, MOST_FRAME_BYTES = 64 * 1024 * 1024 };

void frame_append(Buffer *out, Frame frame);

// Returns how many bytes the first frame has in all, which may be more than `length`. The body can
// be read only if they are all there.
size_t frame_read(const char *bytes, size_t length, Frame *frame);

// Who a client is. It has only bytes, so it is the same on every machine.
typedef struct {
    NetworkKey network;
    Credentials credentials;
    uint8_t instance[8];
    uint8_t flags;
    char name[NAME_SIZE];
} Persona;

Persona persona_of(const Peer *peer, bool has_guessed_out);

// Whatever a short body lacks is zero.
Persona persona_read(const Frame *frame);
void persona_give(const Persona *persona, Peer *stand_in);

void frame_append_open(Buffer *out, uint32_t circuit, const Persona *persona, int64_t age_ms);
int64_t frame_read_age(const Frame *open);

void frame_append_order(Buffer *out, uint32_t circuit, const Order *order);
Order frame_read_order(const Frame *frame);
