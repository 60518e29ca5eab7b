#include "protocol/record/reader.h"

bool reader_reject(Reader *reader, const char *sentence, const char *quote) {
    reader->error->sentence = sentence;
    text_sanitize(reader->error->quote, sizeof reader->error->quote, quote ? quote : "");
    return false;
}

bool reader_play(Reader *reader, int cell, const char *spelling) {
    static const char *const FAULTS[] = {
        [MOVE_GAME_OVER] = N_("This move comes after the end of the game."),
        [MOVE_OFF_BOARD] = N_("This move is off the board."),
        [MOVE_BOARD_CLOSED] = N_("This move is in a small board that is closed."),
        [MOVE_WRONG_BOARD] = N_("This move is outside the small board that the last one names."),
        [MOVE_CELL_TAKEN] = N_("This move is to a cell that is taken."),
    };
    MoveCheck check = game_play(&reader->record->game, cell);
    return check == MOVE_LEGAL || reader_reject(reader, FAULTS[check], spelling);
}

char *reader_next_line(Reader *reader, char **text) {
    char *line = text_next_line(text);
    if (line)
        reader->error->line++;
    return line;
}

static bool reason_fits(const Record *record) {
    switch (record->reason) {
    case REASON_RESIGNED:
    case REASON_TIMEOUT:
    case REASON_ABANDONED:
        return record->winner;
    case REASON_AGREED:
    case REASON_ABORTED:
        return !record->winner;
    default:
        return false;
    }
}

bool reader_settle_result(Reader *reader, bool says_draw) {
    Record *record = reader->record;
    const Game *game = &record->game;
    bool names_outcome = record->winner || says_draw;
    bool fits = !(record->winner && says_draw);
    if (game_is_over(game)) {
        fits &= (!names_outcome || record->winner == game->winner) &&
                (!record->reason || record->reason == reason_of(game->ending));
        record->winner = game->winner;
        record->reason = reason_of(game->ending);
    } else {
        if (!record->reason)
            record->reason = record->winner ? REASON_RESIGNED
                             : says_draw    ? REASON_AGREED
                                            : REASON_ABORTED;
        fits &= reason_fits(record);
    }
    return fits || reader_reject(reader, N_("This result is not what the moves lead to."), NULL);
}
