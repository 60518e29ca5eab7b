// One handler for each request. dispatch.c says what each is given.
#pragma once

#include "server/hub/requests/call.h"

// talk.c
bool handle_hello(Call *call);
bool handle_ping(Call *call);
bool handle_chat(Call *call);

// seating.c
bool handle_create(Call *call);
bool handle_join(Call *call);
bool handle_seek(Call *call);
bool handle_watch(Call *call);

// play.c
bool handle_move(Call *call);
bool handle_resign(Call *call);
bool handle_rematch(Call *call);
bool handle_draw(Call *call);
bool handle_takeback(Call *call);
bool handle_accept(Call *call);
bool handle_decline(Call *call);
bool handle_claim(Call *call);
bool handle_leave(Call *call);

// listing.c
bool handle_list(Call *call);
bool handle_peek(Call *call);

// players.c
bool handle_seats(Call *call);
bool handle_history(Call *call);
bool handle_profile(Call *call);
bool handle_leaders(Call *call);
bool handle_forget(Call *call);

// host.c
bool handle_admin(Call *call);

// coaching.c
bool handle_games(Call *call);
bool handle_replay(Call *call);
bool handle_review(Call *call);
bool handle_hint(Call *call);
bool handle_strengths(Call *call);

// organising.c
bool handle_suggest(Call *call);
bool handle_organise(Call *call);
bool handle_direct(Call *call);

// entering.c
bool handle_enter(Call *call);
bool handle_withdraw(Call *call);
bool handle_reclaim(Call *call);
bool handle_follow(Call *call);
bool handle_unfollow(Call *call);

// crosstables.c
bool handle_tournaments(Call *call);
bool handle_pairings(Call *call);
bool handle_sheet(Call *call);
