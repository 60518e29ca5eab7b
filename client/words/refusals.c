#include "client/words/refusals.h"

#include <errno.h>
#include <string.h>

#include "client/words/language.h"
#include "client/words/names.h"
#include "client/words/standing.h"
#include "common/reason.h"

enum { QUOTED_BYTES = 48 };

// A token, key or password is never repeated, even from a mistyped link.
static Phrase quote(const char *typed) {
    char start[QUOTED_BYTES];
    text_sanitize(start, sizeof start, typed);
    const char *cut = strlen(start) < strlen(typed) ? "..." : "";
    const char *token = strchr(start, '#');
    return phrase_of("\"%.*s%s\"", token ? (int)(token - start) : QUOTED_BYTES, start, cut);
}

Phrase phrase_move_forms(const Board *board) {
    if (board_is_numbered(board))
        return phrase_of(_("Type a cell's number (1 to %d), a row and a column (2 2), or a letter "
                           "and a row (b2)."),
                         board->width * board->height);
    return phrase_of(
        _("Type a column's letter and a row's number (b2), or a row and a column (2 2)."));
}

Phrase phrase_bad_move(const Board *board, NotationError error, const char *typed) {
    switch (error) {
    case NOTATION_NO_SUCH_CELL:
        return phrase_of(_("There is no such cell: they go from 1 to %d."),
                         board->width * board->height);
    case NOTATION_NO_SUCH_ROW:
        return phrase_of(_("There is no such row: they go from 1 to %d."), board->height);
    case NOTATION_NO_SUCH_COLUMN:
        return phrase_of(_("There is no such column: they go from 1 to %d, or a to %c."),
                         board->width, 'a' + board->width - 1);
    case NOTATION_EMPTY:
        return phrase_move_forms(board);
    default:
        return phrase_of(_("%s is not a move. %s"), quote(typed).text,
                         phrase_move_forms(board).text);
    }
}

Phrase phrase_closed_cell(const Board *board, int cell) {
    if (cell < 0 || cell >= board->width * board->height)
        return phrase_bad_move(board, NOTATION_NO_SUCH_CELL, "");
    Phrase name = phrase_cell(board, cell);
    if (board->is_ultimate && !board->is_small_open[ultimate_board_of(cell)])
        return phrase_of(_("%s is in a board that is not open. %s"), name.text,
                         phrase_open_boards(board).text);
    return phrase_of(_("Cell %s is taken: it already holds an %s."), name.text,
                     phrase_mark(board->cells[cell]));
}

Phrase phrase_several_boards(void) {
    return phrase_of(
        _("Several boards are open, so name the cell by its column and row, such as e5."));
}

Phrase phrase_bad_name(void) {
    return phrase_of(_("A name has 1 to %d characters that can be seen."), MAX_NAME_LENGTH);
}

Phrase phrase_bad_chat(TextError error) {
    if (error == TEXT_TOO_LONG)
        return phrase_of(_("A line of chat has at most %d characters."), MAX_CHAT_LENGTH);
    if (error == TEXT_BLANK)
        return phrase_of(_("There is nothing to say."));
    return phrase_of(_("Chat takes plain UTF-8 text, with no control characters."));
}

Phrase phrase_bad_target(const char *typed) {
    return phrase_of(_("%s is neither a room's code, such as K7QM2P, nor its link. Codes have no "
                       "0, O, 1, I or L."),
                     quote(typed).text);
}

Phrase phrase_bad_player_link(void) {
    return phrase_of(_("That is not a player's private link, which has /me#key= and then 32 or "
                       "more digits and letters."));
}

Phrase phrase_no_players(const char *server) {
    return phrase_of(_("The server at %s is too old for players, ratings and slow games."), server);
}

Phrase phrase_unreadable_record(const char *typed, int error_number) {
    if (error_number == ENOENT)
        return phrase_of(_("%s is not a file, a room's code or a link."), quote(typed).text);
    return phrase_of(_("Cannot read %s: %s."), typed, system_reason(error_number));
}

Phrase phrase_cannot_write(const char *path) {
    return phrase_of(_("Cannot write %s: %s."), path, system_reason(errno));
}

static Phrase word_by_code(const Refusal *refusal) {
    static const char *const SENTENCES[ERROR_CODE_COUNT] = {
        [ERROR_NOT_SEATED] = N_("You are only watching."),
        [ERROR_STALE] = N_("The game had moved on, so that was not done."),
        [ERROR_NOT_PLAYING] = N_("No game is running."),
        [ERROR_NOT_YOUR_TURN] = N_("It is not your turn."),
        [ERROR_ILLEGAL_MOVE] = N_("That cell cannot be played."),
        [ERROR_CELL_TAKEN] = N_("That cell cannot be played."),
        [ERROR_NOT_ALLOWED] = N_("That cannot be done now."),
        [ERROR_SERVER_FULL] = N_("The server is full. Try again later."),
        [ERROR_STORAGE_FAILED] = N_("The server is having trouble with its database."),
    };
    return SENTENCES[refusal->code] ? phrase_of("%s", _(SENTENCES[refusal->code]))
                                    : phrase_of(_("The server refused: %s"), refusal->message);
}

Phrase phrase_refusal(const Refusal *refusal, RefusedSubject subject) {
    if (refusal->cause)
        return phrase_of("%s", _(cause_sentence(refusal->cause)));
    switch (refusal->code) {
    case ERROR_NO_SUCH_ROOM:
        return phrase_of(_("There is no open room %s at %s."), subject.room, subject.server);
    case ERROR_NO_SUCH_GAME:
        return phrase_of(_("Room %s has no finished game %d at %s."), subject.room, subject.game,
                         subject.server);
    case ERROR_ROOM_FULL:
        return phrase_of(_("Room %s has its two players. You can still watch it."), subject.room);
    case ERROR_BAD_TOKEN:
        return phrase_of(_("That seat in room %s is no longer yours."), subject.room);
    case ERROR_RATE_LIMITED:
        return phrase_of(_("Not so fast: try again in %d s."), refusal->retry_ms / 1000 + 1);
    default:
        return word_by_code(refusal);
    }
}

Phrase phrase_no_strengths(const char *server) {
    return phrase_of(_("The server at %s is too old for strengths. Choose easy, medium or best."),
                     server);
}
