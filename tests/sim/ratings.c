// A rating changes exactly once for each game, through any crash: each player's history is one
// unbroken chain from 1500 to their rating, and has every rated game that anyone saw end.

#include <math.h>
#include <string.h>

#include "tests/sim/sim.h"

static const double ROUNDING = 0.02;

const char *const PLAYER_KEYS[PLAYERS] = {"11111111111111111111111111111111",
                                          "22222222222222222222222222222222",
                                          "33333333333333333333333333333333"};

void ratings_note_game(Sim *sim, const GameEntry *game) {
    if (sim->rated_count < COUNT_OF(sim->rated))
        sim->rated[sim->rated_count++] = *game;
    sim->totals->rated_games++;
}

static void ask(Sim *sim, Store *store, Query *query) {
    store_run(store, &(Batch){.queries = query});
    INVARIANT(sim, !query->has_failed, "a player cannot be read: %s", query->error);
}

typedef struct {
    double rating; // before the games that have been passed, which go from newest to oldest
    int games;
} Chain;

static void pass_game(Sim *sim, const PastGame *game, Chain *chain, int *mentions) {
    const Player *own = game->seat == SEAT_O ? game->players->o : game->players->x;
    if (!own->rating_change.set)
        return;
    INVARIANT(sim, fabs(own->rating.value - chain->rating) < ROUNDING,
              "a rating does not follow from game %d of room %s", game->game, game->room);
    *chain = (Chain){own->rating.value - own->rating_change.value, chain->games - 1};
    for (int i = 0; i < sim->rated_count; i++)
        mentions[i] +=
            sim->rated[i].number == game->game && strcmp(sim->rated[i].code.text, game->room) == 0;
}

static void check_player(Sim *sim, Store *store, const PlayerId *id, int *mentions) {
    Query query = {QUERY_PROFILE, .player = *id, .reader = *id};
    ask(sim, store, &query);
    const BoardRating *rating = query.report.profile.ratings.items;
    Chain chain = {FIRST_RATING.rating, 0};
    if (query.report.profile.ratings.count)
        chain = (Chain){rating->rating.value, rating->games};
    int64_t after = 0;
    do {
        query_clear(&query);
        query = (Query){QUERY_HISTORY, .player = *id, .reader = *id, .after = after};
        ask(sim, store, &query);
        for (int i = 0; i < query.report.history.games.count; i++)
            pass_game(sim, &query.report.history.games.items[i], &chain, mentions);
    } while ((after = query.next_after));
    query_clear(&query);
    INVARIANT(sim, chain.games == 0 && fabs(chain.rating - FIRST_RATING.rating) < ROUNDING,
              "a rating changed without a game, or twice for one");
}

void ratings_check(Sim *sim, Store *store) {
    int mentions[COUNT_OF(sim->rated)] = {0};
    for (int i = 0; i < PLAYERS; i++) {
        Credentials player;
        credentials_of_key(PLAYER_KEYS[i], &player);
        check_player(sim, store, &player.id, mentions);
    }
    for (int i = 0; i < sim->rated_count; i++)
        INVARIANT(sim, mentions[i] == 2, "game %d of room %s changed %d ratings",
                  sim->rated[i].number, sim->rated[i].code.text, mentions[i]);
}
