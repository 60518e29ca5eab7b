// What the server settles once, before it serves. Failures append a sentence to `error`.
#pragma once

#include "server/options.h"

// Raises the open-file limit as far as it goes, and fits `max_connections` under it.
void startup_fit_connections(FrontConfig *config);

// Logs a warning if --room-ttl was given in the hope of keeping rooms for longer.
void startup_check_room_ttl(const ServerOptions *options);

// Fills in `db_name`, and any default database, whose folder it makes.
bool startup_choose_database(ServerOptions *options, Buffer *error);

// Reads the password and the admin key into the hub's settings, and makes the key if there is none.
// The database must have been chosen.
bool startup_read_secrets(ServerOptions *options, Buffer *error);

void startup_explain_listen(const ServerOptions *options, int status, Buffer *error);

// Where other machines reach a server that listens here, as URLs in the options' arena.
// Returns how many.
int startup_list_urls(ServerOptions *options, Ip ip, int port, const char **urls, int capacity);

// Works out where other servers reach one that listens here, into the hub's settings.
void startup_choose_advertised(ServerOptions *options, Ip ip, int port);

// Prints the `listening on` line, and how to join.
void startup_announce(Ip ip, int port, const char *const *urls, int count);
