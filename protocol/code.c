#include "protocol/code.h"

#include <ctype.h>
#include <string.h>

static const char ALPHABET[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
enum { BASE = sizeof ALPHABET - 1 };
_Static_assert(BASE == 31, "ROOM_CODE_COUNT counts on 31 characters");

bool room_code_parse(const char *text, RoomCode *code) {
    text += strspn(text, " ");
    RoomCode number = 0;
    for (int i = 0; i < ROOM_CODE_LENGTH; i++, text++) {
        const char *digit = memchr(ALPHABET, toupper((unsigned char)*text), BASE);
        if (!digit)
            return false;
        number = number * BASE + (digit - ALPHABET);
    }
    *code = number;
    return text[strspn(text, " ")] == '\0';
}

RoomCodeText room_code_text(RoomCode code) {
    RoomCodeText spelled = {0};
    for (int i = ROOM_CODE_LENGTH - 1; i >= 0; i--, code /= BASE)
        spelled.text[i] = ALPHABET[code % BASE];
    return spelled;
}
