// gato-server's command line, and the GATO_* variables that stand in for it.
#pragma once

#include "common/cli/call.h"
#include "common/net/url.h"
#include "server/net/front.h"

typedef struct {
    const char *host; // NULL for every interface
    int port;
    Url advertised;      // its host is "" and its port 0 unless they are given
    const char *db;      // NULL for the default. A URL may hold a password
    const char *db_name; // without that, for the log
    const char *backup, *import;
    SyncMode sync;
    const char *tls_cert, *tls_key;
    const char *password_file, *admin_key_file;
    int grace_seconds, room_ttl_seconds;
    bool has_seed;
    bool has_no_chat;
    bool exits_with_stdin;

    // The rest goes straight into these. `max_connections` is 0 unless given.
    HubConfig hub;
    FrontConfig front;

    Arena arena; // what was rewritten; other strings are argv's or the environment's
} ServerOptions;

extern const CliOption *const SERVER_OPTIONS[];

// False after a refusal. Free the options' arena either way.
bool server_options_read(CliCall *call, ServerOptions *options);
