// A lasting connection to one server. It connects, says hello, keeps a heartbeat, and after a
// loss connects again with back-off. It knows nothing of rooms: its owner rejoins in on_ready.
#pragma once

#include <uv.h>

#include "client/net/address.h"
#include "protocol/codec.h"

typedef struct Link Link;

typedef struct {
    Address address;
    const char *ca_file; // the only authority to trust, or NULL for the system's
    const char *name;    // NULL or "" leaves it to the server
    bool is_bot;
    const char *key;      // our player's; NULL or "" for a guest
    const char *password; // the server's; NULL or "" for none
    // Every connection logs in as the host, and needs no password. NULL or "" for none.
    const char *admin_key;
} LinkSettings;

// Events come from the loop, never from inside a link_ call, and any of them may call link_close.
// Their arguments last for the call. `why` is a translated sentence.
typedef struct {
    // The server has said welcome: at first, and again after each loss.
    void (*on_ready)(void *owner, const Welcome *welcome);
    // Any reply or event but the link's own. To keep the message, copy it, and take
    // `backing` with arena_move.
    void (*on_message)(void *owner, const Message *message, Arena *backing);
    // The connection is gone, or one more try has failed. Unanswered requests stay unanswered.
    void (*on_lost)(void *owner, const char *why, int failed_tries);
    // The link has given up: the first try failed, the server itself refused it for good, or it was
    // away for five minutes. Only link_close is left to do.
    void (*on_failed)(void *owner, const char *why);
    // A connection that is still open has stopped answering, or has answered again. on_lost also
    // ends a quiet. May be NULL.
    void (*on_quiet)(void *owner, bool is_quiet);
    // The server wants a password, or another one. Only link_close is left to do. If this is NULL,
    // on_failed comes in its place.
    void (*on_password)(void *owner);
} LinkEvents;

// Copies the settings. `events` must outlive the link.
Link *link_open(uv_loop_t *loop, const LinkSettings *settings, const LinkEvents *events,
                void *owner);

// Returns the number that the reply's id will have, or 0 if the link is not ready.
int link_send(Link *link, Request request);

// Goes by this name from the next request on. NULL is harmless.
void link_rename(Link *link, const char *name);

// Sends what is left and frees the link as the loop runs on. No event follows. NULL is harmless.
void link_close(Link *link);
