// What must be true of any message from the server, whatever came before it.
#pragma once

#include "protocol/codec.h"

// Decodes a line that the server sent, without its line end. Returns NULL if it is sound, or else
// what is wrong: a static string, or one in `problem`. Free the backing either way.
const char *judge_line(const char *line, size_t length, Message *message, Arena *backing,
                       Problem *problem);

// Whether it answers a request, and is not an event.
bool is_reply(const Message *message);

// Plays the moves under the named rules. False if either is not legal.
bool replay_moves(Game *game, const char *rules, Mark first, Cells moves);
