// Secrets that a client makes up: a seat's or an organiser's token, a player's key.
#pragma once

#include "protocol/bounds.h"

enum { NEW_TOKEN_SIZE = 2 * TOKEN_BYTES + 1 };

// Writes 32 random hexadecimal digits.
void token_make(char token[NEW_TOKEN_SIZE]);
