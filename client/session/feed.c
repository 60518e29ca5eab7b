#include "client/session/feed.h"

#include <stdlib.h>
#include <utlist.h>

#include "client/values/room.h"

enum { PAUSE_MS = 500, TIMED_PAUSE_MS = 150, MAX_HELD_STATES = 16 };

struct HeardState {
    State state;
    Arena backing;
    uint64_t heard_at;
    HeardState *next;
};

static void free_heard(HeardState *heard) {
    if (heard)
        arena_free(&heard->backing);
    free(heard);
}

void feed_add(Feed *feed, const State *state, Arena *backing, uint64_t now) {
    HeardState *heard = must_alloc(sizeof *heard);
    *heard = (HeardState){*state, arena_move(backing), now, NULL};
    LL_APPEND(feed->queue, heard);
}

static bool goes_on_from(const State *shown, const State *next) {
    return state_is_same_game(shown, next) && next->moves.count > shown->moves.count &&
           state_moves_in_common(shown, next) == shown->moves.count;
}

int feed_pause_ms(const Feed *feed, const State *shown) {
    const State *next = &feed->queue->state;
    const HeardState *each;
    int held;
    LL_COUNT(feed->queue, each, held);
    if (held > MAX_HELD_STATES || !goes_on_from(shown, next))
        return 0;
    const Player *mover = player_of(next->players, mark_of_move(next->first, shown->moves.count));
    return !mover || !mover->computer ? 0 : next->clock ? TIMED_PAUSE_MS : PAUSE_MS;
}

// False if the rules are not known here.
static bool rewind_state(Feed *feed, State *state, int move_count) {
    Board board;
    Game game;
    board_of_state(state, &board);
    if (!board.rules.kind)
        return false;
    game_start(&game, board.rules, state->first);
    if (game_play_all(&game, state->moves.items, move_count) < move_count)
        return false;
    game_spell_cells(&game, feed->cells);
    game_spell_boards(&game, feed->boards);
    state->board = feed->cells;
    state->boards = state->boards ? feed->boards : NULL;
    state->active.number = (MaybeInt){game.active != ANY_BOARD, game.active};
    state->moves.count = move_count;
    state->status = STATUS_PLAYING;
    state->turn = game.turn;
    state->result = NULL;
    state->offer = NULL;
    state->dropped_offer = NULL;
    return true;
}

static int next_move_count(const Feed *feed, const State *shown, const State *next) {
    if (goes_on_from(shown, next))
        return shown->moves.count + 1;
    bool sees_start = !state_is_same_game(shown, next) && (shown->players || feed->is_from_start);
    return sees_start ? next->opening : next->moves.count;
}

FeedStep feed_next(Feed *feed, const State *shown) {
    HeardState *next = feed->queue;
    FeedStep step = {.state = next->state, .heard_at = next->heard_at};
    int count = next_move_count(feed, shown, &next->state);
    step.is_between = count < next->state.moves.count && rewind_state(feed, &step.state, count);
    if (!step.is_between) {
        free_heard(feed->previous);
        feed->previous = feed->current;
        feed->current = next;
        feed->queue = next->next;
    } else if (state_is_same_game(shown, &step.state)) {
        step.state.score = shown->score;
        step.state.players = shown->players;
    }
    return step;
}

void feed_clear(Feed *feed) {
    free_heard(feed->previous);
    free_heard(feed->current);
    while (feed->queue) {
        HeardState *heard = feed->queue;
        feed->queue = heard->next;
        free_heard(heard);
    }
    *feed = (Feed){0};
}
