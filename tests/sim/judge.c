#include "tests/sim/judge.h"

#include <string.h>

bool is_reply(const Message *message) {
    static const bool IS_EVENT[MESSAGE_TYPE_COUNT] = {
#define EVENT(constant, ...) [MESSAGE_##constant] = true,
#include "protocol/messages.inc"
    };
    return !IS_EVENT[message->type];
}

bool replay_moves(Game *game, const char *rules, Mark first, Cells moves) {
    Rules parsed;
    if (!rules_parse(rules, &parsed))
        return false;
    game_start(game, parsed, first);
    return game_play_all(game, moves.items, moves.count) == moves.count;
}

static bool result_fits(const Result *result, const Game *game) {
    if (game_is_over(game))
        return result && result->winner == game->winner &&
               result->reason == reason_of(game->ending);
    if (!result)
        return true;
    bool is_drawn = result->reason == REASON_AGREED || result->reason == REASON_ABORTED;
    return result->reason >= REASON_RESIGNED && is_drawn == !result->winner;
}

static const char *judge_state(const State *state) {
    Game game;
    if (!replay_moves(&game, state->rules, state->first, state->moves))
        return "its moves are not legal";
    char board[MAX_CELLS + 1];
    game_spell_cells(&game, board);
    if (strcmp(board, state->board) != 0)
        return "its board is not what its moves lead to";
    if (!result_fits(state->result, &game) || !state->result != (state->status != STATUS_OVER))
        return "its result is not what its moves lead to";
    if (state->turn != (state->status == STATUS_PLAYING ? game.turn : MARK_NONE))
        return "it gives the turn to the wrong side";
    if ((state->players->x && state->players->o) == (state->status == STATUS_WAITING))
        return "its status does not fit its seats";
    if (state->offer && (state->offer->kind == OFFER_REMATCH) != (state->status == STATUS_OVER))
        return "its offer does not fit its status";
    if (state->score->x + state->score->o + state->score->draws > state->game - !state->result)
        return "its score counts more games than were played";
    return NULL;
}

static const char *judge_replay(const Replay *replay) {
    Game game;
    bool is_sound = replay_moves(&game, replay->rules, replay->first, replay->moves) &&
                    result_fits(replay->result, &game);
    return is_sound ? NULL : "it is not a legal game";
}

const char *judge_line(const char *line, size_t length, Message *message, Arena *backing,
                       Problem *problem) {
    if (length > MAX_MESSAGE_BYTES || !text_is_utf8(line, length))
        return "it is too long, or not UTF-8";
    if (!message_decode(line, length, message, backing, problem))
        return problem->message;
    if (message->type == MESSAGE_STATE)
        return judge_state(&message->body.state);
    if (message->type == MESSAGE_REPLAY)
        return judge_replay(&message->body.replay);
    return message->type == MESSAGE_UNKNOWN ? "its type is unknown" : NULL;
}
