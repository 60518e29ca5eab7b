// Questions about players, and what the host does to them.
#pragma once

#include "server/store/postgres/session.h"

// Each answers the query, or the queries, of its name.
void players_find_each(Session *session, Query **queries, int count);
void players_find_history(Session *session, Query *query);
void players_find_profile(Session *session, Query *query);
void players_find_leaders(Session *session, Query *query);
void players_replace_name(Session *session, Query *query); // to rename or to forget
void players_set_muted(Session *session, Query *query);
void players_set_banned(Session *session, Query *query);
