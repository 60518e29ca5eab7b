// Messages to and from JSON text, with every check that objects.def states.
#pragma once

#include "common/arena.h"
#include "common/buffer.h"
#include "protocol/messages.h"

// What a decoded value's pointers lead into. A zeroed Backing is empty.
typedef struct {
    struct cJSON *json;
    Arena arena;
} Backing;

// Why something was refused.
typedef struct {
    ErrorCode code;
    int retry_ms;
    char message[256];
} Problem;

// Fills a problem and returns false, so that a check can end with `return refuse(...)`.
bool refuse(Problem *problem, ErrorCode code, const char *format, ...) PRINTF_LIKE(3);

// Strict: anything unknown is refused by name. Even then `request` has the id and the type, if
// they could be read. Free the backing either way.
bool request_decode(const char *text, size_t length, Request *request, Backing *backing,
                    Problem *problem);

// Tolerant: unknown fields are skipped, and unknown types and words read as 0. Every string comes
// out safe for a terminal. Free the backing either way.
bool message_decode(const char *text, size_t length, Message *message, Backing *backing,
                    Problem *problem);

void backing_free(Backing *backing);

// Append one line of compact JSON.
void request_encode(const Request *request, Buffer *out);
void message_encode(const Message *message, Buffer *out);
