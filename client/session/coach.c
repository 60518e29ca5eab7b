#include "client/session/coach.h"

#include <stdio.h>
#include <string.h>

#include "protocol/describe.h"

static Identity identity_of(const Player *player) {
    Identity identity = {.computer = player_level(player), .is_bot = player->bot};
    snprintf(identity.name, sizeof identity.name, "%s", player->name);
    return identity;
}

bool coach_read_replay(const Replay *replay, Record *record) {
    Rules rules;
    const Players *players = replay->players;
    if (!rules_parse(replay->rules, &rules) || !replay->first || !players->x || !players->o ||
        replay->opening > replay->moves.count)
        return false;
    *record = (Record){.players = {identity_of(players->x), identity_of(players->o)},
                       .opening = replay->opening,
                       .winner = replay->result->winner,
                       .reason = replay->result->reason};
    game_start(&record->game, rules, replay->first);
    return game_play_all(&record->game, replay->moves.items, replay->moves.count) ==
           replay->moves.count;
}

static void show_step(Coach *coach, int step) {
    ShownReview *shown = coach->shown;
    Game game = coach->record.game;
    shown->step = step < 0 ? 0 : step > game.move_count ? game.move_count : step;
    shown->variation_step = 0;
    game_rewind(&game, shown->step);
    shown->board = board_of_game(&game);
    if (review_is_mistake(shown, shown->step - 1)) {
        Cells best = shown->verdicts->moves.items[shown->step - 1].best;
        for (int i = 0; i < best.count; i++)
            shown->board.is_advised[best.items[i]] = true;
    }
}

void coach_open(Coach *coach, const Record *record, int game, Seat reader) {
    coach_clear(coach);
    coach->record = *record;
    coach->reader = reader;
    int move_count = record->game.move_count;
    *coach->shown = (ShownReview){.replay = describe_record(&coach->record, &coach->arena),
                                  .total = move_count > 0 ? move_count : 1,
                                  .game = game};
    show_step(coach, move_count);
}

static const Player *with_id(const Player *player, const char *id, Arena *arena) {
    Player *copy = ARENA_NEW(arena, Player, 0);
    *copy = *player;
    copy->player = id ? arena_strdup(arena, id) : NULL;
    return copy;
}

void coach_identify(Coach *coach, const Players *players) {
    Replay *replay = &coach->shown->replay;
    Arena *arena = &coach->arena;
    replay->players =
        ARENA_NEW(arena, Players, with_id(replay->players->x, players->x->player, arena),
                  with_id(replay->players->o, players->o->player, arena));
}

void coach_go(Coach *coach, int step) {
    coach->is_stepped = true;
    show_step(coach, step);
}

void coach_play_out(Coach *coach, int moves) {
    ShownReview *shown = coach->shown;
    const ShownVariation *variation = review_variation(shown);
    coach_go(coach, shown->step);
    Game game = coach->record.game;
    game_rewind(&game, shown->step - variation->instead);
    if (moves < 1 || moves > variation->moves.count ||
        game_play_all(&game, variation->moves.items, moves) < moves)
        return;
    shown->variation_step = moves;
    shown->board = board_of_game(&game);
}

static void show_verdicts(Coach *coach, GameReview verdicts) {
    ShownReview *shown = coach->shown;
    if (!verdicts.focus) // a server of release 1 does not say where the game turns
        describe_turning(&verdicts, &coach->record, &coach->arena);
    coach->verdicts = verdicts;
    shown->verdicts = &coach->verdicts;
    shown->done = shown->total;
    int focus = review_focus(shown, coach->reader);
    show_step(coach, focus && !coach->is_stepped ? focus : shown->step);
}

static bool fit_the_game(const GameReview *verdicts, const Game *game) {
    if (verdicts->moves.count != game->move_count)
        return false;
    for (int i = 0; i < game->move_count; i++)
        if (verdicts->moves.items[i].cell != game->moves[i])
            return false;
    return true;
}

void coach_take_verdicts(Coach *coach, const GameReview *verdicts, Arena *backing) {
    if (!fit_the_game(verdicts, &coach->record.game)) {
        coach_work_here(coach);
        return;
    }
    coach->review_id = 0;
    coach->backing = arena_move(backing);
    show_verdicts(coach, *verdicts);
}

void coach_take_progress(Coach *coach, const Progress *progress) {
    ShownReview *shown = coach->shown;
    if (coach->review_id && progress->game == shown->game && progress->done < progress->total)
        shown->done = (int)((int64_t)progress->done * shown->total / progress->total);
}

void coach_take_games(Coach *coach, const GameList *list) {
    ShownReview *shown = coach->shown;
    coach->games_id = 0;
    for (int i = 0; i < list->games.count; i++) {
        int game = list->games.items[i].game;
        if (game < shown->game && game > shown->earlier_game)
            shown->earlier_game = game;
        if (game > shown->game && (!shown->later_game || game < shown->later_game))
            shown->later_game = game;
    }
}

void coach_work_here(Coach *coach) {
    coach->review_id = 0;
    coach->engine = engine_new();
    coach->own_review = review_new(&coach->record.game);
}

bool coach_think(Coach *coach) {
    Review *own = coach->own_review;
    if (!own || coach->shown->verdicts)
        return false;
    if (review_steps_done(own) >= review_steps_total(own)) {
        show_verdicts(coach, describe_review(own, &coach->record, &coach->arena));
        return false;
    }
    review_step(own, coach->engine);
    coach->shown->done = review_steps_done(own);
    return true;
}

Plan coach_retry_plan(const Coach *coach, Level level) {
    const Game *game = &coach->record.game;
    Plan plan = {.goal = GOAL_PLAY,
                 .rules = game->rules,
                 .level = level ? level : LEVEL_BEST,
                 .mark = review_retry_mark(coach->shown),
                 .first = game->first,
                 .is_private = true,
                 .opening_count = review_retry_opening(coach->shown)};
    memcpy(plan.opening, game->moves, sizeof plan.opening);
    return plan;
}

void coach_clear(Coach *coach) {
    if (coach->own_review) {
        review_free(coach->own_review);
        engine_free(coach->engine);
    }
    arena_free(&coach->backing);
    arena_free(&coach->arena);
    *coach->shown = (ShownReview){0};
    *coach = (Coach){.shown = coach->shown};
}
