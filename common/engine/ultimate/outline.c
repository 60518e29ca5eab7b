#include "common/engine/ultimate/outline.h"

Outline outline_of(const UltimateBoard *board) {
    Outline outline = {.board = *board};
    for (int side = 0; side < 2; side++) {
        for (int small = 0; small < SMALL_BOARDS; small++)
            if (board->closed >> small & 1)
                outline_note_closed(&outline, side, small);
            else
                outline_note_open(&outline, side, small);
        outline_cast_roles(&outline, side);
    }
    return outline;
}
