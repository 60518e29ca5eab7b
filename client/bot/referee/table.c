#include "client/bot/referee/table.h"

#include <stdlib.h>

#include "common/engine/score.h"

// The level `best` is held to a number of positions and not to a time, so that a seed repeats a
// game on any machine. That takes some tens of milliseconds, or less if the bots are given less.
enum { MAX_NODES = 20000, NODES_A_MS = 500 };

enum { SLOW_START_MS = 250 };

struct GameTable {
    uv_loop_t *loop;
    int move_ms;
    void (*on_over)(void *owner, Outcome *outcome);
    void *owner; // NULL once freed

    Outcome *outcome;
    Bot *bots[2];
    bool failed_when_led[2]; // and so the game was started again from the empty board

    // The computer's search, on a thread, since a loop that stood still would mistime other games.
    uv_work_t work;
    bool is_searching;
    Engine *engine;
    Game position;
    Level level;
    uint64_t seed;
    int chosen;
};

static void play_on(GameTable *table);

static void dismiss_bots(GameTable *table) {
    for (int side = 0; side < 2; side++) {
        bot_free(table->bots[side]);
        table->bots[side] = NULL;
    }
}

static void finish(GameTable *table, Mark winner) {
    Outcome *outcome = table->outcome;
    outcome->winner = winner;
    // One that fails from the empty board too is simply broken.
    for (int side = 0; side < 2; side++)
        outcome->conducts[side].ignores_list |=
            table->failed_when_led[side] && outcome->forfeiter != mark_of_move(MARK_X, side);
    for (int side = 0; side < 2; side++)
        if (outcome->conducts[side].slowest_start_ms >= SLOW_START_MS)
            outcome->usages[side] = bot_usage(table->bots[side]);
    dismiss_bots(table);
    if (level_uses_time(table->level)) { // what it remembers would change its next game
        engine_free(table->engine);
        table->engine = engine_new();
    }
    table->level = LEVEL_NONE;
    table->outcome = NULL;
    table->on_over(table->owner, outcome);
}

static void drop_opening(GameTable *table) {
    Outcome *outcome = table->outcome;
    table->failed_when_led[side_of(outcome->game.turn)] = true;
    game_rewind(&outcome->fixture.start, 0);
    outcome->game = outcome->fixture.start;
    for (int side = 0; side < 2; side++)
        if (table->bots[side])
            bot_rest(table->bots[side]);
    play_on(table);
}

static void on_answer(void *owner, const Answer *answer) {
    GameTable *table = owner;
    Outcome *outcome = table->outcome;
    Mark mover = outcome->game.turn;
    Conduct *conduct = &outcome->conducts[side_of(mover)];
    conduct->slowest_move_ms = max_of(conduct->slowest_move_ms, answer->move_ms);
    conduct->slowest_start_ms = max_of(conduct->slowest_start_ms, answer->start_ms);
    conduct->had_blank_line |= answer->had_blank_line;
    if (!answer->fault) {
        conduct->moves++;
        game_play(&outcome->game, answer->cell);
        play_on(table);
    } else if (answer->was_being_led && answer->fault->kind != FAULT_TIMED_OUT) {
        drop_opening(table);
    } else {
        outcome->forfeiter = mover;
        outcome->fault = *answer->fault;
        finish(table, mark_other(mover));
    }
}

static void search(uv_work_t *work) {
    GameTable *table = work->data;
    SearchLimits limits = {.max_nodes = min_of(MAX_NODES, table->move_ms * NODES_A_MS)};
    table->chosen =
        engine_choose(table->engine, &table->position, table->level, table->seed, &limits);
}

static void release(GameTable *table) {
    engine_free(table->engine);
    free(table);
}

static void on_searched(uv_work_t *work, int status) {
    (void)status;
    GameTable *table = work->data;
    table->is_searching = false;
    if (!table->owner) {
        release(table);
        return;
    }
    game_play(&table->outcome->game, table->chosen);
    play_on(table);
}

// Returns the move, or -1 if it will come later.
static int ask_computer(GameTable *table, Level level) {
    table->position = table->outcome->game;
    table->level = level;
    table->seed = table->outcome->fixture.seed;
    table->is_searching = level == LEVEL_BEST || level_strength(level);
    if (table->is_searching) {
        uv_queue_work(table->loop, &table->work, search, on_searched);
        return -1;
    }
    search(&table->work);
    return table->chosen;
}

static int ask(GameTable *table) {
    const Outcome *outcome = table->outcome;
    int side = side_of(outcome->game.turn);
    const Competitor *mover = outcome->fixture.competitors[side];
    if (mover->choose)
        return mover->choose(&outcome->fixture, &outcome->game);
    if (mover->level)
        return ask_computer(table, mover->level);
    if (!table->bots[side])
        table->bots[side] = bot_new(table->loop, mover->spec, on_answer, table);
    bot_ask(table->bots[side], &outcome->game, (TurnTime){.move_ms = table->move_ms});
    return -1;
}

static void play_on(GameTable *table) {
    Game *game = &table->outcome->game;
    while (!game_is_over(game)) {
        int cell = ask(table);
        if (cell < 0)
            return;
        game_play(game, cell);
    }
    finish(table, game->winner);
}

void game_table_play(GameTable *table, Outcome *outcome) {
    *outcome = (Outcome){outcome->fixture, .game = outcome->fixture.start};
    table->outcome = outcome;
    table->failed_when_led[0] = table->failed_when_led[1] = false;
    play_on(table);
}

bool game_table_is_free(const GameTable *table) {
    return !table->outcome;
}

GameTable *game_table_new(uv_loop_t *loop, int move_ms,
                          void (*on_over)(void *owner, Outcome *outcome), void *owner) {
    GameTable *table = must_alloc(sizeof *table);
    *table = (GameTable){loop, move_ms, on_over, owner, .work.data = table, .engine = engine_new()};
    return table;
}

void game_table_free(GameTable *table) {
    dismiss_bots(table);
    table->owner = NULL;
    if (!table->is_searching)
        release(table);
}
