#include "client/net/token.h"

#include <stdlib.h>
#include <uv.h>

#include "common/digest.h"

void token_make(char token[NEW_TOKEN_SIZE]) {
    uint8_t bytes[TOKEN_BYTES];
    if (uv_random(NULL, NULL, bytes, sizeof bytes, 0, NULL) != 0)
        abort(); // a token that could be guessed is worse than none
    hex_spell(token, bytes, sizeof bytes);
}
