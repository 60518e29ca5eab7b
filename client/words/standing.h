// How things stand in a room. Each is "" where there is nothing to say.
#pragma once

#include "client/values/connection.h"
#include "client/values/room.h"
#include "client/words/phrase.h"

Phrase phrase_turn(const ShownRoom *room);     // "Your turn (X).", "Waiting for a second player."
Phrase phrase_open_boards(const Board *board); // Ultimate: where the next move goes
Phrase phrase_offer(const ShownRoom *room);    // "Beto offers a draw."
Phrase phrase_absence(const ShownRoom *room, Mark mark); // "Beto is offline."

// "You may claim the win in 0:42.", "Move within 0:30, or the game is called off."
Phrase phrase_countdown(const ShownRoom *room, uint64_t now);

const char *phrase_connection(Connection connection); // "Connected", "Reconnecting..."

// What cannot be trusted while the connection is in doubt.
Phrase phrase_doubt(const ShownRoom *room);

// How long a seat is kept while we are away, and what may happen meanwhile.
Phrase phrase_keeping(const ShownRoom *room);

// What leaving for a retry would do to our game or to other people.
Phrase phrase_retry_cost(const ShownRoom *room);

// What needs us in the room, while we look at a review.
Phrase phrase_call_back(const ShownRoom *room);

Phrase phrase_next_level(const ShownRoom *room); // "harder: strength 5"
